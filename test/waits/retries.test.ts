import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/base/clock.ts";
import { sweepNow } from "../maintenance/support.ts";
import { startReceiver } from "../notices/support.ts";
import { calling, inOrder, onEachDatabase } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { create, noticesOf, start, taskOf } from "./support.ts";

const FAILS = calling("finish", { outcome: "failed", answer: "It did not work." });
const failed = (count) => Array(count).fill("failed");

async function open(database, script, config = {}, more = {}) {
  const channels = { hook: (await startReceiver()).hook({ default_for: "admin" }) };
  return startEngine({ database, script, config: { channels, ...config }, ...more });
}

const failureEvents = async (rouse) => (await rouse.call("list_events", { type: "task.run_failed" })).items;

onEachDatabase("retries", (database) => {
  test("come after 1, 5, 25 and 25 minutes on one budget, and only the last failure is told and counted", async () => {
    const rouse = await open(database, () => FAILS);
    const task = await create(rouse, { retries: 4, token_budget: 2000 });
    await start(rouse, task);
    for (const [number, minutes] of [1, 5, 25, 25].entries()) {
      const [before, retry] = (await rouse.until(task, ...failed(number + 1), "queued")).slice(-2);
      expect(retry).toMatchObject({
        waiting_for: "retry",
        retry_of: before.run_id,
        token_budget: 2000 - 110 * (number + 1),
      });
      expect(Date.parse(retry.resume_at)).toBe(rouse.clock.now() + minutes * MINUTE);
      expect([await noticesOf(rouse), await failureEvents(rouse)]).toEqual([[], []]);
      if (number === 1) await rouse.restart();
      rouse.advanceTo(retry.resume_at);
    }
    expect((await rouse.until(task, ...failed(5))).at(-1).token_budget).toBe(1560);
    expect(await taskOf(rouse, task)).toMatchObject({ consecutive_failures: 1, health: "failing" });
    expect(await noticesOf(rouse)).toEqual(["failure"]);
    expect(await failureEvents(rouse)).toHaveLength(1);
    expect((await rouse.call("update_task", { task_id: task.task_id, clear: ["retries"] })).retries).toBe(0);
  });

  test("keep their place ahead of a run that is queued, and a success is all that is told", async () => {
    const rouse = await open(database, inOrder(FAILS, { text: "Done." }));
    const { task_id } = await rouse.fire({ retries: 1 });
    await rouse.until({ task_id }, "failed", "queued");
    expect(await start(rouse, { task_id })).toMatchObject({ waiting_for: "earlier_run" });
    rouse.advance(MINUTE);
    await rouse.until({ task_id }, "failed", "succeeded", "succeeded");
    expect(await noticesOf(rouse)).toEqual(["answer", "answer"]);
  });

  test.for([
    ["token_budget", { token_budget: 1000 }, calling("list_tasks")],
    ["cost_limit", { daily_cost_limit_usd: 0.001 }, calling("list_tasks")],
    ["reported", { token_budget: 1000 }, FAILS],
  ])("are not made after %s with nothing left to spend", async ([kind, fields, reply]) => {
    const script = () => ({ ...reply, usage: { input: 1000, output: 10 } });
    const rouse = await open(database, script, { prices: { "local/test": { input: 1, output: 1 } } });
    const run = await rouse.run({ retries: 3, ...fields });
    expect(run.error_kind).toBe(kind);
    expect(await rouse.runs(run)).toHaveLength(1);
  });

  test("that a newer fire replaces leave their failure told and counted", async () => {
    const rouse = await open(database, () => FAILS, { tasks: { auto_disable_after: 1 } });
    const task = await create(rouse, { retries: 1, mode: "replace" });
    await start(rouse, task);
    await rouse.until(task, "failed", "queued");
    await start(rouse, task);
    await rouse.until(task, "failed", "cancelled", "skipped");
    expect(await noticesOf(rouse)).toEqual(["failure", "disabled"]);
  });

  test("have the first run's event and precheck output, and so has one that a person asks for", async () => {
    const workspace = scratchFolder();
    const access_profiles = { free: { workspace, shell: { sandbox: "none" }, users: "*", allow: ["shell"] } };
    const script = ({ prompt }) => (prompt === "Cause." ? { text: "Done." } : FAILS);
    const rouse = await open(database, script, { access_profiles, tasks: { event_retention_days: 1 } });
    const listening = { cron: undefined, on: "task.run_succeeded", mode: "coalesce", access_profile: "free" };
    const task = await create(rouse, { ...listening, retries: 1, precheck: "echo news >> log; wc -l < log" });
    const cause = await rouse.run({ prompt: "Cause." });
    const [first] = await rouse.until(task, "failed", "queued");
    rouse.advance(MINUTE);
    await rouse.until(task, ...failed(2));
    await rouse.call("update_task", { task_id: task.task_id, retries: 0 });
    const manual = await rouse.call("retry_run", { run_id: first.run_id });
    expect(manual).toMatchObject({ retry_of: first.run_id, fired_by: "manual" });
    for (const run of await rouse.until(task, ...failed(3))) {
      expect(await rouse.output(run)).toMatchObject({
        event_ids: first.event_ids,
        prompt: expect.stringMatching(new RegExp(`${cause.run_id}.*name="precheck">\\n1\\n`, "s")),
      });
    }
    expect(readFileSync(join(workspace, "log"), "utf8")).toBe("news\n");

    const retry = ({ run_id }, caller = undefined) => rouse.call("retry_run", { run_id }, caller);
    await expect(retry(cause)).rejects.toThrow("Only a failed run");
    await expect(retry(first, await rouse.addUser("ann"))).rejects.toMatchObject({ code: "not_found" });
    const agent = { ...rouse.engine.admin, agent: { profile: "standard" } };
    await expect(retry(first, agent)).rejects.toMatchObject({ code: "forbidden" });
    rouse.advance(2 * DAY);
    await sweepNow(rouse);
    await expect(retry(first)).rejects.toThrow("no longer in the ledger");
  });
});
