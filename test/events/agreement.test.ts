import fc from "fast-check";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { act } from "../tasks/support.ts";
import { decided, emit, listen } from "./support.ts";

const TYPES = ["task.run_failed", "task.run_succeeded"];
const CLAUSES = [
  "error_kind == timeout",
  "error_kind not_in loop, stale",
  "error_kind regex ^(t|l)",
  "error_kind glob *o*",
  "outcome missing",
  "tokens.total >= 50",
];
const rarely = fc.constantFrom(false, false, false, false, true);
const user = fc.constantFrom(0, 0, 0, 1);

const triggers = fc.record({
  on: fc.constantFrom(...TYPES),
  scope: fc.constantFrom(undefined, "*", "NIGHT*", "task_a"),
  when: fc.subarray(CLAUSES, { maxLength: 2 }),
  owner: user,
});
const events = fc.record({
  type: fc.constantFrom(...TYPES),
  scope: fc.constantFrom("task_a", "task_b"),
  aliases: fc.subarray(["nightly"]),
  ignoredActor: rarely,
  payload: fc.record({
    error_kind: fc.constantFrom("timeout", "loop", null),
    outcome: fc.constantFrom("done", null),
    tokens: fc.record({ total: fc.nat(100) }),
  }),
  owner: user,
  chain: fc.uniqueArray(fc.nat(11), { maxLength: 3 }),
});

onEachDatabase("test_trigger", (database) => {
  test("agrees with real firing on the outcome, the stage, the reason and the prompt", async () => {
    // The model never answers, so no run ends and adds events of its own.
    const config = { tasks: { max_chain_depth: 3 }, jobs: { concurrency: 100 } };
    const rouse = await startEngine({ database, config, script: () => ({ hang: true }) });
    const users = [rouse.engine.admin, await rouse.addUser("other")];
    const tasks = [];
    for (const { owner, ...trigger } of fc.sample(triggers, { seed: 5, numRuns: 12 })) {
      const fields = { ...trigger, prompt: "Why {{why}}?", bind: { why: "error_kind" }, mode: "parallel" };
      const task = await listen(rouse, trigger.on, fields, users[owner]);
      if (tasks.length % 3 === 2) await act(rouse, "pause", task, {}, users[owner]);
      tasks.push({ ...task, caller: users[owner] });
    }

    const stages = new Set();
    const property = fc.asyncProperty(events, async ({ owner, chain, ...event }) => {
      const causedBy = { id: "run_1", chain: chain.map((index) => tasks[index].task_id) };
      const event_id = await emit(rouse, { ...event, ownerId: users[owner].userId, causedBy });
      const real = [];
      for (const caller of users) real.push(...(await decided(rouse, event_id, caller)).decisions);
      for (const { task_id, title, caller } of tasks) {
        const { outcome, stage, reason, prompt } = await rouse.call("test_trigger", { task_id, event_id }, caller);
        const decision = real.find((decision) => decision.task_id === task_id);
        stages.add(stage);
        if (stage === "event_type") expect(decision).toBeUndefined();
        else if (outcome !== "match")
          expect(decision).toEqual({ task_id, task_title: title, fired: false, stage, reason, run_id: null });
        else {
          expect(decision).toMatchObject({ fired: true, stage: null });
          const run = () => rouse.call("get_task_run_output", { run_id: decision.run_id }, caller);
          await expect.poll(async () => (await run()).prompt, { interval: 5 }).toBe(prompt);
        }
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 40, endOnFailure: true });
    expect(stages).toEqual(new Set([null, "event_type", "scope", "when[0]", "when[1]", "paused", "provenance"]));
  });
});
