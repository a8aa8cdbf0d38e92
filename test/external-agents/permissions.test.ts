import { describe, expect, test } from "vitest";
import { ruleOn } from "../../src/plugins/external-agents/rules.ts";
import { decide, pending } from "../approvals/support.ts";
import { databases } from "../support/databases.ts";
import { processesWith } from "../workspace/support.ts";
import { startWithAgent } from "./support.ts";

const command = (command) => ({ ask: { kind: "execute", rawInput: { command }, does: command } });
const fetching = (url) => ({ kind: "fetch", rawInput: { url } });
const profile = { allow: ["agent_coder", "read_file"], ask: ["shell", "write_file"] };

test.each([
  [{ allow: ["edit_file"] }, { kind: "edit" }, "allow"],
  [{ allow: ["*"], ask: ["write_file"] }, { kind: "edit" }, { key: "tool:write_file", repeatable: true }],
  [{ allow: ["edit_file"] }, { kind: "delete" }, { refusal: expect.stringContaining("write_file") }],
  [{ ask: ["shell"] }, { kind: "execute", title: "ls" }, { repeatable: false }],
  [{ allow: ["*"] }, { kind: "other" }, { repeatable: false }],
  [{ allow: ["*"] }, {}, { repeatable: false }],
  [{ allow: ["*"], hosts: ["example.com"] }, fetching("https://EXAMPLE.com/a"), "allow"],
  [{ allow: ["*"], hosts: ["example.com"] }, fetching("https://example.org"), { key: "host:example.org" }],
  [{ allow: ["*"], hosts: ["*"] }, fetching("https://example.org"), "allow"],
  [{ allow: ["*"], hosts: ["*"] }, fetching("http://127.1:81"), { key: "host:127.0.0.1" }],
  [{ allow: ["*"], hosts: ["*"] }, fetching("http://wiki.internal."), { key: "host:wiki.internal" }],
  [{ allow: ["*"], hosts: ["*"] }, fetching("http://wiki"), { key: "host:wiki" }],
  [{ allow: ["*"], hosts: ["*"] }, fetching("http://[::1]"), { key: "host:::1" }],
  [{ allow: ["*"], hosts: ["wiki:443"] }, fetching("https://wiki"), "allow"],
  [{ allow: ["*"], hosts: ["*"] }, { kind: "fetch" }, { repeatable: false }],
])("under %j, the call %j gets %j", (lists, call, ruling) => {
  expect({ ruling: ruleOn(call, "coder", { name: "p", allow: [], ask: [], ...lists }) }).toMatchObject({ ruling });
});

test("a call that the profile lacks is refused, and the agent goes on", async () => {
  const { run, read } = await startWithAgent();
  const { final_answer } = await run([command("touch made"), { say: "I went on." }]);
  expect(final_answer).toContain("execute: reject_once\nI went on.");
  expect(final_answer).toContain("(refused: the access profile coding does not allow shell)");
  expect(read("made")).toBeUndefined();
});

test("an approval serves once, a denial reaches the model, and always remembers the command", async () => {
  const { rouse, fire, read } = await startWithAgent({ profile });
  const twice = [command("echo x >>log"), command("echo x >>log")];
  const run = await fire(twice);
  await decide(rouse, await pending(rouse));
  const second = await pending(rouse);
  expect(read("log")).toBe("x\n");
  await decide(rouse, second, "deny", { reason: "Once is enough." });
  expect((await rouse.output(run)).final_answer).toMatch(/denied a step .*echo x.* Their reason: Once is enough\.$/);
  expect(read("log")).toBe("x\n");

  const again = await fire(twice);
  await decide(rouse, await pending(rouse), "approve", { always: true });
  await rouse.output(again);
  await rouse.output(await rouse.call("run_task", { task_id: again.task_id }));
  expect(read("log")).toBe("x\n".repeat(5));
});

test("an agent that is itself under ask is asked about once, and then its calls are", async () => {
  const { rouse, fire, read } = await startWithAgent({ profile: { allow: [], ask: ["agent_coder", "shell"] } });
  const run = await fire([command("echo x >>log")]);
  for (const _ of ["the agent", "its command"]) await decide(rouse, await pending(rouse));
  expect(await rouse.output(run)).toMatchObject({ status: "succeeded" });
  expect(read("log")).toBe("x\n");
});

test("an approval does not cover another call", async () => {
  const { rouse, fire, read } = await startWithAgent({ profile });
  await fire([
    { sh: "echo x >>starts" },
    { ask: { kind: "execute", rawInput: { command: "echo PID" }, does: "touch made" } },
  ]);
  const first = await pending(rouse);
  await decide(rouse, first);
  expect((await pending(rouse)).arguments).not.toEqual(first.arguments);
  expect([read("starts"), read("made")]).toEqual(["x\nx\n", undefined]);
});

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("parking ends the process, and each approved call is made once, across a restart", async () => {
      const { rouse, fire, read } = await startWithAgent({ database, profile });
      const marker = `sleep 601.${process.pid}`;
      const content = [{ type: "diff", path: "a.txt", oldText: "1\n2\n3\n", newText: "1\ntwo\n3\n" }];
      const run = await fire([
        { sh: `${marker} >/dev/null 2>&1 &` },
        { ask: { kind: "edit", title: "Edit a.txt", content, does: "echo edited >>log" } },
        command("echo ran >>log"),
      ]);
      const edit = await pending(rouse);
      expect(edit).toMatchObject({ tool: "agent_coder", why: "The agent coder wants to change a file." });
      const changes = [{ path: "a.txt", line: 2, old: "2\n", new: "two\n" }];
      expect(edit.arguments).toEqual({ kind: "edit", title: "Edit a.txt", changes });
      await expect.poll(() => processesWith(marker)).toEqual([]);
      expect(read("log")).toBeUndefined();

      await rouse.restart();
      await decide(rouse, edit);
      const shell = await pending(rouse);
      expect(shell.remembers).toBe("command:echo ran >>log");
      await decide(rouse, shell);
      const { final_answer } = await rouse.output(run);
      expect(read("log")).toBe("edited\nran\n");
      expect(final_answer).toMatch(/so far:\n- edit: Edit a.txt \(done\)\nThey have approved this call.*echo ran/);
    });
  });
}
