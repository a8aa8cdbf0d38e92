import { describe, expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { calling, conversationOf, inOrder, outputAfterRetries, requested } from "./support.ts";

describe("a provider", () => {
  const config = { jobs: { provider_wait_seconds: 0 } };

  test.each([
    ["403", { status: 403, error: "No access to this model" }, "No access to this model", 1],
    ["an empty answer", { text: " " }, "empty answer", 2],
    ["a cut-off answer", { text: "The first ha", finish: "length" }, "cut off", 2],
    ["a call as text", { text: '<tool_call>{"name": "list_tasks", "arguments": {}}</tool_call>' }, "--jinja", 2],
    ["a stream with no finish marker", { text: "Half", breakStream: true }, "without a finish reason", 6],
    ["503", { status: 503, error: "Overloaded" }, "Overloaded (tried 6 times)", 6],
  ])("that always gives %s fails the run", async (_, reply, words, requests) => {
    const rouse = await startEngine({ config, script: () => reply });
    const output = await outputAfterRetries(rouse, await rouse.fire());
    expect(output).toMatchObject({ status: "failed", error_kind: "provider", final_answer: null, outcome: null });
    expect(output.error).toContain(words);
    expect(output.card).toMatch(/^Failed \(provider\)/);
    expect(output.card).toContain(words);
    expect(rouse.model.requests).toHaveLength(requests);
  });

  test("that fails for good after a retry fails the run, which says how often it tried", async () => {
    const rouse = await startEngine({ script: inOrder({ status: 500 }, { status: 403, error: "No access" }) });
    expect((await outputAfterRetries(rouse, await rouse.fire())).error).toContain("No access (tried 2 times)");
  });

  test("is given the pause that it asks for", async () => {
    const rouse = await startEngine({
      script: inOrder({ status: 429, headers: { "retry-after": "2" } }, { text: "Yes." }),
    });
    const run = await rouse.fire();
    await expect.poll(() => rouse.clock.timers).toContain(2000);
    expect(rouse.model.requests).toHaveLength(1);
    rouse.advance(2000);
    expect(await rouse.output(run)).toMatchObject({ final_answer: "Yes.", tokens: { total: 110, estimated: false } });
  });

  test("that asks for a pause past the timeout is blamed for it", async () => {
    const rouse = await startEngine({
      config,
      script: () => ({ status: 429, error: "Quota", headers: { "retry-after": "27" } }),
    });
    const run = await rouse.fire({ timeout_seconds: 20 });
    await expect.poll(() => rouse.clock.timers).toContain(27_000);
    rouse.advance(20_000);
    expect(await rouse.output(run)).toMatchObject({ error_kind: "provider", error: expect.stringContaining("Quota") });
    await requested(rouse, 1);
  });
});

test("empty arguments are read as {}, and a bad call is an error result that the run outlives", async () => {
  const calls = ["", "null", '{"status": "act', "[1]"].map((args) => calling("list_tasks", args));
  const refused = [calling("list_task"), calling("create_task", { prompt: "More.", cron: "@daily" })];
  const rouse = await startEngine({ script: inOrder(...calls, ...refused, { text: "Done." }) });
  const output = await rouse.run({ access_profile: "read-only" });

  expect(output.status).toBe("succeeded");
  const results = (await conversationOf(rouse, output)).messages.filter(({ role }) => role === "tool");
  expect(results.map((result) => result.is_error)).toEqual([false, false, true, true, true, true]);
  expect(output.turn_summary.tools.map(({ errors }) => errors[0])).toEqual([
    expect.stringContaining("broken or cut off"),
    expect.stringContaining("Did you mean list_tasks?"),
    "The access profile read-only does not allow create_task.",
  ]);
});

describe("an agent is warned once, and then stopped, when it repeats", () => {
  const reordered = ['{"task_id":"x","title":"y"}', '{"title":"y","task_id":"x"}'];
  const cycle = ["list_tasks", "list_task_runs", "list_task_options"];
  test.each([
    ["a failing call with reordered keys", (step) => calling("update_task", reordered[step % 2]), 3, 5],
    [
      "a call whose refusal quotes the time",
      () => calling("create_task", { prompt: "x", run_at: "2020-01-01 09:00" }),
      3,
      5,
    ],
    ["a cycle of three that shows it the clock and itself", (step) => calling(cycle[step % 3]), 9, 15],
  ])("%s", async (_, reply, warnedAfter, steps) => {
    const rouse = await startEngine({ config: { agent: { max_steps: 20 } } });
    rouse.model.script = ({ step }) => {
      rouse.clock.advance(61_000);
      return reply(step);
    };
    expect(await rouse.run()).toMatchObject({ error_kind: "loop", turn_summary: { steps } });
    const warned = rouse.model.requests.filter(({ messages }) => messages.at(-1).text.includes("You are in a loop"));
    expect(warned.map(({ step }) => step)).toEqual([warnedAfter]);
  });
});

test("one call twelve times, with a result that changes, is no loop", async () => {
  const rouse = await startEngine();
  const { task_id } = await rouse.call("create_task", { prompt: "Build.", cron: "@daily" });
  rouse.model.script = async ({ step }) => {
    await rouse.call("update_task", { task_id, title: `${step * 8}%` });
    return step < 12 ? calling("get_task", { task_id }) : { text: "Built." };
  };
  const output = await rouse.run();
  expect(output).toMatchObject({ status: "succeeded", turn_summary: { steps: 13 } });
  expect((await conversationOf(rouse, output)).messages.filter(({ notice }) => notice)).toEqual([]);
});

test.each([
  [2, "succeeded", null],
  [3, "failed", "step_limit"],
])("with max_steps 3, an agent that needs %i steps before its answer has %s", async (needed, status, error_kind) => {
  const rouse = await startEngine({
    config: { agent: { max_steps: 3 } },
    script: ({ step }) => (step < needed ? calling("list_tasks", { limit: step + 1 }) : { text: "Done." }),
  });
  expect(await rouse.run()).toMatchObject({ status, error_kind, turn_summary: { steps: 3 } });
});
