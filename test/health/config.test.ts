import { describe, expect, test, vi } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { reportBreakage } from "../../src/engine/health/config.ts";
import { syncDeclared } from "../../src/engine/scheduler/sync.ts";
import { startReceiver } from "../notices/support.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { helpersOf, script, startWatched, YEARLY } from "./support.ts";

const headings = (problems) => problems.map(({ heading }) => heading).sort();
const report = { name: "report", prompt: "Work.", ...YEARLY };

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("each thing that tasks still need is told to their owners once, until it is mended", async () => {
      const team = (await startReceiver()).hook({ users: "*" });
      const more = { channels: { team }, access_profiles: { careful: { users: "*" } }, tasks: { declared: [report] } };
      const { rouse, hook, config, create, health, told, problems, pass } = await startWatched({
        database,
        config: more,
      });
      const whole = { ...config, providers: { local: rouse.model.provider(), spare: rouse.model.provider() } };
      rouse.swap(whole);
      const bob = await rouse.addUser("bob");
      const first = await create({ title: "First", notify: ["team"] });
      const second = await create({ title: "Second", notify: ["team"], model: "spare/test" });
      const bobs = await create({ access_profile: "careful" }, bob);
      await rouse.call("cancel_task", { task_id: (await create({ notify: ["team"] }, bob)).task_id }, bob);

      const less = { channels: { hook: config.channels.hook } };
      await rouse.restart({ config: less });
      const gone = [
        "A change to the config cancelled declared tasks",
        "The channel team is gone or withdrawn",
        "The provider spare is gone or has no key",
      ];
      expect(headings(await problems())).toEqual(gone);
      expect(headings(await problems(bob))).toEqual(["The access profile careful is gone or withdrawn"]);
      const sent = (await hook.got(4)).map(({ json }) => json);
      expect(sent.find(({ data }) => data.heading === gone[1])).toMatchObject({
        type: "config",
        data: { text: expect.stringContaining("Tasks: First; Second") },
      });
      expect(await health(first)).toBe("undelivered");
      await rouse.restart({ config: less });
      await Promise.all([reportBreakage(rouse.engine.core), reportBreakage(rouse.engine.core)]);
      expect(await told("config")).toHaveLength(4);

      await rouse.call("cancel_task", { task_id: bobs.task_id }, bob);
      expect((await rouse.call("update_task", { task_id: first.task_id, clear: ["notify"] })).health).toBe("ok");
      await pass(DAY + 1);
      expect([headings(await problems()), await problems(bob)]).toEqual([gone.slice(1), []]);

      // Other settings, with no restart.
      rouse.swap(whole);
      await reportBreakage(rouse.engine.core);
      expect([await problems(), await health(second)]).toEqual([[], "ok"]);
      rouse.swap(less);
      await reportBreakage(rouse.engine.core);
      expect(await told("config")).toHaveLength(6);
    });
  });
}

test("the loss of an owner's last default channel is told, on another of theirs", async () => {
  const receiver = await startReceiver();
  const channels = { phone: receiver.hook({ default_for: "admin" }), team: receiver.hook() };
  const { rouse, create, health, told, problems, pass } = helpersOf(
    await startEngine({ script, config: { channels } }),
  );
  const [usual, named] = [await create(), await create({ notify: ["team"] })];
  const less = { channels: { team: channels.team } };
  await rouse.restart({ config: less });
  await rouse.restart({ config: less });
  expect([await health(usual), await health(named), await told("config")]).toEqual(["undelivered", "ok", ["team"]]);
  expect(headings(await problems())).toEqual(["The default channel phone is gone or withdrawn"]);
  // To have no channel may be what the operator meant.
  await pass(7 * DAY + 1);
  expect([await health(usual), await problems()]).toEqual(["ok", []]);
});

test("the log names a cancelled declared task once, and what tasks still need each time", async () => {
  const { rouse, create } = await startWatched({ config: { tasks: { declared: [report] } } });
  const { task_id } = await create({ title: "Private", notify: ["hook"] });
  const { core } = rouse.engine;
  const warn = vi.spyOn(core.log, "warn");
  rouse.swap({});
  for (let start = 0; start < 2; start++) {
    await syncDeclared(core, [], rouse.clock.now());
    await reportBreakage(core);
  }
  const needed = `The channel hook is gone or withdrawn, and tasks of admin still need it: ${task_id}.`;
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/^The declared task report is cancelled/),
    needed,
    needed,
  ]);
});
