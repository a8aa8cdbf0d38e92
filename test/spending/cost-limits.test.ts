import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/clock.ts";
import { spentInLastDay } from "../../src/engine/usage/last-day.ts";
import { calling, inOrder, onEachDatabase, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";

/** Each call of the loopback model, with its 100 tokens in, costs $1. */
const prices = { "local/test": { input: 10_000, output: 0 } };
const endless = ({ step }) => calling("list_tasks", { limit: step + 1 });
const start = (tasks = {}, options = {}) => startEngine({ config: { prices, tasks }, ...options });
const create = (rouse, fields = {}) => rouse.call("create_task", { prompt: "Work.", cron: "@yearly", ...fields });
const runOf = async (rouse, { task_id }) => rouse.output(await rouse.call("run_task", { task_id }));
const skippedBy = (key) => ({
  status: "skipped",
  skip_reason: "cost_limit",
  error: expect.stringContaining(`(${key})`),
});
const endings = (rouse) => rouse.db.selectFrom("cards").select("run_id").where("phase", "=", "finished").execute();

onEachDatabase("a daily cost limit", (database) => {
  test("of a task fails its run and skips the next for 24 hours, without disabling it", async () => {
    const rouse = await start({ auto_disable_after: 1 }, { database, script: endless });
    const task = await create(rouse, { daily_cost_limit_usd: 2.5 });
    const failed = await runOf(rouse, task);
    expect(failed).toMatchObject({ status: "failed", error_kind: "cost_limit", tokens: { cost_usd: 3 } });

    rouse.model.script = () => ({ text: "Done." });
    rouse.advance(DAY - 1);
    expect(await runOf(rouse, task)).toMatchObject(skippedBy("daily_cost_limit_usd"));
    expect(await endings(rouse)).toEqual([{ run_id: failed.run_id }]);
    expect(await rouse.call("get_task", { task_id: task.task_id })).toMatchObject({
      status: "active",
      consecutive_failures: 0,
    });
    expect(await rouse.run()).toMatchObject({ status: "succeeded" });
    rouse.advance(1);
    expect(await runOf(rouse, task)).toMatchObject({ status: "succeeded" });
  });

  test("is told of once, also across a restart, and again on another day", async () => {
    const rouse = await start({ daily_cost_limit_usd: 1 }, { database });
    const [one, other] = [await create(rouse), await create(rouse)];
    const told = [];
    for (const _day of [1, 2]) {
      told.push(await runOf(rouse, one), await runOf(rouse, one));
      expect(told.at(-1).card).toContain("Your account has reached its daily cost limit of $1");
      await rouse.restart();
      expect(await runOf(rouse, other)).toMatchObject(skippedBy("tasks.daily_cost_limit_usd"));
      rouse.advance(DAY);
    }
    expect((await endings(rouse)).map(({ run_id }) => run_id).sort()).toEqual(told.map(({ run_id }) => run_id).sort());
  });

  test("of a user counts chats and their titles, and binds no other user, as the instance's does", async () => {
    const rouse = await start({ daily_cost_limit_usd: 2, instance_daily_cost_limit_usd: 3 }, { database });
    const user = await rouse.addUser("ops");
    const chat = await rouse.call("create_conversation");
    await say(rouse, chat, "Hello.");
    await expect.poll(async () => (await rouse.call("get_usage")).auxiliary.cost_usd).toBe(1);
    expect((await say(rouse, chat, "More.")).turn).toMatchObject({ status: "failed", error_kind: "cost_limit" });
    expect(await rouse.run()).toMatchObject(skippedBy("tasks.daily_cost_limit_usd"));

    const { task_id } = await rouse.run({ title: "Own", daily_cost_limit_usd: 4 }, user);
    expect(await rouse.run({}, user)).toMatchObject(skippedBy("tasks.instance_daily_cost_limit_usd"));
    expect(rouse.model.requests).toHaveLength(3);

    expect((await rouse.call("get_usage", {}, user)).cost_limits).toMatchObject([
      { scope: "instance", limit_usd: 3, spent_usd: null, reached: true },
      { scope: "user", limit_usd: 2, spent_usd: 1, reached: false },
      { scope: "task", task_id, title: "Own", limit_usd: 4, spent_usd: 1, reached: false },
    ]);
    expect((await rouse.call("get_usage")).cost_limits).toMatchObject([
      { spent_usd: 3 },
      { spent_usd: 2, reached: true },
    ]);
    const { limits } = await rouse.call("list_task_options");
    expect(limits).toMatchObject({ daily_cost_limit_usd: 2, instance_daily_cost_limit_usd: 3 });
  });

  test("holds for runs that work at once and take many steps", async () => {
    const rouse = await start({ instance_daily_cost_limit_usd: 10 }, { database, script: endless });
    const runs = await Promise.all(Array.from({ length: 6 }, () => rouse.fire()));
    for (const run of runs) expect((await rouse.output(run)).error).toContain("daily cost limit");
    expect(rouse.model.requests).toHaveLength(10);
    expect((await rouse.call("get_usage")).total.cost_usd).toBe(10);
  });

  test("goes by exactly the last 24 hours, and adds up the middle of them only now and then", async () => {
    const rouse = await start({}, { database });
    const { core } = rouse.engine;
    const times = Array.from({ length: 1500 }, (_, at) => rouse.clock.now() - at * MINUTE);
    const call = { owner_id: "admin", purpose: "agent", model: "local/test", cost_nanos: 1, estimated: 0 };
    const rows = times.map((created_at, at) => ({
      ...call,
      id: `use_${at}`,
      created_at,
      input: 1,
      cached: 0,
      cache_write: 0,
      output: 0,
    }));
    await core.store.write((tx) => tx.db.insertInto("usage").values(rows).execute());
    for (const step of [0, 1, MINUTE - 1, 8 * MINUTE, MINUTE, 7 * HOUR + 1, 17 * HOUR]) {
      rouse.advance(step);
      const expected = times.filter((time) => time > rouse.clock.now() - DAY).length;
      const sums = [];
      const watched = rouse.db.withPlugin({
        transformQuery: ({ node }) => node,
        transformResult: async ({ result }) => {
          sums.push(result.rows[0].nanos);
          return result;
        },
      });
      expect(await spentInLastDay(core, rouse.db, {})).toBe(expected);
      expect(await spentInLastDay(core, watched, {})).toBe(expected);
      // Each row costs 1, so this is how many were read.
      expect(sums.reduce((all, sum) => all + sum)).toBeLessThanOrEqual(30);
    }
  });
});

test("a subagent's calls count, and its parent stops too", async () => {
  const script = (request) =>
    request.prompt === "Dig." ? endless(request) : calling("spawn_subagent", { prompt: "Dig." });
  const output = await (await start({}, { script })).run({ daily_cost_limit_usd: 3 });
  expect(output).toMatchObject({ error_kind: "cost_limit", tokens: { cost_usd: 3 } });
});

test("a model with no price is refused beside any limit, with the way to set one", async () => {
  const rouse = await startEngine();
  const advice = 'prices: {"local/test": {input: 1, output: 2}}';
  await expect(create(rouse, { daily_cost_limit_usd: 1 })).rejects.toThrow(advice);
  const { task_id } = await create(rouse);
  await expect(rouse.call("update_task", { task_id, daily_cost_limit_usd: 1 })).rejects.toThrow(advice);
  const older = await create(rouse, { model: "local/other" });

  await rouse.stop();
  const declared = [{ name: "a", cron: "@yearly", prompt: "Work.", daily_cost_limit_usd: 1 }];
  for (const tasks of [{ daily_cost_limit_usd: 1 }, { instance_daily_cost_limit_usd: 1 }, { declared }]) {
    await expect(rouse.start({ config: { tasks } })).rejects.toThrow(advice);
  }
  const limited = { prices, tasks: { daily_cost_limit_usd: 1 } };
  const config = { ...limited, agent: { auxiliary_model: "local/small" } };
  await expect(rouse.start({ config })).rejects.toThrow("local/small, which has no price");

  await rouse.start({ config: limited });
  const fault = "local/other, which has no price";
  await expect(create(rouse, { model: "local/other" })).rejects.toThrow(fault);
  await expect(rouse.call("update_task", { task_id, model: "local/other" })).rejects.toThrow(fault);
  expect(await runOf(rouse, older)).toMatchObject({ error_kind: "cost_limit", error: expect.stringContaining(fault) });
  expect(rouse.model.requests).toEqual([]);
});

test("a limit of 0 or less is refused, and null removes one", async () => {
  const rouse = await start();
  for (const daily_cost_limit_usd of [0, -1]) {
    await expect(create(rouse, { daily_cost_limit_usd })).rejects.toThrow("For no limit, leave it out");
  }
  const { task_id } = await create(rouse, { daily_cost_limit_usd: "0.5" });
  const { changed } = await rouse.call("update_task", { task_id, daily_cost_limit_usd: null });
  expect(changed).toEqual({ daily_cost_limit_usd: { old: 0.5, new: null } });
});

test("a run cannot give a task a higher limit than its own", async () => {
  const rouse = await start();
  const { task_id } = await create(rouse, { title: "own", daily_cost_limit_usd: 5 });
  const making = (title, more = {}) => ({
    name: "create_task",
    args: { title, prompt: "Idle.", cron: "@yearly", ...more },
  });
  const calls = [
    making("higher", { daily_cost_limit_usd: 6 }),
    { name: "update_task", args: { task_id, daily_cost_limit_usd: 6 } },
    { name: "update_task", args: { task_id, daily_cost_limit_usd: null } },
    making("left out"),
    making("null", { daily_cost_limit_usd: null }),
    making("lower", { daily_cost_limit_usd: 1 }),
  ];
  rouse.model.script = inOrder({ calls }, { text: "Done." });
  await runOf(rouse, { task_id });

  const refusals = rouse.model.requests[1].messages.filter(({ text }) => text.includes("than its own, which is $5"));
  expect(refusals).toHaveLength(3);
  const { items } = await rouse.call("list_tasks");
  const limits = Object.fromEntries(items.map((task) => [task.title, task.daily_cost_limit_usd]));
  expect(limits).toEqual({ own: 5, "left out": 5, null: 5, lower: 1 });
});
