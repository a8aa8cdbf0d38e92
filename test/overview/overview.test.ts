import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { park, start } from "../approvals/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";

describe.for(databases)("the overview, on $kind", (database) => {
  const it = test.skipIf(database.skip);

  it("a setback shows until a later success, a cancel or a week's end, and only to its owner", async () => {
    let reply = { status: 400, error: "No." };
    const rouse = await startEngine({ database, script: () => reply });
    const setbacks = async () => {
      const { items, total } = (await rouse.call("get_overview")).setbacks;
      return [total, ...items.map((run) => run.task_title)];
    };
    const create = (title, fields) => rouse.call("create_task", { title, prompt: "Work.", missed: "skip", ...fields });
    await create("Lost", { run_at: "in 1 hour" });
    const hourly = await create("Hourly", { cron: "@every 1h" });
    await rouse.stop();
    rouse.clock.advance(1.5 * HOUR);
    await rouse.start();
    await expect.poll(async () => (await rouse.call("get_overview")).last_day.skipped).toBe(2);
    expect(await setbacks()).toEqual([1, "Lost"]);

    const runHourly = async () => rouse.output(await rouse.call("run_task", { task_id: hourly.task_id }));
    await runHourly();
    await runHourly();
    const { task_id } = await rouse.run({ title: "Dropped" });
    expect(await setbacks()).toEqual([3, "Dropped", "Hourly", "Lost"]);
    expect(await rouse.call("get_overview", {}, await rouse.addUser("other", true))).toMatchObject({
      has_tasks: false,
      setbacks: { total: 0 },
      last_day: { failed: 0, skipped: 0 },
      latest_runs: [],
      next_tasks: [],
    });

    reply = { text: "Fine." };
    await runHourly();
    await rouse.call("cancel_task", { task_id });
    expect(await setbacks()).toEqual([1, "Lost"]);
    expect((await rouse.call("get_overview")).last_day).toEqual({
      succeeded: 1,
      failed: 3,
      skipped: 2,
      cost_usd: null,
      known_cost_usd: 0,
    });

    await rouse.call("pause_task", { task_id: hourly.task_id });
    rouse.advance(7 * DAY);
    expect(await rouse.call("get_overview")).toMatchObject({ setbacks: { total: 0 }, latest_runs: [] });
  });

  it("what is dismissed stays away until a later trouble, and only its owner can dismiss it", async () => {
    let reply = { status: 401, error: "Bad key." };
    const rouse = await startEngine({ database, script: () => reply });
    const overview = () => rouse.call("get_overview");
    const counts = async () => {
      const { problems, disabled_tasks, unhealthy_tasks, setbacks } = await overview();
      return [problems, disabled_tasks, unhealthy_tasks, setbacks].map(({ total }) => total);
    };
    const { task_id } = await rouse.call("create_task", { prompt: "Work.", cron: "@yearly" });
    const run = async () => {
      rouse.advance(1000);
      await rouse.output(await rouse.call("run_task", { task_id }));
    };
    await run();
    const { as_of, problems } = await overview();
    const problem = problems.items[0].key;
    expect(await rouse.call("dismiss_need", { problem }, await rouse.addUser("other"))).toEqual({ dismissed: false });
    await expect(rouse.call("dismiss_need", {})).rejects.toThrow("Give task_id or problem");
    expect(await counts()).toEqual([1, 0, 0, 1]);
    await rouse.call("dismiss_need", { problem });
    await rouse.call("dismiss_need", { task_id });
    expect(await counts()).toEqual([0, 0, 0, 0]);
    expect(await rouse.call("get_task", { task_id })).toMatchObject({ health: "failing" });

    reply = { text: "Fine." };
    await run();
    reply = { status: 401, error: "Bad key." };
    await run();
    await rouse.call("dismiss_need", { problem, as_of });
    await rouse.call("dismiss_need", { task_id, as_of });
    expect(await counts()).toEqual([1, 0, 0, 1]);
  });

  it("an approval shows, with its task's title, until its time is over", async () => {
    const rouse = await start(database, { args: { parked_run_ttl_seconds: 600 } });
    const { approval_id } = await park(rouse);
    const approvals = async (caller) => (await rouse.call("get_overview", {}, caller)).approvals;
    expect(await approvals()).toMatchObject({ total: 1, items: [{ approval_id, title: "Work." }] });
    expect(await approvals(await rouse.addUser("other"))).toEqual({ total: 0, items: [] });
    rouse.advance(HOUR);
    expect(await approvals()).toEqual({ total: 0, items: [] });
  });
});
