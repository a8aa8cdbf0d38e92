import { expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { write } from "../maintenance/support.ts";
import { onEachDatabase, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { byHand, create, start, when } from "./support.ts";

/** A call can cost $0.50 at most, and `DEAR` does. */
const DEAR = { text: "Done.", usage: { input: 100, output: 5000 } };
const CHEAP = { text: "Done.", usage: { input: 100, output: 1 } };

async function open(database, script, tasks = {}) {
  const rouse = await startEngine({ database, script });
  const providers = { local: { ...rouse.model.provider(), max_output_tokens: 5000 } };
  rouse.swap({ providers, prices: { "local/test": { input: 0, output: 100 } }, jobs: { concurrency: 50 }, tasks });
  return rouse;
}

const spent = async (rouse) =>
  (await rouse.db.selectFrom("usage").select("cost_nanos").execute()).reduce((sum, row) => sum + row.cost_nanos, 0) /
  1e9;
const waits = async (rouse, task) => (await rouse.runs(task)).filter((run) => run.waiting_for === "cost_limit").length;

onEachDatabase("calls that are made at once", (database) => {
  test.for([
    ["a task's", {}, { daily_cost_limit_usd: 1.2 }],
    ["a user's", { daily_cost_limit_usd: 1.2 }, {}],
    ["the server's", { instance_daily_cost_limit_usd: 1.2 }, {}],
  ])("by fifty runs pass %s limit by one call at most", async ([, tasks, fields]) => {
    const model = byHand();
    const rouse = await open(database, model.script, tasks);
    const task = await create(rouse, { mode: "parallel", ...fields });
    await Promise.all(Array.from({ length: 50 }, () => start(rouse, task)));
    await expect.poll(() => waits(rouse, task)).toBe(47);
    for (const prompt of await model.has(3)) model.answer(prompt, DEAR);
    await expect
      .poll(async () => (await rouse.runs(task)).filter((run) => run.error_kind === "cost_limit").length)
      .toBe(47);
    expect(await spent(rouse)).toBe(1.5);
  });

  test("all go through if they turn out cheap, with no time passing", async () => {
    const rouse = await open(database, () => CHEAP, { daily_cost_limit_usd: 0.4 });
    const task = await create(rouse, { mode: "parallel" });
    await Promise.all(Array.from({ length: 12 }, () => start(rouse, task)));
    await rouse.until(task, ...Array(12).fill("succeeded"));
    await expect.poll(() => rouse.db.selectFrom("calls_in_flight").selectAll().execute()).toEqual([]);
  });

  test("are not held up for long by one whose machine died", async () => {
    const rouse = await open(database, () => CHEAP, { instance_daily_cost_limit_usd: 1 });
    const dead = { id: "call_dead", owner_id: "someone", cost_nanos: 1e9, expires_at: rouse.clock.now() + MINUTE };
    await write(rouse, (db) => db.insertInto("calls_in_flight").values(dead));
    const run = await when(rouse, await rouse.fire(), { waiting_for: "cost_limit" });
    expect(run.waiting_detail).toContain("tasks.instance_daily_cost_limit_usd");
    rouse.advance(MINUTE);
    expect((await rouse.output(run)).status).toBe("succeeded");
  });

  test("in reply to a run count toward its task's limit, and not toward its tokens", async () => {
    const rouse = await open(database, () => DEAR);
    const task = await create(rouse, { daily_cost_limit_usd: 1 });
    const run = await rouse.output(await start(rouse, task));
    expect((await say(rouse, run, "Why?")).turn.status).toBe("succeeded");
    expect((await say(rouse, run, "And?")).turn.error_kind).toBe("cost_limit");
    expect((await rouse.output(await start(rouse, task))).skip_reason).toBe("cost_limit");
    expect(await rouse.call("get_usage")).toMatchObject({ runs: { cost_usd: 0.5 }, chats: { cost_usd: 0.5 } });
  });
});
