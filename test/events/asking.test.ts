import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { DAY, HOUR, refusal } from "../tasks/support.ts";
import { decided, emit, listen } from "./support.ts";

const type = "job.failed";
const job = (scope, duration_ms = 1) => ({ type, scope, payload: { kind: scope, duration_ms } });

onEachDatabase("asking about events", (database) => {
  test("everyone reads the ledger, filtered and paged, and sees only their own decisions", async () => {
    const rouse = await startEngine({ database });
    const other = await rouse.addUser("other");
    const mine = await listen(rouse, type, { when: ["duration_ms > 5"] });
    const theirs = await listen(rouse, type, { scope: "none" }, other);
    const old = await emit(rouse, job("A_b"));
    rouse.advance(3 * HOUR);
    const recent = await emit(rouse, job("axb"));

    const reason = '"duration_ms > 5" does not hold: duration_ms is 1.';
    expect((await decided(rouse, old)).decisions).toEqual([
      { task_id: mine.task_id, task_title: mine.title, fired: false, stage: "when[0]", reason, run_id: null },
    ]);
    expect((await decided(rouse, old, other)).decisions).toMatchObject([{ task_id: theirs.task_id, stage: "scope" }]);

    const ids = async (fields) => (await rouse.call("list_events", { type, ...fields })).items.map((e) => e.event_id);
    expect(await ids({ scope: "a_B" })).toEqual([old]);
    expect(await ids({ id_prefix: old.slice(0, -2) })).toEqual([old]);
    expect(await ids({ scope: "a*" })).toEqual([recent, old]);
    expect(await ids({ scope: "*_B" })).toEqual([old]);
    for (const since of ["2h", "2 hours ago", "2027-03-01 09:00"]) expect(await ids({ since })).toEqual([recent]);
    for (const since of ["2027-03-01", "Yesterday"]) expect(await ids({ since })).toEqual([recent, old]);
    const { next_cursor } = await rouse.call("list_events", { type, limit: 1 });
    expect(await ids({ cursor: next_cursor })).toEqual([old]);
    expect((await refusal(ids({ type: "job.faild" }))).message).toContain("Did you mean job.failed?");
    expect((await refusal(ids({ since: "9am" }))).message).toContain("still to come");
  });

  test("a replay counts matches and stages over many batches, estimates the cost, and changes nothing", async () => {
    const config = { prices: { "local/test": { input: 1000, output: 0 } } };
    const rouse = await startEngine({ database, config });
    await emit(rouse, job("sweep", 9));
    rouse.advance(2 * DAY);
    await Promise.all(Array.from({ length: 210 }, (_, i) => emit(rouse, job(i < 200 ? "other" : "sweep", i - 200))));
    const { task_id } = await listen(rouse, type, { scope: "sweep", when: ["duration_ms > 6"] });
    const replay = () => rouse.call("test_trigger", { task_id, replay_days: 1 });
    const stages = { scope: 200, "when[0]": 7 };
    expect(await replay()).toMatchObject({ events: 210, matches: 3, stages, truncated: false, estimate: null });

    await rouse.output(await rouse.call("run_task", { task_id }));
    expect((await replay()).estimate).toEqual({ based_on_runs: 1, tokens: 330, cost_usd: expect.closeTo(0.3) });
    expect(await rouse.runs()).toHaveLength(1);
    expect(await rouse.db.selectFrom("decisions").selectAll().execute()).toEqual([]);
  });

  test("another user's task and answer cannot be reached through a test", async () => {
    const rouse = await startEngine({ database, script: () => ({ text: "The private answer." }) });
    const other = await rouse.addUser("other");
    const { run_id, task_id } = await rouse.run();
    const on = "task.run_succeeded";
    const [{ event_id, payload }] = (await rouse.call("list_events", { type: on }, other)).items;
    const fields = { prompt: "Use {{a}}.", bind: { a: "answer" } };
    const [mine, theirs] = [await listen(rouse, on, fields), await listen(rouse, on, fields, other)];
    const ask = (task, fields, caller) => rouse.call("test_trigger", { task_id: task.task_id, ...fields }, caller);

    expect(payload).toMatchObject({ run_id, task_id });
    expect((await ask(mine, { event_id })).prompt).toContain("The private answer.");
    expect(await refusal(ask(mine, { event_id }, other))).toMatchObject({ code: "not_found" });
    expect(await ask(theirs, { event_id }, other)).toMatchObject({ outcome: "no_match", stage: "scope" });
    const madeUp = await ask(theirs, { event: { type: on, payload: { ...payload, answer: "private" } } }, other);
    expect(madeUp.prompt).toMatch(/^Use \(none\)\./);
    expect(madeUp.prompt).not.toContain("private");
  });
});

test("each type's example has its required paths, and every path of it can be used as listed", async () => {
  const rouse = await startEngine();
  const { items } = await rouse.call("list_event_types");
  expect(items.map(({ type }) => type)).toContain("task.run_failed");
  for (const { type: on, when_paths } of items) {
    const [{ paths, example: event }] = (await rouse.call("list_event_types", { type: on })).items;
    const when = paths.filter(({ required }) => required).map(({ path }) => `${path} exists`);
    expect(await rouse.call("test_trigger", { on, when, event }), on).toMatchObject({ outcome: "match" });
    for (const { path } of paths) {
      const { outcome } = await rouse.call("test_trigger", { on, when: [`${path} exists`], event });
      expect(outcome !== "invalid").toBe(when_paths.includes(path));
    }
  }
});

test("a bad trigger is an outcome, and a bad question is an error", async () => {
  const rouse = await startEngine();
  const ask = (fields) => rouse.call("test_trigger", fields);
  for (const against of [{ event: { type: "plugin.loaded" } }, { replay_days: 1 }]) {
    const when = ["kind == x", "duration_ms > soon"];
    expect(await ask({ on: type, when, ...against })).toMatchObject({ outcome: "invalid", stage: "when[1]" });
  }
  expect(await ask({ on: type, when: "duration_ms > 1", event: JSON.stringify(job("sweep")) })).toMatchObject({
    outcome: "no_match",
    path: "duration_ms",
    found: 1,
  });
  const { task_id } = await rouse.call("create_task", { prompt: "Work.", cron: "@daily" });
  for (const [fields, code, field] of [
    [{ replay_days: 1 }, "invalid", "task_id"],
    [{ task_id, replay_days: 1 }, "invalid", "task_id"],
    [{ on: type }, "invalid", "event"],
    [{ on: type, event: job("sweep"), replay_days: 1 }, "invalid", "event"],
    [{ on: type, event_id: "evt_1" }, "not_found", "event_id"],
    [{ on: type, when: Array(21).fill("kind exists"), replay_days: 1 }, "too_large", "when"],
  ]) {
    expect(await refusal(ask(fields))).toMatchObject({ code, field });
  }
});
