import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fireIfDue } from "../../src/engine/lifecycle/due.ts";
import { lockTaskRow } from "../../src/engine/tasks/task.ts";
import { parseCron } from "../../src/schedule/cron.ts";
import { isoInZone } from "../../src/schedule/zones.ts";
import { decided, emit, listen } from "../events/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { act, DAY, HOUR, holdModel, hourly, MINUTE, refusal } from "./support.ts";

const at = (time) => `2027-03-01T${time}:00.000Z`;
const TYPE = "kb.document_changed";
const hear = async (rouse) => (await decided(rouse, await emit(rouse, { type: TYPE, scope: "notes" }))).decisions[0];

for (const database of databases) {
  describe.skipIf(database.skip)(`bounds on ${database.kind}`, () => {
    test("max_runs leaves out skips and retries, outlasts deleted runs, and can be raised", async () => {
      const rouse = await startEngine({ database });
      const task = await hourly(rouse, { max_runs: 2, retries: 1, timeout_seconds: 21_600 });
      expect(task.next_fires).toHaveLength(2);
      const release = holdModel(rouse);
      rouse.advance(HOUR);
      await rouse.until(task, "running");
      await act(rouse, "run", task);
      release();
      const [first] = await rouse.until(task, "succeeded", "skipped");
      await rouse.call("delete_run", { run_id: first.run_id });
      rouse.model.script = () => ({ status: 400 });
      rouse.advance(HOUR);
      await rouse.until(task, "skipped", "failed", "queued");
      expect(await act(rouse, "get", task)).toMatchObject({ status: "completed", run_count: 2, next_fires: [] });
      rouse.model.script = () => ({ text: "Done." });
      rouse.advance(MINUTE);
      await rouse.until(task, "skipped", "failed", "succeeded");
      expect((await act(rouse, "update", task, { ends_at: "2028-01-01" })).status).toBe("completed");
      const raised = await act(rouse, "update", task, { max_runs: 3 });
      expect(raised).toMatchObject({ status: "active", run_count: 2, next_fires: ["2027-03-01T11:00:00+00:00"] });
      expect((await act(rouse, "update", task, { max_runs: 1 })).status).toBe("completed");
      expect((await act(rouse, "update", task, { clear: ["max_runs"] })).next_fires).toHaveLength(3);
    });

    test("an event task says why an event is out of bounds, and ends by itself with what it holds", async () => {
      const rouse = await startEngine({ database });
      const fields = {
        starts_at: "10:00",
        ends_at: "11:00",
        debounce_seconds: 7200,
        expect_success_within_seconds: 60,
      };
      const task = await listen(rouse, TYPE, fields);
      expect(task).toMatchObject({ next_fire_at: null, next_fires: [] });
      rouse.advance(HOUR);
      expect(await hear(rouse)).toMatchObject({ stage: "bounds", reason: expect.stringContaining("starts only") });
      expect((await act(rouse, "get", task)).health).toBe("ok");
      rouse.advance(HOUR);
      expect((await hear(rouse)).fired).toBe(true);
      rouse.advance(HOUR);
      await rouse.until(task, "succeeded");
      expect(await act(rouse, "get", task)).toMatchObject({ status: "completed", health: "ok" });
      expect(await hear(rouse)).toMatchObject({ stage: "bounds", reason: expect.stringContaining("ended at") });
      const change = { clear: ["ends_at", "debounce_seconds"], max_runs: 2, jitter_seconds: 60 };
      expect((await act(rouse, "update", task, change)).status).toBe("active");
      expect((await hear(rouse)).reason).toContain("jitter");
      rouse.advance(MINUTE);
      await rouse.until(task, "succeeded", "succeeded");
      expect(await hear(rouse)).toMatchObject({ stage: "bounds", reason: expect.stringContaining("max_runs") });
    });
  });
}

test("a quiet precheck uses up no run, and a burst of events cannot pass max_runs", async () => {
  const config = { access_profiles: { open: { allow: ["shell"], shell: { sandbox: "none" } } } };
  const rouse = await startEngine({ config });
  const quiet = await hourly(rouse, { max_runs: 1, precheck: "true", access_profile: "open" });
  rouse.advance(HOUR);
  await rouse.until(quiet, "skipped");
  expect(await act(rouse, "get", quiet)).toMatchObject({ status: "active", run_count: 0 });
  const task = await listen(rouse, TYPE, { max_runs: 2 });
  const release = holdModel(rouse);
  for (let count = 0; count < 3; count++) await hear(rouse);
  release();
  await rouse.until(task, "succeeded", "succeeded", "skipped");
  expect((await act(rouse, "get", task)).status).toBe("completed");
});

test("a reload neither resets nor revives a declared task, until its bound is raised", async () => {
  const declaring = (fields) => ({ tasks: { declared: [{ name: "a", prompt: "Work.", cron: "@hourly", ...fields }] } });
  const rouse = await startEngine({ config: declaring({ max_runs: 1 }) });
  const [task] = (await rouse.call("list_tasks")).items;
  rouse.advance(HOUR);
  await rouse.until(task, "succeeded");
  for (const [fields, status] of [
    [{ max_runs: 1, prompt: "Work harder." }, "completed"],
    [{ max_runs: 2 }, "active"],
    [{ ends_at: "2027-01-01" }, "completed"],
    [{ ends_at: "2027-03-01" }, "active"],
  ]) {
    await rouse.reload(declaring(fields));
    expect(await act(rouse, "get", task)).toMatchObject({ status, run_count: 1 });
  }
  expect((await refusal(rouse.reload(declaring({ ends_at: "in 2 days" })))).message).toContain("would move");
});

test("bounds that make no sense are refused, and a preview agrees with its task", async () => {
  const rouse = await startEngine({ config: { calendars: { off: { dates: ["2027-03-03"] } } } });
  for (const [fields, field, words] of [
    [{ ends_at: "2027-02-28" }, "ends_at", "in the past"],
    [{ ends_at: "08:30" }, "ends_at", "before its first fire"],
    [{ starts_at: "2027-05-02", ends_at: "2027-05-01" }, "ends_at", "before it starts"],
    [{ cron: null, run_at: "in 1h", max_runs: 2 }, "max_runs", "cron or on"],
    [{ skip_on: ["of"] }, "skip_on", "off"],
  ]) {
    expect(await refusal(hourly(rouse, fields))).toMatchObject({ field, message: expect.stringContaining(words) });
  }
  const timing = { cron: "0 9 * * *", timezone: "Asia/Tokyo", jitter_seconds: 600, skip_on: [" Off"], max_runs: 2 };
  const { task_id, next_fires } = await hourly(rouse, timing);
  expect(next_fires[0]).toMatch(/^2027-03-02T09:(?!00:00)(0\d:\d\d|10:00)\+09:00$/);
  const preview = await rouse.call("preview_schedule", { ...timing, task_id });
  expect(preview).toMatchObject({ next_local: next_fires, skipped: [false, true, false] });
  const every = await hourly(rouse, { cron: "@every 90m", starts_at: "10:10", ends_at: "11:40" });
  expect(every.next_fires.map((time) => time.slice(11, 16))).toEqual(["10:10", "11:40"]);
  expect((await refusal(act(rouse, "snooze", every, { until: "12:00" }))).message).toContain("ends on");
});

test("a snooze is shown, and undoing it brings back each kind of timing", async () => {
  const rouse = await startEngine();
  const every = await hourly(rouse, { cron: "@every 90m" });
  const once = await hourly(rouse, { cron: null, run_at: "09:15" });
  const event = await listen(rouse, TYPE);
  for (const task of [every, once, event]) {
    await act(rouse, "snooze", task, { until: "12:00" });
    expect((await act(rouse, "snooze", task, { until: "13:10" })).snoozed_until).toBe(at("13:10"));
  }
  await hear(rouse);
  rouse.advance(HOUR);
  for (const task of [every, once, every]) {
    const { next_fires, run_at } = task;
    expect(await act(rouse, "unsnooze", task)).toMatchObject({ snoozed_until: null, next_fires, run_at });
  }
  await act(rouse, "unsnooze", event);
  await rouse.until(event, "succeeded");
});

test("with jitter, bounds and days off, every fire is accounted for across clock changes, downtime and a snooze", async () => {
  const off = ["2027-03-28", "2027-10-31"];
  const rouse = await startEngine({ config: { calendars: { off: { dates: off } } } });
  // The test plays the scheduler, so that it chooses when the server is down.
  await rouse.engine.stop();
  const { core } = rouse.engine;
  const cases = fc.record({
    day: fc.constantFrom("2027-03-26", "2027-10-29"),
    cron: fc.constantFrom("30 2 * * *", "*/20 * * * *", "55 23,1 * * *", "@every 7h"),
    jitter_seconds: fc.constantFrom(0, 600, 86_400),
    startsIn: fc.integer({ min: 1, max: 1200 }),
    lasts: fc.integer({ min: 3000, max: 5000 }),
    steps: fc.array(fc.integer({ min: 1, max: 1500 }), { minLength: 2, maxLength: 8 }),
    snooze: fc.option(fc.integer({ min: 1, max: 600 })),
  });
  const holds = async ({ day, cron, jitter_seconds, startsIn, lasts, steps, snooze }) => {
    rouse.clock.jump(Date.parse(day) - rouse.clock.now());
    const [zone, starts] = ["Europe/Berlin", rouse.clock.now() + startsIn * MINUTE];
    const ends = starts + lasts * MINUTE;
    const [starts_at, ends_at] = [starts, ends].map((time) => new Date(time).toISOString());
    const fields = { cron, timezone: zone, jitter_seconds, starts_at, ends_at, skip_on: ["off"], mode: "parallel" };
    const task = await hourly(rouse, fields);
    const { next } = parseCron(cron);
    const delay = Date.parse(task.next_fire_at) - next(starts - 1, zone, starts);
    expect(delay >= 0 && delay <= jitter_seconds * 1000).toBe(true);
    const firesAfter = (time, anchor) => {
      const own = next(time, zone, anchor);
      return own + delay > ends ? [] : [own + delay, ...firesAfter(own, anchor)];
    };
    let expected = firesAfter(starts - 1, starts);
    for (const [index, minutes] of [...steps, (5 * DAY) / MINUTE].entries()) {
      rouse.clock.jump(minutes * MINUTE);
      await core.store.write(async (tx) => fireIfDue(core, tx, await lockTaskRow(tx, task.task_id)));
      const until = expected.find((time) => time > rouse.clock.now()) + snooze * MINUTE;
      if (index > 0 || !snooze || !(until <= ends)) continue;
      await act(rouse, "snooze", task, { until: new Date(until).toISOString() });
      expected = [...expected.filter((time) => time <= rouse.clock.now()), until, ...firesAfter(until, until)];
    }
    for (const { scheduled_for, missed_count, skip_reason } of await rouse.runs(task)) {
      const [time] = expected.splice(0, missed_count ?? 1);
      expect(Date.parse(scheduled_for)).toBe(time);
      if (!missed_count) expect(skip_reason).toBe(off.includes(isoInZone(time, zone).slice(0, 10)) ? "calendar" : null);
    }
    expect(expected).toEqual([]);
    expect(await act(rouse, "get", task)).toMatchObject({ status: "completed", snoozed_until: null });
  };
  await fc.assert(fc.asyncProperty(cases, holds), { seed: 19, numRuns: 30 });
});

test("undoing a snooze brings back a fire that waits for its jitter", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse, { cron: "0 9 * * *", jitter_seconds: 36_000 });
  rouse.clock.jump(Date.parse(task.next_fire_at) - 500 - rouse.clock.now());
  await act(rouse, "snooze", task, { until: "in 3 days" });
  expect((await act(rouse, "unsnooze", task)).next_fire_at).toBe(task.next_fire_at);
});
