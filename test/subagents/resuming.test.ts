import { expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { asked, crash, create, ended, HANG, startRun, titles } from "../crashes/support.ts";
import { probeOperation, probing } from "../plugins/support.ts";
import { onEachDatabase, requested } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { ALL, byPrompt, prompts, spawning } from "./support.ts";

const DONE = { text: "Done." };
const generations = (...grandchild) =>
  byPrompt({ parent: [spawning("child"), DONE], child: [spawning("grandchild"), DONE], grandchild });
const EFFECT = { calls: [create("effect")] };
const BOTH_DONE = { subagents: [{ status: "succeeded" }, { status: "succeeded" }] };

onEachDatabase("a subagent resumes in place", (database) => {
  test("after a kill", { timeout: 3 * MINUTE }, async () => {
    const config = { plugins: [{ module: "rouse/task-tools", args: ALL }] };
    const node = await startProgram({ database, config, script: generations(EFFECT, HANG) });
    const { run_id } = await startRun(node, { prompt: "parent" });
    await asked(node, 4);
    node.model.script = generations(EFFECT, DONE);
    await crash(node);

    expect(await ended(node, run_id)).toMatchObject({
      status: "succeeded",
      tokens: { total: 660 },
      turn_summary: BOTH_DONE,
    });
    const [cutOff, again] = node.model.requests.slice(3);
    expect(again.body).toEqual(cutOff.body);
    expect(await titles(node)).toEqual(["task", "effect"]);
  });

  test("after a shutdown, which counts the call that it cut short", async () => {
    const rouse = await startEngine({ database, args: ALL, script: generations(EFFECT, HANG) });
    const run = await rouse.fire({ prompt: "parent" });
    await requested(rouse, 4);
    rouse.model.script = generations(EFFECT, DONE);
    await rouse.restart();

    expect(await rouse.output(run)).toMatchObject({
      status: "succeeded",
      tokens: { estimated: true },
      turn_summary: BOTH_DONE,
    });
    expect(prompts(rouse).slice(4)).toEqual(["grandchild", "child", "parent"]);
    expect((await rouse.call("list_tasks")).items).toHaveLength(2);
  });

  test("after a shutdown that came just before its approved call, which is then made once", async () => {
    let [made, onGathering] = [0, () => {}];
    const { plugins } = probing((api) => {
      api.addOperations([probeOperation("act", () => void made++)]);
      api.addTools(({ role }) => {
        if (role === "subagent") onGathering();
        return [];
      });
    });
    const config = { plugins, access_profiles: { standard: { allow: ["spawn_subagent"], ask: ["probe_act"] } } };
    const script = byPrompt({ parent: [spawning("child"), DONE], child: [{ calls: [{ name: "probe_act" }] }, DONE] });
    const rouse = await startEngine({ database, config, script });
    const { run_id } = await rouse.fire({ prompt: "parent" });
    const waitingOn = async () => (await rouse.call("get_task_run_output", { run_id })).waiting_on;
    await expect.poll(waitingOn).not.toBeNull();
    const stopped = new Promise((resolve) => {
      onGathering = () => resolve(rouse.engine.stop());
    });
    await rouse.call("decide_approval", { approval_id: await waitingOn(), decision: "approve" });
    await stopped;
    onGathering = () => {};
    await rouse.restart();

    expect(await rouse.output({ run_id })).toMatchObject({ status: "succeeded" });
    expect(made).toBe(1);
  });

  test.each([
    ["approve", ["effect"]],
    ["deny", ["effect", "doomed"]],
  ])("after it parked its parent, a restart, and the decision to %s", async (decision, left) => {
    const careful = { allow: ["spawn_subagent", "create_task", "list_tasks"], ask: ["cancel_task"] };
    const rouse = await startEngine({
      database,
      args: ALL,
      config: { jobs: { concurrency: 1 }, access_profiles: { careful } },
    });
    const { task_id } = await rouse.call("create_task", create("doomed").args);
    const effect = { ...create("effect"), args: { ...create("effect").args, access_profile: "careful" } };
    rouse.model.script = generations({ calls: [effect, { name: "cancel_task", args: { task_id } }] }, DONE);
    const { run_id } = await rouse.fire({ prompt: "parent", access_profile: "careful" });
    const read = () => rouse.call("get_task_run_output", { run_id });
    await expect.poll(async () => (await read()).waiting_on).not.toBeNull();
    const { waiting_on: approval_id, ...waiting } = await read();
    expect(waiting).toMatchObject({ status: "running", tokens: { total: 330 } });
    expect(await rouse.run({ prompt: "The only slot is free." })).toMatchObject({ status: "succeeded" });

    await rouse.restart();
    await rouse.call("decide_approval", { approval_id, decision });
    expect(await rouse.output({ run_id })).toMatchObject({
      status: "succeeded",
      tokens: { total: 660 },
      turn_summary: { ...BOTH_DONE, approvals: [{ approval_id, tool: "cancel_task" }] },
    });
    expect(prompts(rouse).slice(4)).toEqual(["grandchild", "child", "parent"]);
    const active = (await rouse.call("list_tasks", { status: "active" })).items.map(({ title }) => title);
    expect(active).toEqual(left);
  });
});
