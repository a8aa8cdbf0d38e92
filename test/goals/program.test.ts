import { describe, expect, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { crash, HANG } from "../crashes/support.ts";
import { databases } from "../support/databases.ts";
import { startProgram } from "../support/program.ts";
import { cast, ended, itemOf, plan, requestsOf, startGoal } from "./support.ts";

const ITEMS = ["a", "b", "c", "d", "e", "f", "g"];

for (const database of databases) {
  describe.skipIf(database.skip)(`goals in the program on ${database.kind}`, { timeout: 2 * MINUTE }, () => {
    test("three workers finish across a kill at work and a kill at the verdict, and do no item twice", async () => {
      const hanging = new Set(["c", "d", "e", "judge"]);
      // Each item has an effect that would show if it were done again.
      const effect = (title) => ({ calls: [{ name: "kb_write", args: { path: `effects/${title}`, text: title } }] });
      const script = cast({
        planner: () => plan(...ITEMS),
        worker(request) {
          const item = itemOf(request);
          if (request.step === 0) return effect(item);
          return hanging.delete(item) ? HANG : { text: `Found ${item}.` };
        },
        judge: () => (hanging.delete("judge") ? HANG : { text: "ACHIEVED" }),
      });
      const node = await startProgram({ database, script });
      // On PostgreSQL a second machine shares the work, and outlives the first kill.
      const other = database.kind === "postgres" && node.addNode();
      const goal = await startGoal(node, { workers: 3 });
      await expect.poll(() => [...hanging], { timeout: 20_000 }).toEqual(["judge"]);
      const { item_counts } = await node.call("get_goal", { goal_id: goal.goal_id });
      expect(item_counts).toMatchObject({ done: 2, working: 3, open: 2 });
      if (other) await other.start();
      await crash(node);
      await expect.poll(() => hanging.size, { timeout: 30_000 }).toBe(0);
      if (other) await other.kill();
      await crash(node);

      const done = await ended(node, goal);
      expect(done).toMatchObject({ status: "achieved", round: 1, tokens: { total: 15 * 110 } });
      expect(done.items.map(({ result }) => result)).toEqual(ITEMS.map((item) => `Found ${item}.`));
      const begun = requestsOf(node, "worker").filter(({ step }) => step === 0);
      expect(begun.map(itemOf).sort()).toEqual(ITEMS);
      expect((await node.call("list_task_runs", { task_id: goal.task_id })).items).toHaveLength(8);
      for (const item of ITEMS)
        expect(await node.call("kb_read", { path: `effects/${item}` })).toMatchObject({ version: 1 });
    });
  });
}

test("on the demo model a goal ends by itself, and the commands show it", { timeout: MINUTE }, async () => {
  const node = await startProgram({ demo: true });
  const made = await node.run(["goal", "create", "Tidy up:\n- the desk\n- \u001b[2Jthe shed", "--wait"]);
  expect(made.code).toBe(1);
  expect(made.stdout).toMatch(/status +failed \(no_progress\).*items done +2 of 2/s);
  expect(made.stdout).not.toContain("\u001b");
  const [{ goal_id }] = (await node.json(["goal", "list"])).items;
  expect((await node.run(["goal", "pause", goal_id.slice(5, 11)])).stderr).toContain("already ended, as failed");
});
