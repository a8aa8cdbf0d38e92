import { describe, expect, test } from "vitest";
import { HOUR, SECOND } from "../../src/base/clock.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { act, decisionsOn, emit, gate, listen, record, settled } from "./support.ts";

const numbered = { bind: { n: "duration_ms" }, prompt: "Number {{n}}." };
const nextFire = async (rouse, task) => (await act(rouse, "get", task)).next_fire_at;

for (const database of databases) {
  describe.skipIf(database.skip)(`held matches, on ${database.kind}`, () => {
    test("a debounce waits for quiet in each subject, across a restart, and fires with the newest event", async () => {
      const rouse = await startEngine({ database });
      const task = await listen(rouse, { ...numbered, debounce_seconds: 30 });
      const ids = [await emit(rouse, { n: 1 })];
      const other = await emit(rouse, { scope: "demo-other" });
      rouse.advance(20 * SECOND);
      ids.push(await emit(rouse, { n: 2 }));
      expect(await decisionsOn(rouse, ids[0])).toMatchObject([{ fired: 1, run_id: null }]);
      await rouse.restart();
      rouse.advance(10 * SECOND);
      expect(await rouse.until(task, "succeeded")).toMatchObject([{ event_ids: [other] }]);
      expect(await nextFire(rouse, task)).toBe("2027-03-01T08:00:50.000Z");
      await rouse.stop();
      rouse.clock.advance(HOUR);
      await rouse.start();
      const [, run] = await rouse.until(task, "succeeded", "succeeded");
      expect(run.event_ids).toEqual(ids);
      expect((await rouse.output(run)).prompt).toContain("Number 2.");
      for (const id of ids) expect(await decisionsOn(rouse, id)).toMatchObject([{ run_id: run.run_id }]);
      expect(await act(rouse, "get", task)).toMatchObject({ status: "active", next_fire_at: null });
    });

    test("events that never pause fire after ten debounces", async () => {
      const rouse = await startEngine({ database });
      const task = await listen(rouse, { debounce_seconds: 10 });
      const ids = [];
      for (let second = 0; second < 100; second += 9) {
        if (second > 0) rouse.advance(9 * SECOND);
        ids.push(await emit(rouse));
      }
      expect(await nextFire(rouse, task)).toBe("2027-03-01T08:01:40.000Z");
      rouse.advance(SECOND);
      expect(await rouse.until(task, "succeeded")).toMatchObject([{ event_ids: ids }]);
    });

    test("a run lists the newest 100 events that were held for it or joined it, and counts them all", async () => {
      const { open, script } = gate();
      const rouse = await startEngine({ database, script });
      const joining = await listen(rouse, { mode: "coalesce" });
      await emit(rouse);
      await rouse.until(joining, "running");
      const debounced = await listen(rouse, { debounce_seconds: 30 });
      const ids = [];
      for (let n = 0; n < 103; n++) ids.push(await record(rouse));
      await settled(rouse);
      rouse.advance(30 * SECOND);
      const all = { event_ids: ids.slice(3), event_count: 103 };
      const [held] = await rouse.until(debounced, "running");
      expect(held).toMatchObject(all);
      expect(await rouse.runs(joining)).toMatchObject([{ event_count: 1 }, all]);
      expect((await decisionsOn(rouse, ids[0])).map(({ run_id }) => run_id)).toContain(held.run_id);

      // A hold that joins a waiting run brings its whole count.
      await act(rouse, "snooze", joining, { until: "in 1m" });
      for (let n = 0; n < 102; n++) ids.push(await record(rouse));
      await settled(rouse);
      rouse.advance(60 * SECOND);
      await expect
        .poll(() => rouse.runs(joining))
        .toMatchObject([{}, { event_ids: ids.slice(-100), event_count: 205 }]);
      open();
    });

    test("a snooze outlasts a pause, and fires once for each subject", async () => {
      const rouse = await startEngine({ database });
      const task = await listen(rouse);
      await act(rouse, "snooze", task, { until: "in 1h" });
      await expect(act(rouse, "snooze", task, { until: "in 5m" })).rejects.toThrow("only delays");
      await act(rouse, "pause", task);
      expect(await decisionsOn(rouse, await emit(rouse))).toMatchObject([{ fired: 0, stage: "paused" }]);
      expect((await act(rouse, "resume", task)).next_fire_at).toBe("2027-03-01T09:00:00.000Z");
      const ids = [await emit(rouse), await emit(rouse)];
      rouse.advance(SECOND);
      const other = await emit(rouse, { scope: "demo-other" });
      expect(await rouse.runs(task)).toEqual([]);
      rouse.advance(HOUR);
      const runs = await rouse.until(task, "succeeded", "succeeded");
      expect(runs.map((run) => run.event_ids)).toEqual([ids, [other]]);
      await emit(rouse);
      await rouse.until(task, "succeeded", "succeeded", "succeeded");
    });

    test("whatever stops a task listening accounts for its held matches as a skip", async () => {
      const rouse = await startEngine({ database });
      const stops = [["pause"], ["cancel"], ["update", { cron: "@yearly" }], ["update", { on: "job.failed" }], []];
      const tasks = [];
      for (const _ of stops) tasks.push(await listen(rouse, { debounce_seconds: 30 }));
      const ids = [await emit(rouse), await emit(rouse)];
      for (const [index, [verb, fields]] of stops.entries()) if (verb) await act(rouse, verb, tasks[index], fields);
      await rouse.restart({ args: { allow_cron: false } });
      rouse.advance(HOUR);
      const runs = [];
      for (const task of tasks) runs.push(...(await rouse.until(task, "skipped")));
      for (const run of runs) expect(run).toMatchObject({ fired_by: "event", skip_reason: "paused", event_ids: ids });
      const decided = (await decisionsOn(rouse, ids[0])).map((decision) => decision.run_id);
      expect(decided.sort()).toEqual(runs.map((run) => run.run_id).sort());
    });
  });
}
