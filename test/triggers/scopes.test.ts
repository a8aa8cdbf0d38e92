import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { act, emit, gate, listen } from "./support.ts";

const declared = [{ name: "nightly-report", prompt: "Report.", cron: "@yearly" }];

onEachDatabase("scopes", (database) => {
  test("a scope that fits nothing warns, and the ledger knows a declared name and a skipped run", async () => {
    const { open, script } = gate();
    const rouse = await startEngine({ database, script, config: { tasks: { declared } } });
    const [{ task_id }] = (await rouse.call("list_tasks")).items;
    const builds = await listen(rouse, { title: "Builds", mode: "skip" });
    const warningsOf = async (on, scope) => (await rouse.call("test_trigger", { on, scope, replay_days: 1 })).warnings;
    for (const scope of [task_id.toUpperCase(), "Nightly-Report", "night*", "*"]) {
      expect(await warningsOf("task.run_failed", scope)).toBeUndefined();
    }
    expect(await warningsOf("Task.Run_Failed", "weekly-*")).toEqual([expect.stringContaining("fits neither")]);
    expect(await warningsOf("repo.push", "shop")).toEqual([expect.stringContaining("owner/name")]);
    expect(await warningsOf("repo.push", "acme/shop")).toBeUndefined();
    const { warnings } = await listen(rouse, { on: "task.run_failed", scope: "builds" });
    expect(warnings[0]).toContain(`That is a title, and a scope needs the task's id, ${builds.task_id}.`);

    await emit(rouse);
    const [skipped] = (await rouse.call("list_events", { event_id: await emit(rouse) })).items;
    expect(skipped.decisions).toMatchObject([{ fired: true, skip_reason: "overlap" }]);
    open();
    await act(rouse, "run", { task_id });
    for (const scope of ["Nightly-Report", "night*"]) {
      const found = async () => (await rouse.call("list_events", { scope })).items.map((event) => event.scope);
      await expect.poll(found).toEqual([task_id, task_id]);
    }
  });
});
