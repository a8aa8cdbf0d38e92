import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { recordEvent } from "../../src/engine/events/record.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";
import { openEngine } from "../../src/rouse.ts";
import { databases, postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { act, decisionsOn, demoEvent, emit, gate, listen, record, settled } from "./support.ts";

const stoppedAt = (rouse, stage) => rouse.db.selectFrom("decisions").selectAll().where("stage", "=", stage).execute();

for (const database of databases) {
  describe.skipIf(database.skip)(`firing on events, on ${database.kind}`, () => {
    test("B runs with A's answer, which another user's task never hears of", async () => {
      const rouse = await startEngine({ database, script: () => ({ text: "Forty-two." }) });
      const other = await rouse.addUser("other");
      const a = await rouse.call("create_task", { prompt: "Count.", cron: "@yearly" });
      const fields = { on: "task.run_succeeded", scope: a.task_id, bind: { a: "answer" }, prompt: "Check {{a}}" };
      const b = await listen(rouse, fields);
      const foreign = await listen(rouse, fields, other);
      await act(rouse, "run", a);
      const [run] = await rouse.until(b, "succeeded");
      expect(run).toMatchObject({ fired_by: "event", event_ids: [expect.stringMatching(/^evt_/)] });
      expect((await rouse.output(run)).prompt).toContain("Forty-two.");
      await settled(rouse);
      const [event_id] = run.event_ids;
      const decisions = await decisionsOn(rouse, event_id);
      expect(decisions.find((one) => one.task_id === b.task_id)).toMatchObject({ fired: 1, run_id: run.run_id });
      expect(decisions).toHaveLength(1);
      const why = { task_id: foreign.task_id, fired: false, stage: "scope", reason: expect.stringMatching(/another/) };
      expect((await rouse.call("list_events", { event_id }, other)).items).toMatchObject([{ decisions: [why] }]);
      await expect(rouse.call("run_task", { task_id: foreign.task_id, event_id }, other)).rejects.toThrow("another");
    });

    test("an event that only other users' tasks listen to leaves nothing to decide", async () => {
      const rouse = await startEngine({ database });
      const other = await rouse.addUser("other");
      await listen(rouse, {}, other);
      await rouse.engine.stop();
      await record(rouse, { ownerId: rouse.engine.admin.userId });
      expect(await rouse.db.selectFrom("undecided").selectAll().execute()).toEqual([]);
      await record(rouse);
      expect(await rouse.db.selectFrom("undecided").selectAll().execute()).toHaveLength(1);
    });

    test("tasks that fire on any success, or on each other, are stopped by provenance", async () => {
      const rouse = await startEngine({ database });
      const a = await listen(rouse, { on: "task.run_succeeded", scope: "*" });
      const b = await listen(rouse, { on: "task.run_succeeded", scope: a.task_id });
      await act(rouse, "run", a);
      // A on its own success, and A on B's.
      await expect.poll(() => stoppedAt(rouse, "provenance")).toHaveLength(2);
      await settled(rouse);
      await rouse.until(a, "succeeded");
      await rouse.until(b, "succeeded");
      for (const { reason } of await stoppedAt(rouse, "provenance")) expect(reason).toContain("loop");
    });

    test("tasks that each create a listener end at the chain's limit", async () => {
      const args = { prompt: "Again.", on: "job.completed", scope: "demo" };
      const rouse = await startEngine({
        database,
        config: { tasks: { max_chain_depth: 2 } },
        script: ({ step }) => (step === 0 ? { calls: [{ name: "create_task", args }] } : { text: "Done." }),
      });
      const first = await listen(rouse);
      await emit(rouse);
      await rouse.until(first, "succeeded");
      await act(rouse, "cancel", first);
      await emit(rouse);
      const [second] = (await rouse.call("list_tasks", { status: "active" })).items;
      const [run] = await rouse.until(second, "succeeded");
      expect((await rouse.output(run)).turn_summary.tools[0].errors[0]).toContain("max_chain_depth");
    });

    test("events wait through a stop, and fire in order; earlier ones and duplicates fire nothing", async () => {
      const rouse = await startEngine({ database, config: { tasks: { max_event_runs_per_hour: 1 } } });
      await settled(rouse);
      const early = await record(rouse);
      const task = await listen(rouse, { mode: "parallel" });
      await rouse.engine.stop();
      const ids = [];
      for (let n = 0; n < 55; n++) ids.push(await record(rouse, { dedupeKey: `key ${n}` }));
      expect(await record(rouse, { dedupeKey: "key 0" })).toBeUndefined();
      expect(await rouse.runs(task)).toEqual([]);
      await rouse.restart();
      await settled(rouse);
      expect((await rouse.runs(task)).flatMap((run) => run.event_ids)).toEqual(ids);
      expect(await decisionsOn(rouse, early)).toEqual([]);
    });

    test("a change comes after the events that the task has already heard", async () => {
      const rouse = await startEngine({ database });
      const task = await listen(rouse);
      await rouse.engine.stop();
      const id = await record(rouse);
      await act(rouse, "update", task, { cron: "@daily" });
      expect(await rouse.runs(task)).toMatchObject([{ event_ids: [id], skip_reason: "paused" }]);
    });

    test("overlap is judged for each subject", async () => {
      const { open, script } = gate();
      const rouse = await startEngine({ database, script, config: { jobs: { concurrency: 20 } } });
      const tasks = {};
      for (const mode of ["skip", "queue", "coalesce", "replace", "parallel"]) {
        tasks[mode] = await listen(rouse, { mode, bind: { n: "duration_ms" }, prompt: "Number {{n}}." });
      }
      await emit(rouse, { n: 1 });
      await emit(rouse, { scope: "demo-other" });
      await expect.poll(() => rouse.model.requests).toHaveLength(10);
      const later = [await emit(rouse, { n: 2 }), await emit(rouse, { n: 3 })];
      await rouse.until(tasks.skip, "running", "running", "skipped", "skipped");
      await rouse.until(tasks.queue, "running", "running", "queued", "queued");
      await rouse.until(tasks.replace, "cancelled", "running", "cancelled", "running");
      await rouse.until(tasks.parallel, "running", "running", "running", "running");
      const [first, , joined] = await rouse.until(tasks.coalesce, "running", "running", "queued");
      expect(joined.event_ids).toEqual(later);
      await rouse.call("cancel_run", { run_id: first.run_id });
      await rouse.until(tasks.coalesce, "cancelled", "running", "running");
      open();
      expect((await rouse.output(joined)).prompt).toContain("Number 3.");
      await rouse.until(tasks.queue, "succeeded", "succeeded", "succeeded", "succeeded");
    });

    test("past the hourly limit a match is skipped, and replaces nothing", async () => {
      const config = { tasks: { max_event_runs_per_hour: 1 }, jobs: { timeout_seconds: 7200 } };
      const args = { stale_run_threshold_seconds: 7200 };
      const rouse = await startEngine({ database, config, args, script: () => ({ hang: true }) });
      const task = await listen(rouse, { mode: "replace" });
      await emit(rouse);
      rouse.advance(HOUR / 2);
      const refused = await emit(rouse);
      const [, skipped] = await rouse.until(task, "running", "skipped");
      expect(skipped.skip_reason).toBe("rate_limit");
      expect(await decisionsOn(rouse, refused)).toMatchObject([{ run_id: skipped.run_id }]);
      rouse.advance(HOUR / 2);
      await emit(rouse);
      await rouse.until(task, "cancelled", "skipped", "running");
    });

    test("old events go with their decisions, unless pending, held or needed by an unfinished run", async () => {
      const rouse = await startEngine({ database, script: () => ({ hang: true }) });
      const held = await listen(rouse, { scope: "held" });
      await act(rouse, "snooze", held, { until: "in 200 days" });
      const task = await listen(rouse);
      const [unmatched, rehearsed] = [await emit(rouse, { scope: "x" }), await emit(rouse, { scope: "y" })];
      const kept = [rehearsed, await emit(rouse), await emit(rouse, { scope: "held" })];
      await act(rouse, "run", task, { event_id: rehearsed });
      await rouse.until(task, "running", "running");
      const stopped = rouse.engine.stop();
      rouse.clock.fire(10_000);
      await stopped;
      kept.push(await record(rouse));
      rouse.clock.jump(91 * DAY);
      await sweep(rouse.engine.core);
      expect(await rouse.db.selectFrom("events").select("id").orderBy("seq").execute()).toEqual(
        kept.map((id) => ({ id })),
      );
      expect(await decisionsOn(rouse, unmatched)).toEqual([]);
    });

    test("a task that cannot be read is disabled, and the others fire", async () => {
      const rouse = await startEngine({ database });
      const [damaged, sound] = [await listen(rouse), await listen(rouse)];
      await rouse.engine.core.store.write(({ db }) =>
        db.updateTable("tasks").set({ when_clauses: "[" }).where("id", "=", damaged.task_id).execute(),
      );
      await emit(rouse);
      await rouse.until(sound, "succeeded");
      expect((await act(rouse, "get", damaged)).disabled_reason).toContain("cannot be read");
      expect((await act(rouse, "update", damaged, { clear: "when" })).description).toBe("On job.completed in demo*");
    });
  });
}

test.skipIf(postgres.skip)("two machines decide each event once, and in order", async () => {
  const rouse = await startEngine({ database: postgres, config: { tasks: { max_event_runs_per_hour: 2 } } });
  const { config } = rouse.engine.core;
  const second = await openEngine({ config, home: scratchFolder(), clock: rouse.clock, logLevel: "silent" });
  onTestFinished(() => second.close());
  await second.start();
  const tasks = [await listen(rouse), await listen(rouse), await listen(rouse)];
  const ids = await second.core.store.write(async (tx) => {
    const recorded = [];
    for (let n = 0; n < 20; n++) recorded.push(await recordEvent(second.core, tx, demoEvent()));
    return recorded;
  });
  for (let n = 0; n < 10; n++) ids.push(await record(n % 2 ? rouse : { engine: second }));
  await settled(rouse);
  for (const task of tasks) {
    const runs = await rouse.until(task, "succeeded", "succeeded", ...Array(28).fill("skipped"));
    expect(runs.flatMap((run) => run.event_ids)).toEqual(ids);
  }
});

test("a start and its sweep are events, and one that no task listens to queues nothing", async () => {
  const rouse = await startEngine();
  await expect
    .poll(() => rouse.db.selectFrom("events").selectAll().where("scope", "=", "sweep").execute())
    .toHaveLength(1);
  const swept = await listen(rouse, { scope: "sweep" });
  const loaded = await listen(rouse, { on: "plugin.loaded", scope: "rouse/task-tools" });
  await rouse.restart();
  await rouse.until(swept, "succeeded");
  await rouse.until(loaded, "succeeded");
  await rouse.engine.stop();
  const id = await record(rouse, { type: "job.failed" });
  expect(await rouse.db.selectFrom("jobs").selectAll().where("subject", "=", id).execute()).toEqual([]);
});

test("a sweep that keeps failing is one job.failed", async () => {
  const rouse = await startEngine({ args: { retention_sweep_interval_seconds: 60 } });
  const task = await listen(rouse, { on: "job.failed", scope: "sweep" });
  await expect.poll(() => rouse.clock.timers).toContain(60_000);
  await rouse.engine.core.store.write(({ db }) => db.schema.dropTable("schedulings").execute());
  for (const pause of [60_000, 1000, 1000]) {
    rouse.clock.fire(pause);
    await expect.poll(() => rouse.clock.timers).toContain(1000);
  }
  await settled(rouse);
  await rouse.until(task, "succeeded");
});
