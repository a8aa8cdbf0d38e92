import { describe, expect, test } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { databases } from "../support/databases.ts";
import { prepareProgram, startProgram } from "../support/program.ts";
import { readRows } from "./rows.ts";
import { asked, crash, create, ended, execute, HANG, inOrder, stallAt, startRun, titles } from "./support.ts";

const turnOf = async (node) => (await readRows(node, ["turns"])).turns[0];
const resultsSeen = (node) => node.model.requests.at(-1).messages.filter(({ role }) => role === "tool");

for (const database of databases) {
  describe.skipIf(database.skip)(`restarts on ${database.kind}`, { timeout: 3 * MINUTE }, () => {
    test("a killed run goes on from its saved step, with its tokens and time, and repeats no call", async () => {
      const node = await startProgram({ database, script: inOrder({ calls: [create("effect")] }, HANG) });
      const { run_id } = await startRun(node);
      await asked(node, 2);
      await expect.poll(async () => (await turnOf(node)).worked_ms).toBeGreaterThan(2 * SECOND);
      const before = await turnOf(node);
      await crash(node);

      expect(await ended(node, run_id)).toMatchObject({ status: "succeeded", tokens: { input: 200, output: 20 } });
      const [, cutOff, again, ...more] = node.model.requests;
      expect([again.system, again.messages, more]).toEqual([cutOff.system, cutOff.messages, []]);
      expect(await titles(node)).toEqual(["task", "effect"]);
      expect((await turnOf(node)).worked_ms).toBeGreaterThan(before.worked_ms);
    });

    test("what a run spent before a kill counts toward its budget and its timeout", async () => {
      const costly = { calls: [{ name: "list_tasks" }], usage: { input: 600, output: 10 } };
      const node = await startProgram({ database, script: inOrder(costly, HANG, HANG, costly) });
      const spender = await startRun(node, { token_budget: 1000 });
      await asked(node, 2);
      const slow = await startRun(node, { timeout_seconds: 600 });
      await asked(node, 3);
      await node.kill();
      await execute(node, `update turns set worked_ms = 600000 where run_id = '${slow.run_id}'`);
      await crash(node);
      expect(await ended(node, spender.run_id)).toMatchObject({ error_kind: "token_budget", tokens: { total: 1220 } });
      expect(await ended(node, slow.run_id)).toMatchObject({ error_kind: "timeout", tokens: { total: 0 } });
    });

    test("a call cut off after its effect is not repeated, the model is told, and the next call is made", async () => {
      const node = await startProgram({ database, script: inOrder({ calls: [create("first"), create("second")] }) });
      const release = await stallAt(node, "update on tool_calls", "new.state = 'done'");
      const { run_id } = await startRun(node);
      await expect.poll(() => titles(node)).toContain("first");
      await node.kill();
      await release();
      await crash(node);

      expect(await ended(node, run_id)).toMatchObject({ status: "succeeded" });
      expect(await titles(node)).toEqual(["task", "first", "second"]);
      expect(resultsSeen(node).map(({ text }) => text)).toEqual([
        expect.stringContaining("may or may not have taken effect"),
        expect.stringContaining('"title":"second"'),
      ]);
    });

    test("a read-only call that was cut off is made again", async () => {
      const node = await startProgram({ database, script: () => HANG });
      const awaited = await startRun(node);
      await asked(node, 1);
      const wait = { name: "get_task_run_output", args: { run_id: awaited.run_id, wait_seconds: 50 } };
      node.model.script = inOrder({ calls: [wait] });
      // In a chat, since a run would wait outside the call.
      const { conversation_id } = await node.call("create_conversation", { title: "Waiting" });
      await node.call("post_message", { conversation_id, text: "Wait for it." });
      await expect.poll(async () => (await readRows(node)).tool_calls).toMatchObject([{ state: "started" }]);
      await crash(node);

      const turn = async () => (await node.call("get_conversation", { conversation_id })).turn.status;
      await expect.poll(turn).toBe("succeeded");
      expect(JSON.parse(resultsSeen(node)[0].text)).toMatchObject({ run_id: awaited.run_id, status: "succeeded" });
    });

    test("the third crash fails a run or a chat as stale, and the run behind it starts", async () => {
      const node = await startProgram({
        database,
        script: ({ prompt }) => (prompt === "Next." ? { text: "Hi." } : HANG),
      });
      const { run_id, task_id } = await startRun(node);
      const { conversation_id } = await node.call("create_conversation");
      await node.call("post_message", { conversation_id, text: "Hello." });
      await asked(node, 2);
      await node.call("update_task", { task_id, prompt: "Next." });
      const next = await node.call("run_task", { task_id });
      for (const requests of [2, 4, 6]) {
        await asked(node, requests);
        await crash(node);
      }
      const stale = { status: "failed", error_kind: "stale", error: expect.stringContaining("died 3 times") };
      expect(await ended(node, run_id)).toMatchObject(stale);
      await expect.poll(() => node.call("get_conversation", { conversation_id })).toMatchObject({ turn: stale });
      expect(await ended(node, next.run_id)).toMatchObject({ status: "succeeded" });
    });

    test("a killed chat goes on from its saved step", async () => {
      const node = await startProgram({ database, script: inOrder({ calls: [create("effect")] }, HANG) });
      const { conversation_id } = await node.call("create_conversation");
      await node.call("post_message", { conversation_id, text: "Hello." });
      await asked(node, 2);
      await crash(node);
      await expect
        .poll(() => node.call("get_conversation", { conversation_id }))
        .toMatchObject({
          turn: { status: "succeeded" },
          messages: ["user", "assistant", "tool", "assistant"].map((role) => ({ role })),
        });
      expect(await titles(node)).toEqual(["effect"]);
    });

    test("SIGTERM saves a step that ends in time, cuts off one that does not, and counts no crash", async () => {
      const node = await startProgram({ database, config: { jobs: { concurrency: 1 } } });
      const late = async () => {
        await node.server.printed(/"stopping"/, "stderr");
        return { calls: [create("effect")] };
      };
      node.model.script = ({ prompt }) => (prompt === "Hello." ? HANG : late());
      const working = await startRun(node);
      await asked(node, 1);
      const queued = await startRun(node);
      const { conversation_id } = await node.call("create_conversation");
      await node.call("post_message", { conversation_id, text: "Hello." });
      await asked(node, 2);
      expect(await node.stop()).toMatchObject({ code: 0 });

      expect(await readRows(node)).toMatchObject({
        tasks: Array(2).fill({ consecutive_failures: 0 }),
        runs: [{ status: "running" }, { status: "queued" }],
        turns: Array(2).fill({ status: "queued", crashes: 0 }),
        tool_calls: [{ state: "waiting" }],
      });
      node.model.script = inOrder();
      await node.start();
      expect(await ended(node, working.run_id)).toMatchObject({ status: "succeeded", tokens: { total: 220 } });
      expect(await ended(node, queued.run_id)).toMatchObject({ status: "succeeded" });
      await expect
        .poll(async () => (await readRows(node)).turns)
        .toMatchObject(Array(3).fill({ ending: "succeeded", crashes: 0 }));
      expect(await titles(node)).toEqual(["task", "task", "effect"]);
    });
  });
}

describe("on_restart: fail", () => {
  const tasks = { on_restart: "fail", auto_disable_after: 1 };

  test("ends an interrupted run without blaming its task, and runs the one that had not started", async () => {
    const node = await startProgram({ config: { tasks }, script: inOrder(HANG) });
    const { run_id, task_id } = await startRun(node);
    await asked(node, 1);
    const next = await node.call("run_task", { task_id });
    await crash(node);
    expect(await ended(node, run_id)).toMatchObject({ status: "failed", error_kind: "stale" });
    expect(await ended(node, next.run_id)).toMatchObject({ status: "succeeded" });
    expect(await node.call("get_task", { task_id })).toMatchObject({ status: "active" });
    expect(node.model.requests).toHaveLength(2);
  });

  test("is refused with PostgreSQL", async () => {
    const node = await prepareProgram({ config: { tasks, database: { url: "postgres://127.0.0.1/unused" } } });
    expect(await node.run(["check"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("on_restart must be resume"),
    });
  });
});
