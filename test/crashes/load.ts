/** Work for servers that keep dying, and a ledger of what they acknowledged. */
import { randomUUID } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { SECOND } from "../../src/base/clock.ts";
import { createClient } from "../../src/client/client.ts";
import { deliver } from "./deliveries.ts";

const SECONDS_BY_MODE = { skip: 1, replace: 1, queue: 2, coalesce: 2, parallel: 2 };
/** One user's runs may create only 100 tasks an hour. */
const ROUNDS_PER_USER = 20;

/** The prompts that have had their one setback. */
const setBack = new Set();

/**
 * Three steps: a call with an effect; a read and another effect; the answer. Each reply states its own usage.
 * A prompt may ask that its provider be busy once, or that its first run fail.
 */
export function replyTo({ step, prompt }, serial) {
  const setback = prompt.startsWith(["-", "Wait", "Fail"][step]) && !setBack.has(prompt) && setBack.add(prompt);
  if (setback && step === 1) return { status: 429, headers: { "retry-after": "60" } };
  const failure = setback ? [{ name: "finish", args: { outcome: "failed", answer: "Not this time." } }] : undefined;
  const effect = { name: "create_task", args: { title: `effect ${serial}`, prompt: "Idle.", run_at: "in 30 days" } };
  const calls = [[effect], [{ name: "list_task_options" }, effect], failure][step];
  // Tens, since a count at a power of two is the mark of a server that cut the request.
  const usage = { input: 100 + 10 * (serial % 1000), output: 1 + (serial % 47) };
  return { text: `${usage.input} in, ${usage.output} out`, calls, usage };
}

export async function startLoad(nodes, random) {
  const ledger = { schedules: [], oneOffs: [], manualRuns: [], deliveries: [] };
  const anyUrl = () => nodes[Math.floor(random() * nodes.length)].url;
  const call = (token, name, input) => createClient({ url: anyUrl(), token }).call(name, input);
  const addUser = async (name) => (await call(nodes[0].token, "create_user", { name })).token;

  const owners = new Map();
  for (const [mode, seconds] of Object.entries(SECONDS_BY_MODE)) {
    const token = await addUser(mode);
    const task = await call(token, "create_task", { prompt: "Work.", cron: `*/${seconds} * * * * *`, mode });
    owners.set(task.task_id, token);
    ledger.schedules.push({ id: task.task_id, mode, first: Date.parse(task.next_fire_at), every: seconds * SECOND });
  }

  async function addOneOff(token, round) {
    const work = [
      { prompt: "Work." },
      { prompt: `Wait ${randomUUID()}.` },
      { prompt: `Fail ${randomUUID()}.`, retries: 1 },
    ];
    const { task_id } = await call(token, "create_task", { ...work[round % 3], run_at: "now" });
    ledger.oneOffs.push(task_id);
    return task_id;
  }
  /** A lone server on a slow machine is up for few requests, and the audit needs a wait and a retry. */
  async function addSetbacks(name) {
    const token = await addUser(name);
    for (const round of [1, 2]) await addOneOff(token, round);
  }
  await addSetbacks("first");

  let stopping = false;
  async function sendRequests() {
    let token: string | undefined;
    for (let round = 0; !stopping; round++) {
      try {
        if (round % ROUNDS_PER_USER === 0) token = undefined;
        token ??= await addUser(`user${round}`);
        const task_id = await addOneOff(token, round);
        if (random() < 0.5) ledger.manualRuns.push((await call(token, "run_task", { task_id })).run_id);
      } catch (error) {
        if (error.code !== "unavailable") throw error;
      }
      await setTimeout(random() * SECOND);
    }
  }
  /** Each goes twice at once, and an earlier one goes again with them. */
  async function sendDeliveries() {
    for (let newest = 2; !stopping; newest++) {
      await send([newest, newest, Math.floor(random() * newest)]);
      await setTimeout(random() * 1.2 * SECOND);
    }
  }
  async function send(serials) {
    const answered = await Promise.all(serials.map((serial) => deliver(anyUrl(), serial)));
    ledger.deliveries.push(...serials.filter((_, index) => answered[index]));
  }
  // Before the first kill, since the audit also needs deliveries that were acknowledged, and a debounce of several.
  await send([0, 1]);
  const sending = Promise.all([sendRequests(), sendDeliveries()]);
  // It is reported by `stop`.
  sending.catch(() => {});

  return {
    /** Every server must be up. A snooze, unlike a pause, leaves the waiting runs to prove that they are not stuck. */
    async stop() {
      stopping = true;
      await sending;
      await addSetbacks("last");
      const until = Date.now();
      // So that the schedulers, and not the snooze, fire what is due by then.
      await setTimeout(SECOND);
      for (const [task_id, token] of owners) await call(token, "snooze_task", { task_id, until: "in 30 days" });
      return { ...ledger, until };
    },
  };
}
