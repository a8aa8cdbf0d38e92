import { describe, expect, test } from "vitest";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { act, DAY, HOUR, holdModel, hourly, MINUTE, refusal } from "./support.ts";

const at = (time) => `2027-03-01T${time}:00.000Z`;

for (const database of databases) {
  describe.skipIf(database.skip)(`firing on ${database.kind}`, () => {
    test("a due time survives reads and edits, and fires before a change of timing", async () => {
      const rouse = await startEngine({ database });
      const [renamed, retimed] = [await hourly(rouse), await hourly(rouse)];
      await rouse.engine.stop();
      rouse.advance(HOUR);
      await rouse.call("list_tasks");
      expect((await act(rouse, "update", renamed, { title: "New" })).next_fire_at).toBe(at("10:00"));
      expect((await act(rouse, "update", retimed, { cron: "30 12 * * *" })).next_fire_at).toBe(at("12:30"));
      await rouse.restart();
      for (const task of [renamed, retimed]) {
        expect(await rouse.until(task, "succeeded")).toMatchObject([{ scheduled_for: at("09:00") }]);
      }
    });

    test("a fire that the database refuses does not hold up those due with it", async () => {
      const rouse = await startEngine({ database });
      const [before, refused, after] = [await hourly(rouse), await hourly(rouse), await hourly(rouse)];
      const { run_id } = await rouse.output(await act(rouse, "run", refused));
      const taken = { revision: 1, scheduled_for: Date.parse(at("09:00")) };
      await rouse.engine.core.store.write(({ db }) =>
        db.updateTable("runs").set(taken).where("id", "=", run_id).execute(),
      );
      rouse.advance(HOUR);
      for (const task of [before, after]) await rouse.until(task, "succeeded");
      expect((await act(rouse, "get", refused)).next_fire_at).toBe(at("09:00"));
    });

    test("a long run does not delay another task", async () => {
      const rouse = await startEngine({ database, script: ({ prompt }) => ({ hang: prompt === "Slow.", text: "Hi" }) });
      const slow = await rouse.fire({ prompt: "Slow." });
      await rouse.until(slow, "running");
      const other = await hourly(rouse, { cron: "5 8 * * *" });
      rouse.advance(5 * MINUTE);
      expect(await rouse.until(other, "succeeded")).toMatchObject([{ started_at: at("08:05") }]);
    });

    test("a time that passes during a restart runs once, late, unless the task says skip", async () => {
      const rouse = await startEngine({ database, at: "2027-03-01T09:59:30Z" });
      const late = await hourly(rouse);
      const strict = await hourly(rouse, { missed: "skip" });
      const inGrace = await hourly(rouse, { missed: "skip", cron: "30 0 * * * *" });
      const once = await hourly(rouse, { missed: "skip", cron: null, run_at: "10:00" });
      await rouse.stop();
      rouse.clock.advanceTo("2027-03-01T10:01:30Z");
      await rouse.start();
      expect(await rouse.until(late, "succeeded")).toMatchObject([{ scheduled_for: at("10:00") }]);
      expect(rouse.model.requests.find(({ briefing }) => briefing.includes(late.task_id)).briefing).toContain("late");
      await rouse.until(inGrace, "succeeded");
      for (const task of [strict, once]) {
        expect(await rouse.until(task, "skipped")).toMatchObject([{ skip_reason: "missed", missed_count: 1 }]);
      }
      expect((await act(rouse, "get", once)).status).toBe("completed");
    });

    test("after a jump of three days, each of twenty tasks has one counted skip and one run", async () => {
      const rouse = await startEngine({ database });
      const tasks = await Promise.all(Array.from({ length: 20 }, () => hourly(rouse)));
      rouse.advance(3 * DAY);
      for (const task of tasks) {
        expect(await rouse.until(task, "skipped", "succeeded")).toMatchObject([
          { skip_reason: "missed", missed_count: 71, scheduled_for: at("09:00") },
          { scheduled_for: "2027-03-04T08:00:00.000Z" },
        ]);
      }
    });

    test("nothing fires early, or twice when the clock goes back", async () => {
      const rouse = await startEngine({ database });
      const task = await hourly(rouse);
      const far = await hourly(rouse, { cron: null, run_at: "in 40 days" });
      rouse.advance(HOUR - 20);
      // Each of these runs shows that the scheduler has looked.
      await rouse.run();
      expect(await rouse.runs(task)).toEqual([]);
      rouse.advance(20);
      await rouse.until(task, "succeeded");
      rouse.clock.jump(-3 * HOUR);
      await act(rouse, "pause", task);
      await act(rouse, "resume", task);
      rouse.advance(3 * HOUR);
      await rouse.run();
      expect(await rouse.runs(task)).toHaveLength(1);
      expect(await rouse.runs(far)).toEqual([]);
      rouse.advance(40 * DAY - HOUR);
      await rouse.until(far, "succeeded");
    });

    test("five edits, a pause and a resume give one run, with the newest prompt", async () => {
      const rouse = await startEngine({ database });
      const task = await hourly(rouse);
      for (const n of [1, 2, 3, 4, 5]) await act(rouse, "update", task, { prompt: `v${n}`, cron: `${n} 9 * * *` });
      await act(rouse, "pause", task);
      await act(rouse, "resume", task);
      rouse.advance(2 * HOUR);
      expect(await rouse.until(task, "succeeded")).toMatchObject([{ scheduled_for: at("09:05") }]);
      expect(rouse.model.requests.map(({ prompt }) => prompt)).toEqual(["v5"]);
    });

    test("an unreadable task is disabled, says what to mend, and can be mended", async () => {
      const rouse = await startEngine({ database });
      const [sound, badCron, badZone] = [await hourly(rouse), await hourly(rouse), await hourly(rouse)];
      for (const [{ task_id }, damage] of [
        [badCron, { cron: "junk" }],
        [badZone, { timezone: "Mars/Olympus" }],
      ]) {
        await rouse.engine.core.store.write((tx) =>
          tx.db.updateTable("tasks").set(damage).where("id", "=", task_id).execute(),
        );
      }
      const zoneFault = { code: "invalid", field: "timezone" };
      expect(await refusal(act(rouse, "snooze", badZone, { until: "tomorrow 9am" }))).toMatchObject(zoneFault);
      rouse.advance(HOUR);
      await rouse.until(sound, "succeeded");
      const reasons = async () =>
        (await rouse.call("list_tasks", { status: "disabled" })).items.map((task) => task.disabled_reason);
      await expect.poll(reasons).toEqual([expect.stringContaining("Mars/Olympus"), expect.stringContaining("junk")]);

      expect(await refusal(act(rouse, "resume", badCron))).toMatchObject({ code: "invalid", field: "cron" });
      expect(await refusal(act(rouse, "resume", badZone))).toMatchObject(zoneFault);
      expect(await refusal(act(rouse, "update", badZone, { cron: "0 7 * * *" }))).toMatchObject(zoneFault);
      expect(await refusal(act(rouse, "update", badZone, { run_at: "11:00" }))).toMatchObject(zoneFault);
      await act(rouse, "update", badCron, { cron: "@hourly" });
      await act(rouse, "update", badZone, { timezone: "UTC" });
      for (const task of [badCron, badZone]) expect((await act(rouse, "resume", task)).next_fire_at).toBe(at("10:00"));
    });

    test.each([
      [undefined, ["running", "skipped", "skipped"], ["succeeded", "skipped", "skipped"]],
      ["queue", ["running", "queued", "queued"], ["succeeded", "succeeded", "succeeded"]],
      ["coalesce", ["running", "queued", "skipped"], ["succeeded", "succeeded", "skipped"]],
      ["replace", ["cancelled", "cancelled", "running"], ["cancelled", "cancelled", "succeeded"]],
      ["parallel", ["running", "running", "running"], ["succeeded", "succeeded", "succeeded"]],
    ])("three overlapping fires with mode %s", async (mode, during, after) => {
      const rouse = await startEngine({ database });
      const release = holdModel(rouse);
      const task = await hourly(rouse, { cron: "* * * * *", mode });
      for (const count of [1, 2, 3]) {
        rouse.advance(MINUTE);
        await expect.poll(() => rouse.runs(task)).toHaveLength(count);
        await expect.poll(() => rouse.model.requests).not.toEqual([]);
      }
      await rouse.until(task, ...during);
      release();
      const runs = await rouse.until(task, ...after);
      expect(runs.map((run) => run.skip_reason)).toEqual(after.map((end) => (end === "skipped" ? "overlap" : null)));
      if (mode !== "queue") return;
      const order = rouse.model.requests.map(({ briefing }) => /08:0\d/.exec(briefing)[0]);
      expect(order).toEqual(["08:01", "08:02", "08:03"]);
    });

    test("past 100 waiting runs, a fire is skipped", async () => {
      const rouse = await startEngine({ database });
      const task = await hourly(rouse, { mode: "queue" });
      await rouse.engine.stop();
      for (let n = 0; n <= 100; n++) expect((await act(rouse, "run", task)).status).toBe("queued");
      expect(await act(rouse, "run", task)).toMatchObject({ status: "skipped", skip_reason: "overlap" });
    });
  });
}

test("times are read, shown, fired and told to the model in the task's zone", async () => {
  const rouse = await startEngine({ args: { default_timezone: "Asia/Kolkata" } });
  expect(await hourly(rouse, { cron: null, run_at: "2027-07-01T09:00" })).toMatchObject({
    run_at: "2027-07-01T03:30:00.000Z",
    next_fires: ["2027-07-01T09:00:00+05:30"],
  });
  const task = await hourly(rouse, { cron: "0 1 * * *" });
  const moved = await act(rouse, "update", task, { timezone: "asia/shanghai" });
  expect(moved).toMatchObject({ timezone: "Asia/Shanghai", next_fire_at: at("17:00") });
  expect(moved.next_fires).toEqual([2, 3, 4].map((day) => `2027-03-0${day}T01:00:00+08:00`));
  rouse.advanceTo(moved.next_fire_at);
  await rouse.until(task, "succeeded");
  expect(rouse.model.requests[0].briefing).toContain("Scheduled for: Tuesday 2027-03-02 01:00");
});

test("a run_at long past is refused with the time now, and one just past runs", async () => {
  const rouse = await startEngine();
  const { message } = await refusal(rouse.fire({ run_at: "2026-03-01T08:00Z" }));
  expect(message).toMatch(/it is now .*2027.*08:00/);
  expect(await rouse.run({ run_at: "2027-03-01T07:59:55Z" })).toMatchObject({ status: "succeeded" });
});
