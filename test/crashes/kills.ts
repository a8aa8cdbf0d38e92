/** Kills loaded servers at seeded random moments, cuts them off from PostgreSQL, and then lets them finish their work. */
import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { declared, webhooks } from "./deliveries.ts";
import { replyTo, startLoad } from "./load.ts";
import { preparePartitions } from "./partitions.ts";
import { readRows, withStore } from "./rows.ts";

export const SETTINGS = {
  config: {
    webhooks,
    // A run that is told to wait longer makes its last try then.
    jobs: { provider_wait_seconds: 3 },
    tasks: {
      min_interval_seconds: 1,
      auto_disable_after: 0,
      max_per_user: 100_000,
      max_event_runs_per_hour: 100_000,
      declared,
    },
  },
  env: { ROUSE_ADMIN_TOKEN: "dummy-admin-token-0123456789abcdef" },
};

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % (2 ** 31 - 1);
    return state / (2 ** 31 - 1);
  };
}

export async function killUnderLoad(nodes, { kills, seed }) {
  const random = seeded(seed);
  const partitions = await preparePartitions(nodes, seeded(seed + 3));
  onTestFinished(() => partitions.heal().then(partitions.close));
  const model = watchModel(nodes, seeded(seed + 1), partitions.configOf);
  for (const node of nodes) await node.start();
  const load = await startLoad(nodes, seeded(seed + 2));

  const hits = { modelCall: 0, start: 0, partitions: 0 };
  async function kill(node) {
    const { signal, stderr } = await node.kill();
    if (signal !== "SIGKILL") throw new Error(`A server exited by itself:\n${stderr}`);
  }
  let victim: unknown;
  partitions.start(() => nodes.find((node) => node !== victim && model.isAnswering(node)));
  for (let killed = 0; killed < kills; killed++) {
    const reachable = nodes.filter((node) => !partitions.isCutOff(node));
    const node = reachable[Math.floor(random() * reachable.length)];
    victim = node;
    await setTimeout(random() * 0.6 * SECOND);
    // Saving a reply and making its calls takes milliseconds, which blind kills would seldom hit.
    if (random() < 0.5) {
      await Promise.race([model.nextReplyTo(node), setTimeout(0.3 * SECOND)]);
      await setTimeout(random() * 30);
    }
    if (model.isAnswering(node)) hits.modelCall++;
    await kill(node);
    if (random() < 0.1 && killed + 1 < kills) {
      const starting = node.start().catch(() => hits.start++);
      await setTimeout(random() * SECOND);
      await kill(node);
      await starting;
      killed++;
    }
    await node.start();
  }

  hits.partitions = await partitions.heal();
  const ledger = await load.stop();
  await drain(nodes[0]);
  for (const node of nodes) await node.stop();
  return { ledger, hits, rows: await readRows(nodes[0]) };
}

/** Each server gets a key of its own, by which the model knows who is calling. */
function watchModel(nodes, random, configOf) {
  const { model } = nodes[0];
  const replies = new EventEmitter().setMaxListeners(0);
  const open = new Set();
  const keyOf = (node) => `dummy-key-of-node-${nodes.indexOf(node)}`;
  const callerOf = (request) => request.headers.authorization.replace("Bearer ", "");
  for (const node of nodes) {
    node.configure({
      ...SETTINGS.config,
      ...configOf(node),
      providers: { local: { ...model.provider(), api_key: keyOf(node) } },
    });
  }
  let serial = 0;
  model.script = async (request) => {
    model.requests.length = 0;
    open.add(request);
    await setTimeout(random() * 0.3 * SECOND);
    open.delete(request);
    replies.emit(callerOf(request));
    return replyTo(request, ++serial);
  };
  return {
    nextReplyTo: (node) => once(replies, keyOf(node)),
    isAnswering: (node) => [...open].some((request) => !request.closed && callerOf(request) === keyOf(node)),
  };
}

/** Gives up after a minute in which nothing ends. The audit then names what is stuck. */
async function drain(node) {
  let left = Infinity;
  for (let deadline = Infinity; left > 0 && Date.now() < deadline; ) {
    await setTimeout(SECOND);
    await bringRetriesForward(node);
    const { runs, events, decisions } = await readRows(node, ["events", "decisions", "runs"]);
    const unfinished = [
      ...events.filter((event) => event.pending),
      ...decisions.filter((decision) => decision.held_subject !== null),
      ...runs.filter((run) => run.finished_at === null),
    ].length;
    if (unfinished < left) deadline = Date.now() + MINUTE;
    left = unfinished;
  }
}

/** In place of the minute that the last ones would wait. */
function bringRetriesForward(node) {
  return withStore(node, (store) =>
    store.write(({ db }) => db.updateTable("jobs").set({ due_at: 0 }).where("queue", "=", "runs").execute()),
  );
}
