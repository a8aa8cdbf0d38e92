import { expect } from "vitest";
import { SECOND } from "../../src/base/clock.ts";

export const DOWN = { status: 503, error: "Overloaded" };
/** It skips the quick retries. */
export const busyFor = (seconds) => ({ status: 429, error: "Slow down", headers: { "retry-after": String(seconds) } });

export const create = (rouse, fields = {}, caller = undefined) =>
  rouse.call("create_task", { prompt: "Work.", cron: "@yearly", ...fields }, caller);
export const start = (rouse, { task_id }, caller = undefined) => rouse.call("run_task", { task_id }, caller);
export const read = (rouse, { run_id }, caller = undefined) => rouse.call("get_task_run_output", { run_id }, caller);
export const taskOf = (rouse, { task_id }) => rouse.call("get_task", { task_id });

export async function when(rouse, run, state, caller = undefined) {
  await expect.poll(() => read(rouse, run, caller)).toMatchObject(state);
  return read(rouse, run, caller);
}

/** The same, with `step` passing at each look. */
export async function later(rouse, run, state, step = SECOND) {
  const look = async () => {
    const seen = await read(rouse, run);
    if (!expect.objectContaining(state).asymmetricMatch(seen)) rouse.advance(step);
    return seen;
  };
  await expect.poll(look, { interval: 5 }).toMatchObject(state);
  return read(rouse, run);
}

/** A script whose requests wait until the test answers them. */
export function byHand() {
  const open = [];
  const script = (request) => new Promise((answer) => open.push({ prompt: request.prompt, answer }));
  return {
    open,
    script,
    async has(count) {
      await expect.poll(() => open.length).toBe(count);
      return open.map(({ prompt }) => prompt);
    },
    answer(prompt, reply = { text: "Done." }) {
      const at = open.findIndex((request) => request.prompt === prompt);
      open.splice(at, 1)[0].answer(reply);
    },
  };
}

export const noticesOf = async (rouse) =>
  (await rouse.db.selectFrom("deliveries").select("type").orderBy("seq").execute()).map(({ type }) => type);
