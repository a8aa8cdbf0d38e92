import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";
import { sql } from "../../src/plugin.ts";
import { calling, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { cast, ended, goalWhen, itemOf, plan, requestsOf, roundOf, startGoal } from "./support.ts";

const HANG = { hang: true };
const statuses = ({ items }) => items.map(({ status }) => status);
const atWork = (rouse, count) => expect.poll(() => requestsOf(rouse, "worker").length).toBe(count);

onEachDatabase("a goal's rounds", (database) => {
  test("it plans again until the judge agrees, keeps notes, and tells its owner only of its end", async () => {
    const verdicts = ["**Verdict:** PROGRESS\nThe third is missing.", "Achieved: all three are found."];
    const script = cast({
      planner: (request) => (roundOf(request) === 1 ? plan("first", "second") : plan("SECOND ", "third")),
      judge: () => ({ text: verdicts.shift() }),
    });
    const channels = { phone: { kind: "ntfy", url: "", default_for: ["admin"] } };
    const rouse = await startEngine({ database, script });
    channels.phone.url = `${rouse.model.url}/topic`;
    await rouse.restart({ config: { channels } });
    const goal = await ended(
      rouse,
      await startGoal(rouse, { objective: "Find the secret three.", done_when: "3 found" }),
    );

    expect(goal).toMatchObject({
      status: "achieved",
      summary: "all three are found.",
      round: 2,
      tokens: { total: 550 },
    });
    expect(goal.items.map(({ text }) => text)).toEqual(["first", "second", "third"]);
    expect(requestsOf(rouse, "planner")[1].prompt).toMatch(/<(data-\w+) .*third is missing.*Found first\..*<\/\1>/s);
    expect((await rouse.call("kb_read", { path: goal.items[2].path })).text).toBe("third\n\nFound third.");
    expect((await rouse.call("kb_read", { path: `goals/${goal.goal_id}/item-1.md` })).text).toBe("first");
    expect(await rouse.db.selectFrom("deliveries").select(["type", "run_id"]).execute()).toEqual([
      { type: "answer", run_id: null },
    ]);
    const { items: events } = await rouse.call("list_events", { limit: 200 });
    const achieved = events.find(({ type }) => type === "plugin.goals.achieved");
    expect(achieved.payload).toEqual({ goal_id: goal.goal_id, rounds: 2, tokens: { total: 550 } });
    expect(JSON.stringify(events)).not.toContain("secret");
    expect(await rouse.call("get_task", { task_id: goal.task_id })).toMatchObject({ status: "completed" });
    expect(await rouse.call("get_goal", { goal_id: goal.task_id })).toEqual(goal);
  });

  test("one budget binds all its runs, warns them at 80%, and outlasts their purge", async () => {
    const usage = { input: 800, output: 50 };
    const script = cast({
      planner: () => ({ ...plan("first", "second", "third"), usage }),
      worker: (request) => (itemOf(request) === "first" ? { text: "Found." } : { ...calling("list_tasks"), usage }),
      judge: () => ({ text: "PROGRESS" }),
    });
    const rouse = await startEngine({ database, script });
    const goal = await ended(rouse, await startGoal(rouse, { workers: 1, token_budget: 1000 }));
    expect(goal).toMatchObject({ status: "failed", reason: "budget", tokens: { total: 1810 } });
    expect(statuses(goal)).toEqual(["done", "failed", "dropped"]);
    expect(goal.items[1].result).toContain("shares with other runs is spent: 1,810 of 1,000");
    expect(requestsOf(rouse, "worker")[0].messages.at(-1).text).toContain("85% of your token budget");

    rouse.advance(400 * DAY);
    await sweep(rouse.engine.core);
    expect(await rouse.runs(goal)).toEqual([]);
    expect((await ended(rouse, goal)).tokens.total).toBe(1810);
  });

  test("a pause lets work finish and starts no more, and the deadline ends the rest", async () => {
    let release = (_reply) => {};
    const held = new Promise((resolve) => (release = resolve));
    const script = cast({
      planner: () => plan("first", "second", "third"),
      worker: (request) => (itemOf(request) === "first" ? held : HANG),
    });
    const rouse = await startEngine({
      database,
      script,
      config: { jobs: { timeout_seconds: 21_600 } },
      args: { stale_run_threshold_seconds: 21_600 },
    });
    const goal = await startGoal(rouse, { workers: 1, deadline: " In 2H " });
    await atWork(rouse, 1);
    expect(await rouse.call("pause_goal", { goal_id: goal.goal_id })).toMatchObject({ status: "paused" });
    release({ text: "Found." });
    await goalWhen(rouse, goal, { item_counts: { done: 1, working: 0, open: 2 } });
    await rouse.call("resume_goal", { goal_id: goal.goal_id });
    await atWork(rouse, 2);
    rouse.advance(2 * HOUR);

    const late = await ended(rouse, goal);
    expect([late.reason, ...statuses(late)]).toEqual(["deadline", "done", "dropped", "dropped"]);
    await rouse.until(goal, "succeeded", "succeeded", "cancelled");
  });

  test("a deadline is kept though a machine whose clock is ahead releases its job early", async () => {
    const rouse = await startEngine({ database, script: cast() });
    const goal = await startGoal(rouse, { deadline: "in 2h" });
    const deadline = Date.parse(goal.deadline);
    await rouse.call("pause_goal", { goal_id: goal.goal_id });
    await rouse.engine.core.store.write(async (tx) => {
      await tx.db.updateTable("jobs").set({ due_at: tx.now }).where("due_at", "=", deadline).execute();
      tx.signal("queue", "plugins");
    });
    await expect.poll(() => rouse.db.selectFrom("jobs").select("due_at").execute()).toEqual([{ due_at: deadline }]);
    rouse.advance(2 * HOUR);
    expect(await ended(rouse, goal)).toMatchObject({ reason: "deadline" });
  });

  test("disabling its owner pauses it, and cancelling its task cancels it", async () => {
    const rouse = await startEngine({ database, script: cast({ worker: () => HANG }) });
    const user = await rouse.addUser("ops");
    const goal = await startGoal(rouse, { workers: 1 }, user);
    await expect(rouse.call("get_goal", { goal_id: goal.goal_id })).rejects.toMatchObject({ code: "not_found" });
    await atWork(rouse, 1);
    await rouse.call("disable_user", { user_id: "ops" });
    await goalWhen(rouse, goal, { status: "paused", item_counts: { failed: 1, open: 1 } }, user);
    await rouse.call("enable_user", { user_id: "ops" });
    await rouse.call("resume_goal", { goal_id: goal.goal_id }, user);
    await atWork(rouse, 2);
    await rouse.call("admin_cancel_task", { task_id: goal.task_id });
    expect(await ended(rouse, goal, user)).toMatchObject({ status: "cancelled" });
  });
});

const fresh = (request) => plan(`item of round ${roundOf(request)}`);

test.each([
  ["no items", { planner: () => ({ text: "There is nothing to do." }) }, 3, "no new work"],
  ["a failing planner", { planner: () => ({ status: 400, error: "No such model" }) }, 3, "No such model"],
  ["the same items", { judge: () => ({ text: "PROGRESS" }) }, 4, "no nearer"],
  ["failing workers", { worker: () => calling("finish", { outcome: "failed", answer: "Locked." }) }, 3, "Locked."],
  ["a judge that cannot be read", { planner: fresh, judge: () => ({ text: "Not achieved." }) }, 3, "not be read"],
  ["a judge that fails", { planner: fresh, judge: () => ({ status: 400 }) }, 3, "no answer"],
  ["a judge that never agrees", { planner: fresh, judge: () => ({ text: "PROGRESS" }) }, 25, "no nearer"],
])("a goal with %s ends by itself", async (_, roles, round, why) => {
  const rouse = await startEngine({ script: cast(roles), config: { tasks: { default_run_token_budget: null } } });
  expect(await ended(rouse, await startGoal(rouse))).toMatchObject({
    reason: "no_progress",
    round,
    summary: expect.stringContaining(why),
    token_budget: 2_000_000,
  });
});

test.each([401, 402])("a goal whose judge gets %i ends at once, in the provider's words", async (status) => {
  const rouse = await startEngine({ script: cast({ judge: () => ({ status, error: "Not with this account." }) }) });
  const summary = expect.stringContaining("Not with this account.");
  expect(await ended(rouse, await startGoal(rouse))).toMatchObject({ reason: "provider", round: 1, summary });
});

test.each([
  ["worker", 1],
  ["judge", 2],
])("a goal goes on after a fault in the job that follows its %s", async (role, round) => {
  const rename = (from, to) =>
    rouse.engine.core.store.write((tx) => sql.raw(`alter table ${from} rename to ${to}`).execute(tx.db));
  const usual = cast({ planner: () => plan("only") });
  const rouse = await startEngine({
    async script(request) {
      if (request === requestsOf(rouse, role)[0]) await rename("goals_items", "away");
      return usual(request);
    },
  });
  const goal = await startGoal(rouse);
  await expect.poll(async () => (await rouse.call("list_events", { type: "job.failed" })).items).toHaveLength(1);
  await rename("away", "goals_items");
  rouse.advance(HOUR);
  expect(await ended(rouse, goal)).toMatchObject({ status: "achieved", round });
  expect(requestsOf(rouse, "worker")).toHaveLength(1);
});

test("a goal waits out a daily cost limit", async () => {
  const config = { prices: { "local/test": { input: 10_000, output: 0 } }, tasks: { daily_cost_limit_usd: 1.5 } };
  const rouse = await startEngine({ config, script: cast() });
  const goal = await startGoal(rouse, { workers: 1 });
  await goalWhen(rouse, goal, { waiting: expect.stringContaining("$1.5"), item_counts: { done: 1, open: 1 } });
  rouse.advance(DAY + HOUR);
  expect(await ended(rouse, goal)).toMatchObject({ status: "achieved", waiting: null, round: 1 });
});

test("with on_restart: fail, an item that was cut off fails, and may be planned again", async () => {
  const replies = [HANG, { text: "Found." }];
  const script = cast({ planner: () => plan("only"), worker: () => replies.shift() });
  const rouse = await startEngine({ script, config: { tasks: { on_restart: "fail" } } });
  const goal = await startGoal(rouse);
  await atWork(rouse, 1);
  await rouse.restart();
  const done = await ended(rouse, goal);
  expect([done.status, ...statuses(done)]).toEqual(["achieved", "failed", "done"]);
});
