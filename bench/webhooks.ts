/**
 * Signed GitHub deliveries against the built server: at a steady rate, then one at a time, each with and without tasks
 * that listen to another type. One declared task listens to the deliveries and matches none, so each is also decided.
 *
 * npm run bench:webhooks -- [--seconds 20] [--rate 500] [--tasks 10000] [--postgres URL_OF_AN_EMPTY_DATABASE]
 */
import { createHmac, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { Server } from "./server.ts";
import { percentile } from "./statistics.ts";

const { values: flags } = parseArgs({
  options: {
    seconds: { type: "string", default: "20" },
    rate: { type: "string", default: "500" },
    tasks: { type: "string", default: "10000" },
    postgres: { type: "string" },
  },
});
const rate = Number(flags.rate);
const count = rate * Number(flags.seconds);
const secret = randomUUID();

// About the size of a real push, most of which describes the repository.
const body = JSON.stringify({
  ref: "refs/heads/main",
  after: "a".repeat(40),
  commits: [{ added: ["a.ts"], modified: ["b.ts"] }],
  head_commit: { id: "a".repeat(40), message: "Round prices once" },
  sender: { login: "dev" },
  repository: {
    full_name: "acme/shop",
    ...Object.fromEntries(Array.from({ length: 120 }, (_, n) => [`url_${n}`, `https://example.com/${randomUUID()}`])),
  },
});
const signature = `sha256=${createHmac("sha256", secret).update(body).digest("hex")}`;

const config = {
  database: { url: flags.postgres ?? null },
  webhooks: { github: { kind: "github", secret } },
  tasks: {
    max_per_user: Number(flags.tasks) + 10,
    declared: [{ name: "listener", on: "repo.push", when: ["branch == other"], prompt: "Look." }],
  },
};

async function deliver(server: Server): Promise<void> {
  const headers = { "x-github-event": "push", "x-github-delivery": randomUUID(), "x-hub-signature-256": signature };
  const { outcome } = await server.call<{ outcome: string }>("/hooks/github", body, headers);
  if (outcome !== "accepted") throw new Error(`A delivery was ${outcome}.`);
}

/** Waits until the newest event has its decision. */
async function decided(server: Server): Promise<void> {
  type Page = { items: { decisions: unknown[] }[] };
  while (!(await server.call<Page>("/v1/events?type=repo.push&limit=1")).items[0]?.decisions.length) await sleep(5);
}

/** Each time counts from when the delivery was due, so a server that falls behind cannot slow the sender and hide it. */
async function steady(server: Server, deliveries: number): Promise<Record<string, number>> {
  const start = performance.now();
  const answers: Promise<number>[] = [];
  for (let n = 0; n < deliveries; n++) {
    const due = start + (n * 1000) / rate;
    while (due > performance.now()) await sleep(1);
    answers.push(deliver(server).then(() => performance.now() - due));
  }
  const times = await Promise.all(answers);
  const stored = performance.now();
  await decided(server);
  return {
    "stored/s": (deliveries * 1000) / (stored - start),
    "p50 ms": percentile(times, 50),
    "p99 ms": percentile(times, 99),
    "then all decided, ms": performance.now() - stored,
  };
}

/** The time to store and decide one event, with nothing to share a commit with. */
async function oneAtATime(server: Server, deliveries: number): Promise<number> {
  const start = performance.now();
  for (let n = 0; n < deliveries; n++) await deliver(server);
  await decided(server);
  return (performance.now() - start) / deliveries;
}

async function measure(server: Server): Promise<Record<string, number>> {
  const figures = { ...(await steady(server, count)), "one event, ms": await oneAtATime(server, count / 5) };
  return Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]));
}

async function addListeners(server: Server, tasks: number): Promise<void> {
  const task = JSON.stringify({ on: "task.disabled", prompt: "Look." });
  let left = tasks;
  const work = async (): Promise<void> => {
    while (left-- > 0) await server.call("/v1/tasks", task);
  };
  await Promise.all(Array.from({ length: 8 }, work));
}

await Server.during(config, async (server) => {
  console.log(`${flags.postgres ? "PostgreSQL" : "SQLite"}: ${count} deliveries of ${body.length} bytes, ${rate}/s`);
  // A warm-up, which is not reported.
  await steady(server, count / 5);
  const alone = await measure(server);
  await addListeners(server, Number(flags.tasks));
  console.table({ "0 other listeners": alone, [`${flags.tasks} other listeners`]: await measure(server) });
});
