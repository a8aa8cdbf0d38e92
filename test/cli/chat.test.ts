import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { Conversation } from "../../src/cli/conversation.ts";
import { TestClock } from "../support/clock.ts";
import { databases, sqlite } from "../support/databases.ts";
import { hasScript, type Program, startProgram } from "../support/program.ts";

function script({ messages, tools }) {
  const { role, text } = messages.at(-1);
  if (tools.length === 0) return { text: "A title" };
  if (role === "tool") return { text: "It is scheduled." };
  if (text === "Remind me") return { calls: [{ name: "create_task", args: { prompt: "Renew it.", run_at: "now" } }] };
  if (text === "fail") return { status: 403, error: "No credit." };
  if (text === "hang") return { hang: true };
  const said = messages.filter((message) => message.role === "user").map((message) => message.text);
  return { text: `Heard ${said.join(" + ")}` };
}

let rouse: Program;
function shareServerOn(database) {
  beforeAll(async () => {
    rouse = await startProgram({ database, shared: true, script });
  });
  afterAll(() => rouse.close());
}

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    shareServerOn(database);

    test("asking creates a task, whose card comes back to the chat", async () => {
      const chat = rouse.launch(["chat"]);
      chat.child.stdin.write("Remind me\n");
      await chat.printed(/→ create_task .*Renew it\..*\n[\s\S]*← create_task[\s\S]*It is scheduled\./);
      const [, runId] = await chat.printed(/┌ Succeeded: Renew it\.\n│ (run_\w+)[^└]*Heard Renew it\./);
      chat.child.stdin.end();
      expect((await chat.exited).code).toBe(0);

      const reply = await rouse.run(["chat", "--conversation", runId, "Why?"]);
      expect(reply.stdout).toBe("Heard Renew it. + Why?\n");
    });

    test("each piped line is a message, and the conversation can be continued", async () => {
      const first = await rouse.run(["chat"], { input: "\ufeffone\r\n\r\ntwo" });
      expect(first).toMatchObject({ code: 0, stdout: "Heard one\nHeard one + two\n" });
      const [id] = first.stderr.match(/conv_\w+/);
      expect((await rouse.run(["chat", "--conversation", id.slice(0, 12), "three"])).stdout).toBe(
        "Heard one + two + three\n",
      );
      const whole = await rouse.run(["chat", "--continue", "-"], { input: "four\nfive\n" });
      expect(whole.stdout).toBe("Heard one + two + three + four\nfive\n");
    });

    test("a failed turn ends a piped chat with its error, though the pipe is still open", async () => {
      const chat = rouse.launch(["chat"]);
      chat.child.stdin.write("fail\nnever sent\n");
      expect(await chat.exited).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("No credit.") });
    });
  });
}

describe("whatever the database", () => {
  shareServerOn(sqlite);

  test("--json prints an event a line", async () => {
    const { stdout } = await rouse.run(["chat", "hello", "--json"]);
    expect(stdout.trim().split("\n").map(JSON.parse)).toMatchObject([
      { type: "message", data: { role: "user", text: "hello" } },
      { type: "message", data: { role: "assistant", text: "Heard hello" } },
      { type: "turn", data: { status: "succeeded" } },
    ]);
  });

  test("a turn is waited for through a restart, but for only a minute without a server", async () => {
    const own = await startProgram({ script: () => ({ hang: true }) });
    const port = new URL(own.url).port;
    const clock = new TestClock();
    const conversation = new Conversation(own.client, clock, undefined);
    onTestFinished(() => conversation.close());
    await conversation.follow(() => {});
    const said = conversation.say("hello").catch((error) => error);
    await expect.poll(() => own.model.requests).toHaveLength(1);

    await own.kill();
    await expect.poll(() => clock.timers).toEqual([60_000]);
    await own.start({ port });
    await expect.poll(() => clock.timers, { timeout: 15_000 }).toEqual([]);

    await own.kill();
    await expect.poll(() => clock.timers).toEqual([60_000]);
    clock.advance(60_000);
    expect(await said).toMatchObject({ code: "unavailable", message: expect.stringContaining("away for a minute") });
  });

  test("on the demo, a tool line creates a task, and the chat says that it is no model", async () => {
    const demo = await startProgram({ demo: true });
    const { stderr } = await demo.run(["chat"], { input: '/create_task {"prompt": "Mine.", "cron": "@yearly"}\n' });
    expect(stderr).toContain("not a language model");
    expect((await demo.call("list_tasks")).items[0]).toMatchObject({ prompt: "Mine.", cron: "@yearly" });
  });

  test.skipIf(!hasScript)("at a terminal, Ctrl-C stops the agent and Ctrl-D leaves", async () => {
    await rouse.run(["chat", "earlier"]);
    const chat = rouse.launch(["chat", "--continue"], { terminal: true });
    await chat.printed(/> earlier\s+Heard earlier[\s\S]*leaves\.[\s\S]*> /);
    chat.child.stdin.write("hang\r");
    await expect.poll(() => rouse.model.requests.some(({ messages }) => messages.at(-1).text === "hang")).toBe(true);
    chat.child.stdin.write("\x03");
    await chat.printed(/was cancelled[\s\S]*> /);
    chat.child.stdin.write("again\r");
    await chat.printed(/Heard earlier \+ hang\s+again[\s\S]*> /);
    chat.child.stdin.write("\x04");
    expect((await chat.exited).code).toBe(0);
  });

  test.skipIf(!hasScript)("at a terminal, login asks for the token and does not echo it", async () => {
    const login = rouse.addNode().launch(["login", rouse.url], { terminal: true });
    await login.printed(/Token: /);
    login.child.stdin.write(`${rouse.token}\r`);
    const { code, stdout } = await login.exited;
    expect(code).toBe(0);
    expect(stdout).toContain("as admin");
    expect(stdout).not.toContain(rouse.token);
  });
});
