import { describe, expect, test } from "vitest";
import { configWith, create, park, steps } from "../approvals/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { startReceiver, until } from "./support.ts";

const SITE = "https://rouse.example.com/team";
const typesOf = (run) => run.deliveries.map(({ type }) => type);
const finish = (outcome, answer) => ({ calls: [{ name: "finish", args: { outcome, answer } }] });

for (const database of databases) {
  describe.skipIf(database.skip)(`what channels are told, on ${database.kind}`, () => {
    async function start(script, config = {}) {
      const receiver = await startReceiver();
      const channels = { hook: receiver.hook({ default_for: "admin" }), other: receiver.hook() };
      const rouse = await startEngine({
        database,
        script,
        config: { server: { public_url: `${SITE}/` }, channels, ...config },
      });
      const recurring = (more = {}) => rouse.call("create_task", { prompt: "Watch.", cron: "@yearly", ...more });
      const again = async ({ task_id }) => rouse.output(await rouse.call("run_task", { task_id }));
      return { rouse, receiver, recurring, again };
    }

    test("an answer, even one that quotes the words for silence, but not the outcome itself", async () => {
      const answer = 'The log says "nothing to report", which is wrong. nothing_to_report';
      const { rouse, receiver } = await start(({ prompt }) =>
        prompt === "Quiet." ? finish("nothing_to_report", "All as before.") : { text: answer },
      );
      expect(await rouse.run({ prompt: "Quiet." })).toMatchObject({ status: "succeeded", deliveries: [] });
      const run = await rouse.run({ title: "Digest" });
      await until(rouse, run, { channel: "hook", type: "answer", status: "delivered", attempts: 1, error: null });
      expect(receiver.requests.map(({ json }) => json)).toEqual([
        {
          type: "answer",
          timestamp: run.finished_at,
          data: {
            task_id: run.task_id,
            title: "Digest",
            run_id: run.run_id,
            approval_id: null,
            question_id: null,
            error_kind: null,
            skip_reason: null,
            heading: "Digest",
            text: answer,
            cut: false,
            note: null,
            link: `${SITE}/runs/${run.run_id}`,
          },
        },
      ]);
    });

    test("the first failure of each streak, and the disabling", async () => {
      let works = false;
      const script = () => (works ? finish("nothing_to_report", "Fine.") : finish("failed", "The disk is gone."));
      const { receiver, recurring, again } = await start(script, { tasks: { auto_disable_after: 3 } });
      const task = await recurring({ title: "Disk" });
      const told = [];
      for (works of [false, false, true, false, false, false]) told.push(typesOf(await again(task)));
      expect(told).toEqual([["failure"], [], [], ["failure"], [], ["disabled"]]);
      const [first, , last] = (await receiver.got(3)).map(({ json }) => json.data);
      expect(first).toMatchObject({ heading: "Failed (reported): Disk", error_kind: "reported" });
      expect(first.text).toContain("The disk is gone.");
      expect(last).toMatchObject({ heading: "Disabled: Disk", link: `${SITE}/tasks/${task.task_id}` });
      expect(last.text).toMatch(/3 runs in a row failed.*The disk is gone/s);
    });

    test("every failure of a one-off", async () => {
      const { rouse, again } = await start(() => finish("failed", "The disk is gone."));
      const first = await rouse.run();
      const { task_id } = first;
      await rouse.call("update_task", { task_id, run_at: "in 1h" });
      rouse.advance(3_600_000);
      await expect.poll(async () => (await rouse.call("get_task", { task_id })).consecutive_failures).toBe(2);
      const runs = [
        first,
        await rouse.output((await rouse.call("get_task", { task_id })).last_run),
        await again(first),
      ];
      expect(runs.map(typesOf)).toEqual([["failure"], ["failure"], ["failure"]]);
    });

    test("a precheck that breaks again after it has worked in silence", async () => {
      const access_profiles = { free: { allow: ["shell"], shell: { sandbox: "none" } } };
      const { rouse, recurring, again } = await start(undefined, { access_profiles });
      const task = await recurring({ access_profile: "free" });
      const told = [];
      for (const precheck of ["false", "false", "true", "false", "false"]) {
        await rouse.call("update_task", { task_id: task.task_id, precheck });
        told.push(typesOf(await again(task)));
      }
      expect(told).toEqual([["failure"], [], [], ["failure"], []]);
    });

    test("a disabling that no run caused, whose delivery then expires by itself", async () => {
      const { rouse, receiver, recurring } = await start();
      await recurring();
      await rouse.restart({ args: { allow_cron: false } });
      expect((await receiver.got(1))[0].json).toMatchObject({ type: "disabled", data: { run_id: null } });
      const statuses = () => rouse.db.selectFrom("deliveries").select("status").execute();
      await expect.poll(statuses).toEqual([{ status: "delivered" }]);
      rouse.advance(366 * 86_400_000);
      await rouse.restart();
      await expect.poll(statuses).toEqual([]);
    });

    test("a request for approval, with the call, but not the cancelling of its run", async () => {
      const { rouse, receiver } = await start(steps([create("made")]), configWith());
      const { approval_id, run_id } = await park(rouse);
      const [{ json }] = await receiver.got(1);
      expect(json).toMatchObject({ type: "approval", data: { approval_id, link: `${SITE}/approvals/${approval_id}` } });
      expect(json.data.text).toMatch(new RegExp(`create_task.*"made".*rouse approval approve ${approval_id}`, "s"));
      expect(typesOf(await rouse.call("cancel_run", { run_id }))).toEqual(["approval"]);
    });

    test("a skipped one-off, but no skip of a recurring task", async () => {
      const { rouse, receiver, recurring } = await start();
      const once = await rouse.call("create_task", { prompt: "Ring.", run_at: "in 1h", missed: "skip" });
      const daily = await recurring({ cron: "0 9 * * *", missed: "skip" });
      await rouse.stop();
      rouse.clock.advance(3 * 3_600_000);
      await rouse.start();
      expect((await rouse.until(daily, "skipped")).map(typesOf)).toEqual([[]]);
      expect((await rouse.until(once, "skipped")).map(typesOf)).toEqual([["skipped"]]);
      expect((await receiver.got(1))[0].json.data).toMatchObject({ heading: "Skipped (missed): Ring." });
    });

    test("each one-off that a cost limit cuts short", async () => {
      // Both have started before either spends, though the second call waits for the first.
      let release = () => {};
      const bothStarted = new Promise((resolve) => {
        release = resolve;
      });
      const { rouse } = await start(
        () => bothStarted.then(() => ({ calls: [{ name: "list_tasks" }], usage: { input: 10_000, output: 1 } })),
        { prices: { "local/test": { input: 100, output: 100 } }, tasks: { daily_cost_limit_usd: 1 } },
      );
      const runs = Promise.all([rouse.run(), rouse.run()]);
      await expect
        .poll(async () => (await rouse.runs()).map((run) => run.waiting_for).sort())
        .toEqual(["cost_limit", null]);
      release();
      expect((await runs).map((run) => [run.status, ...typesOf(run)])).toEqual(Array(2).fill(["failed", "cost_limit"]));
    });

    test("a cost limit, once to each channel, and for each one-off that it skips", async () => {
      const { rouse, receiver, recurring, again } = await start(
        () => ({ calls: [{ name: "list_tasks" }], usage: { input: 10_000, output: 1 } }),
        { prices: { "local/test": { input: 100, output: 100 } }, tasks: { daily_cost_limit_usd: 1 } },
      );
      const [first, second, elsewhere] = [await recurring(), await recurring(), await recurring({ notify: "other" })];
      const runs = [];
      for (const task of [first, first, second, elsewhere, elsewhere]) runs.push(await again(task));
      runs.push(await rouse.run());
      expect(runs.map(({ status }) => status)).toEqual(["failed", ...Array(5).fill("skipped")]);
      expect(runs.map(typesOf)).toEqual([["cost_limit"], [], [], ["cost_limit"], [], ["cost_limit"]]);
      for (const { json } of await receiver.got(3)) expect(json.data.text).toContain("daily cost limit of $1");
    });
  });
}
