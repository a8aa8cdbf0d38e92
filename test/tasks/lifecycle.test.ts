import { describe, expect, test } from "vitest";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { act, DAY, HOUR, holdModel, hourly, refusal } from "./support.ts";

const DECLARED = { name: "nightly", cron: "@daily", prompt: "Work." };

for (const database of databases) {
  describe.skipIf(database.skip)(`changing tasks on ${database.kind}`, () => {
    test.each([
      ["pause", {}, ["succeeded", "skipped"], { status: "paused", last_run: { skip_reason: "paused" } }, ["Work."]],
      ["cancel", {}, ["cancelled", "cancelled"], { status: "cancelled", next_fires: [] }, ["Work."]],
      ["update", { prompt: "New." }, ["succeeded", "succeeded"], { prompt: "New." }, ["Work.", "New."]],
    ])("%s during a run, with another waiting, stands", async (verb, fields, statuses, after, prompts) => {
      const rouse = await startEngine({ database });
      const release = holdModel(rouse);
      const task = await hourly(rouse, { mode: "queue" });
      await act(rouse, "run", task);
      await act(rouse, "run", task);
      await expect.poll(() => rouse.model.requests).toHaveLength(1);
      await act(rouse, verb, task, fields);
      release();
      await rouse.until(task, ...statuses);
      expect(await act(rouse, "get", task)).toMatchObject(after);
      expect(rouse.model.requests.map(({ prompt }) => prompt)).toEqual(prompts);
    });

    test("resuming makes up no cron time, but fires a one-off whose time has passed", async () => {
      const rouse = await startEngine({ database });
      const nightly = await hourly(rouse, { cron: "0 2 * * *" });
      const once = await hourly(rouse, { cron: null, run_at: "in 1h", missed: "skip" });
      for (const task of [nightly, once, once]) expect((await act(rouse, "pause", task)).next_fire_at).toBeNull();
      rouse.advance(2 * DAY + 11 * HOUR);
      for (const task of [nightly, nightly, once]) await act(rouse, "resume", task);
      await rouse.until(once, "succeeded");
      expect(await act(rouse, "get", nightly)).toMatchObject({
        next_fire_at: "2027-03-04T02:00:00.000Z",
        last_run: null,
      });
    });

    test("pausing a completed one-off skips its waiting run, and no resume fires it again", async () => {
      const rouse = await startEngine({ database });
      const release = holdModel(rouse);
      const task = await rouse.fire();
      await expect.poll(() => rouse.model.requests).toHaveLength(1);
      await act(rouse, "run", task);
      for (const verb of ["pause", "resume"]) {
        expect(await act(rouse, verb, task)).toMatchObject({ status: "completed", next_fire_at: null });
      }
      release();
      await rouse.until(task, "succeeded", "skipped");
    });

    test("lists are narrowed to an id's start, within the caller's own", async () => {
      const rouse = await startEngine({ database });
      const [run] = [await rouse.run(), await rouse.run()];
      const other = await rouse.addUser("other");
      for (const [list, field] of [
        ["list_tasks", "task_id"],
        ["list_task_runs", "run_id"],
        ["list_conversations", "conversation_id"],
        ["admin_list_tasks", "task_id"],
        ["admin_list_runs", "run_id"],
      ]) {
        const id_prefix = run[field].slice(0, -8).toUpperCase();
        expect((await rouse.call(list, { id_prefix })).items).toMatchObject([{ [field]: run[field] }]);
        if (!list.startsWith("admin")) expect((await rouse.call(list, { id_prefix }, other)).items).toEqual([]);
      }
      expect((await refusal(rouse.call("list_tasks", { id_prefix: "task_%" }))).field).toBe("id_prefix");
    });

    test("failures in a row disable a task; a success or a resume starts the count again", async () => {
      const rouse = await startEngine({ database, config: { tasks: { auto_disable_after: 2 } } });
      const task = await hourly(rouse);
      async function after(reply) {
        rouse.model.script = () => reply;
        const run = await act(rouse, "run", task);
        if (reply.hang) await rouse.call("cancel_run", { run_id: run.run_id });
        await rouse.output(run);
        const { status, consecutive_failures } = await act(rouse, "get", task);
        return [status, consecutive_failures];
      }
      expect(await after({ status: 403 })).toEqual(["active", 1]);
      expect(await after({ text: "Fine." })).toEqual(["active", 0]);
      expect(await after({ status: 403 })).toEqual(["active", 1]);
      expect(await after({ hang: true })).toEqual(["active", 1]);
      expect(await after({ status: 403 })).toEqual(["disabled", 2]);
      expect((await act(rouse, "get", task)).disabled_reason).toContain("2 runs in a row");
      const resumed = await act(rouse, "resume", task);
      expect(resumed).toMatchObject({ status: "active", consecutive_failures: 0, disabled_reason: null });
    });

    test("a list is filtered by kind, and by part of the title in any letter case, with no wildcards", async () => {
      const rouse = await startEngine({ database, config: { tasks: { declared: [DECLARED] } } });
      const titles = ["Größe der Äpfel", "ΟΔΟΣΤΡΩΜΑ", "100% sure!", "snake_case", "back\\slash"];
      for (const title of titles) await hourly(rouse, { title });
      const once = await rouse.call("create_task", { prompt: "Count the Äpfel.", run_at: "in 2h" });
      const found = async (input, caller = undefined) =>
        (await rouse.call("list_tasks", input, caller)).items.map(({ title }) => title);
      for (const [index, search] of [" GRÖSSE  der a\u0308", "οδος", "%", "_", "\\"].entries()) {
        expect(await found({ search })).toEqual([titles[index]]);
      }
      expect(await found({ search: "E!" })).toEqual(["100% sure!"]);
      expect(await found({ search: "NIGHTLY" })).toEqual(["nightly"]);
      expect(await found({ search: "äpfel" })).toEqual([once.title, titles[0]]);
      expect(await found({ search: "äpfel", kind: "cron", status: "active" })).toEqual([titles[0]]);
      expect(await found({ search: "äpfel" }, await rouse.addUser("other", true))).toEqual([]);
      await act(rouse, "update", once, { title: "Pears" });
      expect(await found({ search: "äpfel", kind: "once" })).toEqual([]);
      expect(await found({ search: "pears" })).toEqual(["Pears"]);
    });

    test("lists are paged newest first, and another user's task is not found", async () => {
      const rouse = await startEngine({ database });
      const other = await rouse.addUser("other", true);
      const task = await hourly(rouse, { title: "a" });
      for (const title of ["b", "c"]) await hourly(rouse, { title });
      const first = await rouse.call("list_tasks", { limit: 2 });
      await hourly(rouse, { title: "d" });
      const second = await rouse.call("list_tasks", { limit: 2, cursor: first.next_cursor });
      expect([...first.items, ...second.items].map(({ title }) => title)).toEqual(["c", "b", "a"]);
      expect(second.next_cursor).toBeNull();

      expect((await rouse.call("list_tasks", {}, other)).items).toEqual([]);
      for (const verb of ["get", "update", "pause", "resume", "cancel", "snooze", "run"]) {
        const fields = verb === "snooze" ? { until: "in 2h" } : {};
        expect((await refusal(act(rouse, verb, task, fields, other))).code).toBe("not_found");
      }
      expect((await refusal(rouse.runs(task, other))).code).toBe("not_found");
      expect(task).toMatchObject(await act(rouse, "get", task));
    });

    test("a request that was under way when its user was disabled starts nothing", async () => {
      const rouse = await startEngine({ database });
      const user = await rouse.addUser("leaver");
      const task = await hourly(rouse, {}, user);
      await rouse.call("disable_user", { user_id: "leaver" });
      for (const verb of ["resume", "run"]) {
        expect((await refusal(act(rouse, verb, task, {}, user))).code).toBe("forbidden");
      }
    });

    test("odd characters in a prompt, title or id break nothing", async () => {
      const rouse = await startEngine({ database });
      const task = await hourly(rouse, { prompt: "a\u0000b '; \ud800", title: "one\r\ntwo\u001b" });
      expect(task.title).toBe("one two");
      expect((await act(rouse, "update", task, { prompt: "a\u0000b '; \ud800" })).changed).toEqual({});
      expect((await hourly(rouse, { title: "\u0007" })).title).toBe("Work.");
      expect((await refusal(act(rouse, "get", { task_id: "a\u0000" }))).code).toBe("not_found");
    });
  });
}

test("an update reports what changed, null clears a limit, and the kind can change", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse, { timeout_seconds: 60, token_budget: 5000 });
  expect((await act(rouse, "update", task, { timeout_seconds: null, token_budget: "" })).changed).toEqual({
    timeout_seconds: { old: 60, new: null },
  });
  const once = await act(rouse, "update", task, { run_at: "now" });
  expect(once).toMatchObject({ kind: "once", cron: null, mode: "queue", token_budget: 5000 });
  await rouse.until(task, "succeeded");
  const revived = await act(rouse, "update", task, { run_at: "in 1h" });
  expect(revived.changed.status).toEqual({ old: "completed", new: "active" });
  rouse.advance(HOUR);
  await rouse.until(task, "succeeded", "succeeded");
});

test("sending a task's own timing back with an edit is no change of timing", async () => {
  const rouse = await startEngine();
  const once = await act(rouse, "get", await rouse.run());
  const cron = await hourly(rouse, { cron: "0 9,10 * * *" });
  const snoozed = await act(rouse, "snooze", cron, { until: "in 2 days" });
  await rouse.restart({ config: { tasks: { min_interval_seconds: 7200 } } });
  for (const wait of [5000, HOUR]) {
    rouse.advance(wait);
    for (const task of [once, snoozed]) {
      const { run_at, cron, timezone, status, next_fire_at } = task;
      const saved = await act(rouse, "update", task, { title: "New", run_at, cron, timezone });
      expect(saved).toMatchObject({ title: "New", status, next_fire_at });
    }
  }
});

test("a snooze only delays, and the schedule goes on from it", async () => {
  const rouse = await startEngine();
  const times = ({ next_fires }) => next_fires.map((time) => time.slice(11, 16));
  const [task, every] = [await hourly(rouse), await hourly(rouse, { cron: "@every 90m" })];
  expect(await refusal(act(rouse, "snooze", task, { until: "in 5m" }))).toMatchObject({ field: "until" });
  expect(times(await act(rouse, "snooze", task, { until: "11:20" }))).toEqual(["11:20", "12:00", "13:00"]);
  expect(times(await act(rouse, "snooze", every, { until: "11:20" }))).toEqual(["11:20", "12:50", "14:20"]);
  await act(rouse, "pause", task);
  expect((await refusal(act(rouse, "snooze", task, { until: "15:00" }))).code).toBe("conflict");
  await act(rouse, "resume", task);
  rouse.advanceTo("2027-03-01T11:20:00Z");
  expect(await rouse.until(task, "succeeded")).toMatchObject([{ scheduled_for: "2027-03-01T11:20:00.000Z" }]);
});

test("any task runs by hand with its schedule untouched, until it is cancelled for good", async () => {
  const rouse = await startEngine();
  const task = await hourly(rouse);
  await act(rouse, "pause", task);
  expect(await rouse.output(await act(rouse, "run", task))).toMatchObject({ status: "succeeded", fired_by: "manual" });
  expect((await act(rouse, "resume", task)).next_fire_at).toBe(task.next_fire_at);
  expect(await act(rouse, "cancel", task)).toEqual(await act(rouse, "cancel", task));
  for (const verb of ["update", "pause", "resume", "snooze", "run"]) {
    const fields = verb === "snooze" ? { until: "in 2h" } : {};
    expect((await refusal(act(rouse, verb, task, fields))).code).toBe("conflict");
  }
  expect(await rouse.runs(task)).toHaveLength(1);
});
