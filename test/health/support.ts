import { expect, onTestFinished } from "vitest";
import { lookAtHealth } from "../../src/engine/health/watch.ts";
import { openEngine } from "../../src/rouse.ts";
import { startReceiver } from "../notices/support.ts";
import { startEngine } from "../support/engine.ts";

/** It fires only by hand while a test lasts. */
export const YEARLY = { cron: "0 0 1 1 *" };

export function script({ prompt, messages }) {
  if (prompt.includes("Fail.")) return { status: 400, error: "The request is wrong." };
  if (prompt !== "Ask." || messages.some(({ role }) => role === "tool")) return { text: "Done." };
  return { calls: [{ name: "write_file", args: { path: "a.md", text: "a" } }] };
}

/** An engine whose channel `hook` is everyone's default. */
export async function startWatched({ config = {}, ...options } = {}) {
  const hook = await startReceiver();
  const channels = { hook: hook.hook({ default_for: "*" }), ...config.channels };
  const whole = { ...config, channels };
  return Object.assign(helpersOf(await startEngine({ script, ...options, config: whole })), { hook, config: whole });
}

export function helpersOf(rouse) {
  const health = async ({ task_id }, caller = undefined) => (await rouse.call("get_task", { task_id }, caller)).health;
  return {
    rouse,
    health,
    becomes: (task, wanted, caller = undefined) => expect.poll(() => health(task, caller)).toBe(wanted),
    create: (fields = {}, caller = undefined) =>
      rouse.call("create_task", { prompt: "Work.", ...YEARLY, ...fields }, caller),
    run: async ({ task_id }, caller = undefined) =>
      rouse.output(await rouse.call("run_task", { task_id }, caller), caller),
    /** The channels that notices of this type were queued for, oldest first. */
    async told(type) {
      const rows = await rouse.db
        .selectFrom("deliveries")
        .select("channel")
        .where("type", "=", type)
        .orderBy("seq")
        .execute();
      return rows.map(({ channel }) => channel);
    },
    problems: async (caller = undefined) => (await rouse.call("get_overview", {}, caller)).problems.items,
    /** Moves the clock, and has the watch look once more, to its end. */
    async pass(ms) {
      // Else it would time out a delivery that is under way.
      const busy = rouse.db
        .selectFrom("deliveries")
        .select("id")
        .where((eb) => eb("due_at", "=", 0).or("pause_until", "is not", null));
      await expect.poll(() => busy.execute()).toEqual([]);
      rouse.advance(ms);
      await lookAtHealth(rouse.engine.core);
    },
  };
}

/** A second machine, where the database allows one. */
export async function addMachine(rouse) {
  const { config, store } = rouse.engine.core;
  if (store.kind !== "postgres") return;
  const other = await openEngine({ config, home: rouse.home, clock: rouse.clock, logLevel: "silent" });
  await other.start();
  onTestFinished(() => other.close());
}
