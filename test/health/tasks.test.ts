import { describe, expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/base/clock.ts";
import { createMetrics } from "../../src/engine/admin/metrics.ts";
import { databases } from "../support/databases.ts";
import { addMachine, startWatched, YEARLY } from "./support.ts";

const HOURLY = { expect_success_within_seconds: 3600 };
const access_profiles = { careful: { ask: ["write_file"] }, open: { allow: ["shell"], shell: { sandbox: "none" } } };

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("silence is told once, by any machine and across a restart, and so is the recovery", async () => {
      const { rouse, hook, create, run, health, told, pass } = await startWatched({ database });
      await addMachine(rouse);
      const task = await create({ title: "Digest", ...HOURLY });
      const listener = await rouse.call("create_task", { prompt: "Look.", on: "task.overdue", scope: task.task_id });
      await pass(50 * MINUTE);
      await run(task);
      await pass(59 * MINUTE);
      expect(await health(task)).toBe("ok");

      await pass(MINUTE);
      expect(await health(task)).toBe("overdue");
      await rouse.until(listener, "succeeded");
      await expect
        .poll(() => hook.requests.find(({ json }) => json.type === "overdue")?.json.data)
        .toMatchObject({
          heading: "Overdue: Digest",
          text: "It has had no success for 1h, and one is expected within 1h. It has not fired meanwhile.",
        });
      await rouse.restart();
      await pass(5 * HOUR);
      expect(await told("overdue")).toEqual(["hook"]);
      expect((await rouse.call("get_overview")).unhealthy_tasks).toMatchObject({
        total: 1,
        items: [{ title: "Digest" }],
      });

      await run(task);
      await run(task);
      expect([await health(task), await told("recovered")]).toEqual(["ok", ["hook"]]);
      // Time with no server up counts, and the watch needs no waking.
      await rouse.stop();
      rouse.clock.advance(2 * HOUR);
      await rouse.start();
      await expect.poll(() => told("overdue")).toHaveLength(2);
      await rouse.until(listener, "succeeded", "succeeded");
    });

    test("fires behind a run that waits for a person make its task blocked, which is told once a day", async () => {
      const args = { parked_run_ttl_seconds: 0 };
      const { rouse, create, health, told, pass } = await startWatched({ database, args, config: { access_profiles } });
      await addMachine(rouse);
      const tasks = [];
      for (const mode of ["skip", "queue", "parallel"])
        tasks.push(await create({ prompt: "Ask.", access_profile: "careful", mode }));
      const fireAll = () => Promise.all(tasks.map(({ task_id }) => rouse.call("run_task", { task_id })));
      const healths = () => Promise.all(tasks.map((task) => health(task)));
      await fireAll();
      await expect.poll(() => told("approval")).toHaveLength(3);
      await pass(MINUTE);
      expect([await healths(), await told("blocked")]).toEqual([["ok", "ok", "ok"], []]);

      await fireAll();
      expect(await healths()).toEqual(["blocked", "blocked", "ok"]);
      for (const [ms, count] of [
        [0, 2],
        [DAY - 1, 2],
        [1, 4],
      ]) {
        await pass(ms);
        expect(await told("blocked")).toHaveLength(count);
      }
      const [{ run_id }] = await rouse.runs(tasks[0]);
      await rouse.call("cancel_run", { run_id });
      await rouse.call("pause_task", { task_id: tasks[1].task_id });
      await pass(DAY);
      expect([await healths(), (await told("blocked")).length]).toEqual([["ok", "ok", "ok"], 4]);
    });

    test("the filter, the metrics and the first page agree on health, and show nobody else's tasks", async () => {
      const { rouse, create, run, health, pass } = await startWatched({
        database,
        config: { tasks: { auto_disable_after: 2 } },
      });
      const bob = await rouse.addUser("bob");
      await create({ title: "fine" });
      await create({ title: "late", ...HOURLY });
      const failing = await create({ title: "failing", prompt: "Fail." });
      const disabled = await create({ title: "disabled", prompt: "Fail." });
      const once = await rouse.run({ title: "once", prompt: "Fail." });
      for (const task of [failing, disabled, disabled]) await run(task);
      await pass(HOUR);

      const titles = ({ items }) => items.map(({ title }) => title);
      const listed = async (health, caller = undefined) => titles(await rouse.call("list_tasks", { health }, caller));
      expect(await listed("failing")).toEqual(["once", "disabled", "failing"]);
      expect([await listed("ok"), await listed("overdue"), await listed("overdue", bob)]).toEqual([
        ["fine"],
        ["late"],
        [],
      ]);
      expect((await rouse.call("admin_list_tasks", { health: "overdue" })).items).toMatchObject([
        { health: "overdue" },
      ]);
      const metrics = await createMetrics(rouse.engine.core, rouse.engine.monitor).getSingleMetricAsString(
        "rouse_task_health",
      );
      expect(metrics.match(/(?<=health=")\w+"\} \d+/g)).toEqual([
        'ok"} 1',
        'failing"} 3',
        'overdue"} 1',
        'blocked"} 0',
        'undelivered"} 0',
      ]);
      const first = await rouse.call("get_overview");
      expect([titles(first.unhealthy_tasks), titles(first.disabled_tasks), first.setbacks.total]).toEqual([
        ["late"],
        ["disabled"],
        2,
      ]);
      expect((await rouse.call("get_overview", {}, bob)).unhealthy_tasks.total).toBe(0);

      // A one-off has no next run to mend it.
      await pass(7 * DAY);
      expect(await health(once)).toBe("ok");
      expect(titles((await rouse.call("get_overview")).unhealthy_tasks)).toEqual(["failing", "late"]);
      await rouse.call("update_task", { task_id: failing.task_id, prompt: "Work." });
      await run(failing);
      await rouse.call("resume_task", { task_id: disabled.task_id });
      expect(await listed("failing")).toEqual([]);
    });
  });
}

test("no success is expected while a task is paused, snoozed, cancelled, done or not yet due", async () => {
  const { rouse, create, health, told, pass } = await startWatched();
  const [paused, snoozed, cancelled] = [
    await create(HOURLY),
    await create({ ...HOURLY, cron: "@every 2h", prompt: "Fail." }),
    await create(HOURLY),
  ];
  const done = await rouse.run(HOURLY);
  const later = await rouse.call("create_task", { prompt: "Fail.", run_at: "in 10h", ...HOURLY });
  await rouse.call("pause_task", { task_id: paused.task_id });
  await rouse.call("snooze_task", { task_id: snoozed.task_id, until: "in 10h" });
  await rouse.call("cancel_task", { task_id: cancelled.task_id });
  await pass(10 * HOUR);
  await rouse.call("resume_task", { task_id: paused.task_id });
  await pass(59 * MINUTE);
  expect(await told("overdue")).toEqual([]);
  await pass(MINUTE);
  const healths = await Promise.all([paused, snoozed, later, cancelled, done].map((task) => health(task)));
  expect(healths).toEqual(["overdue", "overdue", "overdue", "ok", "ok"]);
});

test("a disabled task goes overdue, and says why", async () => {
  const { hook, create, run, pass } = await startWatched({ config: { tasks: { auto_disable_after: 1 } } });
  await run(await create({ prompt: "Fail.", ...HOURLY }));
  await pass(HOUR);
  expect((await hook.got(3))[2].json.data.text).toContain("It is disabled: A run failed");
});

test("a new expectation counts from now, and a longer or cleared one ends being overdue", async () => {
  const declared = (more) => ({ tasks: { declared: [{ name: "report", prompt: "Work.", ...YEARLY, ...more }] } });
  const { rouse, config, create, health, told, pass } = await startWatched({ config: declared({}) });
  const [report] = (await rouse.call("list_tasks")).items;
  const task = await create();
  const update = async (fields) => (await rouse.call("update_task", { task_id: task.task_id, ...fields })).health;
  await pass(DAY);
  await update(HOURLY);
  await rouse.restart({ config: { ...config, ...declared(HOURLY) } });
  await pass(30 * MINUTE);
  expect(await told("overdue")).toEqual([]);
  await rouse.restart({ config: { ...config, ...declared(HOURLY) } });
  await pass(30 * MINUTE);
  expect([await health(task), await health(report)]).toEqual(["overdue", "overdue"]);

  expect(await update({ expect_success_within_seconds: 1800 })).toBe("overdue");
  expect(await update({ expect_success_within_seconds: 7200 })).toBe("ok");
  await pass(HOUR);
  expect(await health(task)).toBe("overdue");
  expect(await update({ clear: ["expect_success_within_seconds"] })).toBe("ok");
  await rouse.restart();
  await pass(DAY);
  expect([await health(report), (await told("overdue")).length, await told("recovered")]).toEqual(["ok", 3, []]);
});

test("a quiet precheck ends silence, but mends only a failure of the precheck", async () => {
  const { rouse, create, run, health, told, pass } = await startWatched({ config: { access_profiles } });
  const task = await create({ prompt: "Fail.", access_profile: "open", precheck: "exit 3", ...HOURLY });
  async function runWith(precheck) {
    await rouse.call("update_task", { task_id: task.task_id, precheck });
    await run(task);
    return health(task);
  }
  expect(await runWith("exit 3")).toBe("failing");
  await pass(HOUR);
  expect([await runWith("true"), await told("recovered")]).toEqual(["ok", ["hook"]]);
  expect([await runWith("echo news"), await runWith("true")]).toEqual(["failing", "failing"]);
});

test("a failure counts once no retry is left, also where it does not lead toward disabling", async () => {
  const script = () => ({ status: 503, headers: { "retry-after": "3600" }, error: "Down." });
  const { rouse, create, run, health, pass } = await startWatched({
    script,
    config: { jobs: { provider_wait_seconds: 0 } },
  });
  const task = await create({ retries: 1 });
  await run(task);
  expect([await health(task), (await rouse.call("get_overview")).setbacks.total]).toEqual(["ok", 0]);
  await expect.poll(() => pass(MINUTE).then(() => health(task))).toBe("failing");
  expect(await rouse.call("get_task", { task_id: task.task_id })).toMatchObject({ consecutive_failures: 0 });
});
