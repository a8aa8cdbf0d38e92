import { expect, test } from "vitest";
import { DAY, SECOND } from "../../src/base/clock.ts";
import { calling, conversationOf, onEachDatabase, requested, say } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { byPrompt, prompts, spawn, spawning } from "./support.ts";

const DONE = { text: "Done." };
const PARENT = { prompt: "parent" };
const spending = (total, reply) => ({ ...reply, usage: { input: total - 10, output: 10 } });
const family = (...child) => byPrompt({ parent: [spawning("child"), DONE], child });

test.each([
  ["main", [true, false]],
  ["subagent", [false, true]],
  ["all", [true, true]],
])("target_agents: %s offers the task tools to parent and subagent as %j", async (target_agents, offered) => {
  const rouse = await startEngine({ args: { target_agents }, script: family(calling("list_tasks"), DONE) });
  await rouse.run(PARENT);
  const [parent, child, afterCall] = rouse.model.requests;
  expect([parent, child].map(({ tools }) => tools.includes("list_tasks"))).toEqual(offered);
  expect(afterCall.messages.at(-1).text.includes("no tool named")).toBe(!offered[1]);
});

test("a subagent has its parent's profile, model and zone", async () => {
  const access_profiles = { narrow: { allow: ["spawn_subagent", "list_tasks"] } };
  const rouse = await startEngine({
    config: { access_profiles },
    args: { target_agents: "all" },
    script: family(DONE),
  });
  await rouse.run({ ...PARENT, access_profile: "narrow", model: "local/other", timezone: "Asia/Tokyo" });
  const [parent, child] = rouse.model.requests;
  const tools = parent.tools.filter((name) => name !== "finish");
  expect(child).toMatchObject({ tools, model: "other", briefing: expect.stringContaining("Asia/Tokyo") });
  expect(child.tools).not.toContain("create_task");
});

test.each([
  ["provider", { status: 403, error: "No entry" }],
  ["loop", calling("nothing")],
])("a subagent that fails as %s is an error result, and its parent goes on", async (kind, reply) => {
  const output = await (await startEngine({ script: family(reply) })).run(PARENT);
  expect(output).toMatchObject({ status: "succeeded", turn_summary: { subagents: [{ status: "failed" }] } });
  expect(output.turn_summary.tools[0].errors).toEqual([expect.stringContaining(`The subagent failed (${kind})`)]);
});

test("a blank prompt is refused, and starts nothing", async () => {
  const rouse = await startEngine({ script: byPrompt({ parent: [spawning(" "), DONE] }) });
  const { turn_summary } = await rouse.run(PARENT);
  expect(turn_summary).toMatchObject({ subagents: [], tools: [{ errors: [expect.stringContaining("prompt")] }] });
});

test("rouse chat shows a subagent as one call and its result", async () => {
  const node = await startProgram({
    script: family({ text: "Thinking aloud.", calls: [{ name: "x" }] }, { text: "42" }),
  });
  const { stdout, code } = await node.run(["chat", "parent"]);
  expect([code, stdout]).toEqual([0, '  → spawn_subagent {"prompt":"child"}\n  ← spawn_subagent 42\nDone.\n']);
});

onEachDatabase("subagents", (database) => {
  test("start blank, go two deep in one slot, and have transcripts of their own", async () => {
    const script = byPrompt({
      parent: [spawning("child"), DONE],
      child: [spawning("grandchild"), { text: "From the child." }],
      grandchild: [spawning("too deep"), { text: "From the grandchild." }],
    });
    const rouse = await startEngine({ database, script, config: { jobs: { concurrency: 1 } } });
    const output = await rouse.run(PARENT);

    expect(prompts(rouse)).toEqual(["parent", "child", "grandchild", "grandchild", "child", "parent"]);
    expect(rouse.model.requests[1].messages).toEqual([{ role: "user", text: "child" }]);
    expect(rouse.model.requests[2].tools).not.toContain("spawn_subagent");
    expect(output).toMatchObject({ final_answer: "Done.", tokens: { total: 660 }, turn_summary: { steps: 2 } });
    expect(output.turn_summary.subagents).toMatchObject([
      { title: "child", depth: 1, status: "succeeded", steps: 2 },
      { title: "grandchild", depth: 2, status: "succeeded", tools: [{ errors: [expect.stringContaining("no tool")] }] },
    ]);

    const parent = await conversationOf(rouse, output);
    expect(parent.messages.map(({ text }) => text)).toEqual(["parent", "", "From the child.", "Done."]);
    const [link] = parent.subagents;
    expect(link.call_id).toBe(parent.messages[2].call_id);
    const child = await conversationOf(rouse, link);
    expect(child).toMatchObject({ kind: "subagent", parent_conversation_id: output.conversation_id });
    expect(child.messages.map(({ text }) => text)).toEqual(["child", "", "From the grandchild.", "From the child."]);

    const { conversation_id } = link;
    expect((await rouse.call("list_conversations")).items).toMatchObject([{ kind: "run" }]);
    await expect(rouse.call("post_message", { conversation_id, text: "Hi" })).rejects.toMatchObject({
      code: "conflict",
    });
    const stranger = await rouse.addUser("stranger");
    await expect(rouse.call("get_conversation", { conversation_id }, stranger)).rejects.toMatchObject({
      code: "not_found",
    });
  });

  test("of a later chat stay off the run's record, and all are purged with the run", async () => {
    const script = ({ prompt, messages }) =>
      prompt === "child" || messages.at(-1).role === "tool" ? DONE : spawning("child");
    const rouse = await startEngine({ database, script });
    const output = await rouse.run(PARENT);
    expect((await say(rouse, output, "Again.")).subagents).toHaveLength(2);
    expect(await rouse.output(output)).toEqual(output);

    await rouse.stop();
    rouse.clock.advance(400 * DAY);
    await rouse.start();
    await expect.poll(() => rouse.db.selectFrom("conversations").selectAll().execute()).toEqual([]);
    expect(await rouse.db.selectFrom("messages").selectAll().execute()).toEqual([]);
  });

  test("end the run once they have spent its budget", async () => {
    const script = byPrompt({
      parent: [spending(1000, { calls: [spawn("child"), spawn("second")] })],
      child: [spending(4500, { text: "Cut o", finish: "length" })],
    });
    const rouse = await startEngine({ database, script });
    const output = await rouse.run({ ...PARENT, token_budget: 5000 });
    expect(output).toMatchObject({ status: "failed", error_kind: "token_budget", tokens: { total: 5500 } });
    expect(prompts(rouse)).toEqual(["parent", "child"]);
  });

  test("are told to wrap up by the shared account, and make no call past it", async () => {
    const rouse = await startEngine({
      database,
      script: family(spending(4000, calling("a")), spending(900, calling("b"))),
    });
    expect(await rouse.run({ ...PARENT, token_budget: 5000 })).toMatchObject({ error_kind: "token_budget" });
    expect(rouse.model.requests.map(({ messages }) => messages.at(-1).text.includes("Wrap up"))).toEqual([
      false,
      false,
      true,
    ]);
  });

  test("make the run's cost unknown if only their calls had no price", async () => {
    const priced = { prices: { "local/test": { input: 1, output: 2 } } };
    const rouse = await startEngine({
      database,
      config: priced,
      script: family({ status: 429, headers: { "retry-after": "27" } }),
    });
    const run = await rouse.fire(PARENT);
    await expect.poll(() => rouse.clock.timers).toContain(27 * SECOND);
    expect((await rouse.runs())[0].tokens.cost_usd).toBe(0.00012);
    rouse.model.script = family(DONE);
    await rouse.restart({ config: {} });
    expect((await rouse.output(run)).tokens).toMatchObject({ total: 330, cost_usd: null });
  });

  test.each(["timeout", "cancel"])("are aborted by a %s, and their last call is counted", async (how) => {
    const rouse = await startEngine({ database, script: family({ hang: true }) });
    const run = await rouse.fire({ ...PARENT, timeout_seconds: 60 });
    await requested(rouse, 2);
    expect((await rouse.call("get_task_run_output", { run_id: run.run_id })).turn_summary.subagents).toMatchObject([
      { status: "running" },
    ]);
    if (how === "timeout") rouse.advance(60 * SECOND);
    else await rouse.call("cancel_run", { run_id: run.run_id });

    const output = await rouse.output(run);
    expect(output).toMatchObject(
      how === "timeout" ? { error_kind: "timeout", tokens: { estimated: true } } : { status: "cancelled" },
    );
    expect(output.turn_summary.subagents).toMatchObject([{ status: "failed" }]);
    await expect.poll(() => rouse.model.requests[1].closed).toBe(true);
    await expect.poll(async () => (await rouse.output(run)).tokens.estimated).toBe(true);
    expect(prompts(rouse)).toEqual(["parent", "child"]);
  });
});
