import { expect, test } from "vitest";
import { calling, inOrder } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { expectNoRefusal, startWith, TARGETS } from "./support.ts";

const working = () =>
  inOrder(
    { parts: [{ reasoning: "Hm." }, { call: { name: "list_tasks" } }] },
    { text: "Water the ferns", usage: { input: 100, cached: 90, output: 10 } },
  );
const verdicts = ({ checks }) => Object.fromEntries(checks.map(({ name, ok }) => [name, ok]));

test.each(TARGETS)("$dialect with $name takes the schemas of all of Rouse's own tools", async (target) => {
  const rouse = await startWith(target, working());
  expect(await rouse.call("test_model")).toMatchObject({ ok: true, tokens: { input: 300, output: 30 } });
  expect(rouse.model.requests[2].tools).toEqual(
    expect.arrayContaining(["create_task", "shell", "fetch_url", "kb_search"]),
  );
  expect(rouse.model.requests[2].messages.map(({ role }) => role).join(" ")).toBe("user assistant tool assistant user");
  expectNoRefusal(rouse.model);
});

test("the command says what works, what it cost, and exits with 1 on a failure", async () => {
  const rouse = await startProgram({
    script: working(),
    config: { prices: { "local/test": { input: 10, output: 100 } } },
  });
  const passed = await rouse.run(["model", "test"]);
  expect(passed.code).toBe(0);
  expect(passed.stdout).toMatch(
    /ok +tool_call.*Water the ferns.*second_turn.*90% of.*cost \$0\.006.*window.*local\/test works/s,
  );
  expect((await rouse.call("get_usage")).auxiliary.total).toBe(330);

  rouse.model.script = () => ({ status: 404, error: "No such model" });
  const failed = await rouse.run(["model", "test", "local/other"]);
  expect([failed.code, failed.stdout]).toEqual([1, expect.stringMatching(/^FAIL +tool_call +HTTP 404.*No such model/)]);
  expect((await rouse.run(["model", "test", "lokal/test"])).stderr).toContain("Did you mean local?");
});

test.each([
  ["calls no tool", [{ text: "I cannot." }], { tool_call: false }],
  ["never answers", [calling("list_tasks")], { tool_call: true, answer: false }],
  [
    "is refused its second turn",
    [calling("list_tasks"), { text: "Ferns" }, { status: 400 }],
    { answer: true, second_turn: false },
  ],
])("a model that %s fails", async (_, replies, expected) => {
  const tried = await (await startEngine({ script: inOrder(...replies) })).call("test_model");
  expect([tried.ok, verdicts(tried)]).toMatchObject([false, expected]);
});

test.each([64_000, undefined])("a window that is smaller than %s, or the default, fails", async (context_window) => {
  const rouse = await startWith({ dialect: "ollama", name: "qwen3", context_window }, working());
  rouse.model.ollama.qwen3 = { contextLength: 8192 };
  expect((await rouse.call("test_model")).checks.at(-1)).toEqual({
    name: "window",
    ok: false,
    detail: expect.stringContaining("only 8,192"),
  });
});

test("it is for admins, within the cost limits, and works on the demo", async () => {
  const config = {
    prices: { "local/test": { input: 10_000, output: 0 } },
    tasks: { instance_daily_cost_limit_usd: 0.5 },
  };
  const rouse = await startEngine({ script: working(), config });
  await expect(rouse.call("test_model", {}, await rouse.addUser("other"))).rejects.toMatchObject({ code: "forbidden" });
  expect(await rouse.call("test_model", { model: "demo/echo" })).toMatchObject({ ok: true });
  expect((await rouse.call("test_model")).checks[1]).toMatchObject({
    ok: false,
    detail: expect.stringContaining("daily cost limit"),
  });
  expect(rouse.model.requests).toHaveLength(1);
});
