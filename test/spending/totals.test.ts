/** Reports read totals that the sweep keeps. Whatever state those are in, the answer is a plain sum of the usage rows. */
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/clock.ts";
import { rollUpSpend } from "../../src/engine/usage/roll-up.ts";
import { openEngine } from "../../src/rouse.ts";
import { rowsOf, sweepNow, write } from "../maintenance/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";

const config = { prices: { "local/test": { input: 1, output: 2 } } };
/** New York changes its clocks within the history, and Lord Howe does so by half an hour. */
const at = "2027-04-05T10:07:00Z";
const ZONES = ["UTC", "America/New_York", "Asia/Kathmandu", "Australia/Lord_Howe", "Pacific/Kiritimati"];

function seeded(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

let calls = 0;
const call = (rouse, fields) => ({
  id: `use_${++calls}`,
  created_at: rouse.clock.now(),
  owner_id: rouse.engine.admin.userId,
  task_id: "task_gone",
  purpose: "agent",
  in_reply: 0,
  model: "local/test",
  input: 1,
  cached: 0,
  cache_write: 0,
  output: 0,
  cost_nanos: 1,
  estimated: 0,
  ...fields,
});
const insert = (rouse, rows) => write(rouse, (db) => db.insertInto("usage").values(rows));

const kindOf = (row) => (row.purpose !== "agent" ? "auxiliary" : !row.task_id || row.in_reply ? "chats" : "runs");

function spendOf(rows) {
  const sum = (field) => rows.reduce((total, row) => total + (row[field] ?? 0), 0);
  const unpriced_calls = rows.filter((row) => row.cost_nanos === null).length;
  return {
    ...Object.fromEntries(["input", "cached", "cache_write", "output"].map((field) => [field, sum(field)])),
    total: sum("input") + sum("output"),
    cost_usd: unpriced_calls > 0 ? null : sum("cost_nanos") / 1e9,
    known_cost_usd: sum("cost_nanos") / 1e9,
    estimated: sum("estimated") > 0,
    unpriced_calls,
  };
}

function rankedBy(key, rows) {
  const groups = new Map();
  for (const row of rows) groups.set(row[key], [...(groups.get(row[key]) ?? []), row]);
  return [...groups]
    .map(([name, own]) => ({ [key]: name, ...spendOf(own) }))
    .sort((one, other) => other.known_cost_usd - one.known_cost_usd || other.total - one.total);
}

function expectedOf(all, { since, until, timezone, top }) {
  const { format } = new Intl.DateTimeFormat("en-CA", { timeZone: timezone });
  const rows = all
    .map((row) => ({ ...row, day: format(row.created_at) }))
    .filter(({ day }) => day >= since && day <= until);
  const ofKind = (kind, among) => among.filter((row) => kindOf(row) === kind);
  const shown = rankedBy("task_id", ofKind("runs", rows)).slice(0, top);
  const isShown = (row) => shown.some(({ task_id }) => task_id === row.task_id);
  const partsOf = (among) => ({
    total: spendOf(among),
    ...Object.fromEntries(["runs", "chats", "auxiliary"].map((kind) => [kind, spendOf(ofKind(kind, among))])),
    other_tasks: spendOf(ofKind("runs", among).filter((row) => !isShown(row))),
    by_task: rankedBy("task_id", ofKind("runs", among).filter(isShown)),
  });
  const by_day = [];
  for (let time = Date.parse(since); time <= Date.parse(until); time += DAY) {
    const day = new Date(time).toISOString().slice(0, 10);
    by_day.push({ day, ...partsOf(rows.filter((row) => row.day === day)) });
  }
  return { ...partsOf(rows), by_day, by_model: rankedBy("model", rows) };
}

onEachDatabase("the totals", (database) => {
  test("give the sums of the rows, for any period, zone and owner, before, during and after a sweep", async () => {
    const { below, pick } = seeded(2027);
    const rouse = await startEngine({ database, config, at });
    const { admin, core } = rouse.engine;
    const ops = await rouse.addUser("ops");
    await rouse.call("create_team", { name: "platform", members: ["admin"] });
    const limited = { prompt: "Work.", cron: "@yearly", daily_cost_limit_usd: 1000 };
    const own = [await rouse.call("create_task", limited), await rouse.call("create_task", limited)];
    const now = rouse.clock.now();

    const drawn = () => {
      const time = now - below(30 * DAY);
      // A third lie on a quarter of an hour or just before it, and the tasks that are gone are many and alike.
      const created_at = below(3) ? time : time - (time % (15 * MINUTE)) - below(2);
      const task_id = pick([null, pick(own).task_id, `task_${below(8)}`, ...Array(5).fill(`task_${below(900)}`)]);
      return call(rouse, {
        created_at,
        task_id,
        owner_id: pick([admin, admin, admin, ops]).userId,
        purpose: below(10) ? "agent" : "summary",
        in_reply: below(10) ? 0 : 1,
        model: pick(["local/a", "local/b", "local/c"]),
        input: below(1e6),
        cached: below(100),
        cache_write: below(100),
        output: below(1e6),
        cost_nanos: below(50) ? below(1e9) : null,
        estimated: below(100) ? 0 : 1,
      });
    };
    const add = (count) => insert(rouse, Array.from({ length: count }, drawn));
    const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

    async function check() {
      const rows = await rowsOf(rouse, "usage");
      const others = rows.filter(({ owner_id }) => owner_id !== ops.userId);
      const theirs = rows.filter(({ owner_id }) => owner_id === ops.userId);
      const mine = rows.filter(({ owner_id }) => owner_id === admin.userId);
      for (const [name, more, among, caller] of [
        ["admin_get_usage", {}, rows],
        ["admin_get_usage", { user_id: "admin" }, mine],
        ["get_usage", {}, others],
        ["get_usage", {}, theirs, ops],
      ]) {
        const last = now + DAY - below(2) * below(20) * DAY;
        const since = dayAt(last - pick([0, 3, 14, 32]) * DAY);
        const fields = { since, until: dayAt(last), timezone: pick(ZONES), top: pick([0, 1, 10, 50]) };
        const report = await rouse.call(name, { ...fields, ...more }, caller);
        expect(report, JSON.stringify(fields)).toMatchObject(expectedOf(among, fields));
      }
      const recent = rows.filter((row) => row.created_at > now - DAY && own.some((t) => t.task_id === row.task_id));
      expect((await rouse.call("get_overview")).cost_limits.map((limit) => [limit.task_id, limit.spent_usd])).toEqual(
        rankedBy("task_id", recent).map((spend) => [spend.task_id, spend.known_cost_usd]),
      );
    }

    await add(2000);
    await check();
    await rollUpSpend(core, 700);
    await check();
    await add(500);
    await sweepNow(rouse);
    expect(await rowsOf(rouse, "spend_mark")).toMatchObject([{ seq: 2500 }]);
    await check();
    await add(100);
    await Promise.all([check(), rollUpSpend(core, 50)]);
    await rouse.call("transfer_task", { task_id: own[0].task_id, team: "platform" });
    await check();
    await sweepNow(rouse);
    await check();
  });

  test("find the costliest of a period behind hundreds of tasks that spent more in their lives", async () => {
    const rouse = await startEngine({ database });
    const old = { created_at: rouse.clock.now() - 60 * DAY, cost_nanos: 1e9 };
    const many = Array.from({ length: 600 }, (_, index) => ({ task_id: `task_${index}` }));
    await insert(rouse, [
      ...many.flatMap((task) => [call(rouse, { ...task, ...old }), call(rouse, task)]),
      call(rouse, { task_id: "task_new", cost_nanos: 2 }),
    ]);
    await sweepNow(rouse);
    expect((await rouse.call("get_usage", { top: 1 })).by_task).toMatchObject([{ task_id: "task_new" }]);
  });

  test("a task's limit shows a reply as its only call, from the last moment that counts", async () => {
    const rouse = await startEngine({ database, config, at });
    const { task_id } = await rouse.call("create_task", { prompt: "Work.", cron: "@yearly", daily_cost_limit_usd: 1 });
    await insert(rouse, [call(rouse, { task_id, in_reply: 1, created_at: rouse.clock.now() - DAY + 1 })]);
    await sweepNow(rouse);
    expect((await rouse.call("get_overview")).cost_limits).toMatchObject([{ task_id, spent_usd: 1e-9 }]);
    rouse.advance(1);
    expect((await rouse.call("get_overview")).cost_limits).toEqual([]);
  });

  test("a report is right when a call moves under it, which empties them", async () => {
    const rouse = await startEngine({ database, at });
    await insert(rouse, [call(rouse), call(rouse)]);
    await sweepNow(rouse);
    const report = rouse.call("get_usage", { since: "2026-05-01" });
    await setTimeout(20);
    await write(rouse, (db) => db.updateTable("usage").set({ created_at: rouse.clock.now() - HOUR }));
    expect(await rowsOf(rouse, "spend_by_model")).toEqual([]);
    expect((await report).total.input).toBe(2);
  });
});

describe.skipIf(postgres.skip)("on PostgreSQL", () => {
  test("a call that commits after a later one is not passed over", async () => {
    const rouse = await startEngine({ database: postgres });
    const { core } = rouse.engine;
    const commits = [];
    const slow = core.store.write(async ({ db }) => {
      await db.insertInto("usage").values(call(rouse)).execute();
      await new Promise((resolve) => commits.push(resolve));
    });
    await expect.poll(() => commits).toHaveLength(1);
    await insert(rouse, [call(rouse)]);
    const rolled = rollUpSpend(core, 100);
    await Promise.race([rolled, setTimeout(200)]);
    commits[0]();
    await Promise.all([slow, rolled]);
    expect(await rowsOf(rouse, "spend_by_model")).toMatchObject([{ input: 2 }]);
  });

  test("two machines that sweep at once add each call once", async () => {
    const rouse = await startEngine({ database: postgres });
    const { clock, engine } = rouse;
    const other = await openEngine({ config: engine.core.config, home: scratchFolder(), clock, logLevel: "silent" });
    onTestFinished(() => other.close());
    await insert(
      rouse,
      Array.from({ length: 100 }, () => call(rouse)),
    );
    for (let round = 0; round < 10; round++)
      await Promise.all([engine, other].map(({ core }) => rollUpSpend(core, 10)));
    expect(await rowsOf(rouse, "spend_by_model")).toMatchObject([{ input: 100 }]);
  });
});
