import { expect, test } from "vitest";
import { startEngine } from "../support/engine.ts";
import { calling, conversationOf, inOrder, onEachDatabase, outputAfterRetries } from "./support.ts";

const price = { input: 1, cached: 0.1, cache_write: 1.25, output: 2 };
const spending = (total, reply) => ({ ...reply, usage: { input: total - 10, output: 10 } });
const looking = (limit) => calling("list_tasks", { limit });

test("every provider's figures give the same total and cost", async () => {
  const rouse = await startEngine({
    script: () => ({ text: "Done.", usage: { input: 10_000, cached: 8000, output: 500 } }),
  });
  const kinds = ["openai", "anthropic", "google", "openai-compatible"] as const;
  const providers = Object.fromEntries(kinds.map((kind) => [kind, rouse.model.provider(kind)]));
  const prices = Object.fromEntries(kinds.map((kind) => [`${kind}/test`, price]));
  await rouse.restart({ config: { model: "openai/test", providers, prices } });
  for (const model of Object.keys(prices)) {
    const tokens = { input: 10_000, cached: 8000, output: 500, total: 10_500, cost_usd: 0.0038, estimated: false };
    expect(await rouse.run({ model })).toMatchObject({ model, tokens });
  }
});

test("running totals are not added up, and an estimate stands in for missing usage and binds the budget", async () => {
  const rouse = await startEngine({ script: () => ({ text: "Several words in turn.", runningTotals: true }) });
  expect((await rouse.run()).tokens).toMatchObject({ total: 110, estimated: false });
  rouse.model.script = () => ({ ...looking(1), text: "word ".repeat(1000), usage: null });
  const output = await rouse.run({ token_budget: 1000 });
  expect(output).toMatchObject({ error_kind: "token_budget", tokens: { estimated: true }, turn_summary: { steps: 1 } });
  expect(output.card).toContain("), estimated");
});

test.each([
  [{}, undefined, 2_000_000],
  [{ default_run_token_budget: 5000 }, 9000, 9000],
  [{ default_run_token_budget: 5000, default_webhook_run_token_budget: 1000 }, undefined, 5000],
  [{ default_run_token_budget: null }, undefined, null],
  [{ default_run_token_budget: null, max_run_token_budget: 7000 }, undefined, 7000],
  [{ max_run_token_budget: 7000 }, 9000, 7000],
  [{ max_run_token_budget: 7000 }, 3000, 3000],
])("with %j, a task's budget of %s comes to %s", async (tasks, token_budget, effective) => {
  const output = await (await startEngine({ config: { tasks } })).run({ token_budget });
  expect(output.token_budget).toBe(effective);
  expect(output.card.includes("Budget:")).toBe(effective !== null);
});

test("broken streams count: they bring the notice to wrap up, and then end the retries", async () => {
  const rouse = await startEngine({ script: () => ({ text: "word ".repeat(70_000), breakStream: true }) });
  rouse.swap({ providers: { local: { ...rouse.model.provider(), max_output_tokens: 100_000 } } });
  const output = await outputAfterRetries(rouse, await rouse.fire({ token_budget: 100_000 }));
  expect(output).toMatchObject({ error_kind: "token_budget", tokens: { estimated: true } });
  expect(rouse.model.requests.map(({ messages }) => messages.at(-1).text.includes("Wrap up"))).toEqual([false, true]);
});

onEachDatabase("the account", (database) => {
  test("brings one notice from 80%, and no call at 100%", async () => {
    const replies = [3999, 11, 500, 490].map((total, at) => spending(total, looking(at + 1)));
    const rouse = await startEngine({ database, script: inOrder(...replies) });
    const output = await rouse.run({ token_budget: 5000 });

    expect(output).toMatchObject({ status: "failed", error_kind: "token_budget", tokens: { total: 5000 } });
    const told = rouse.model.requests.map(({ messages }) => messages.at(-1).text.includes("Wrap up"));
    expect(told).toEqual([false, false, true, false]);
    expect((await conversationOf(rouse, output)).messages.filter(({ notice }) => notice)).toHaveLength(1);
  });

  test("may be overdrawn by the call that gives the answer", async () => {
    const rouse = await startEngine({
      database,
      script: inOrder(spending(1000, looking(1)), spending(4500, { text: "Done." })),
    });
    const output = await rouse.run({ token_budget: 5000 });
    expect(output).toMatchObject({ status: "succeeded", tokens: { total: 5500 } });
    expect(output.card).toContain("Budget: 5k (110% used)");
  });

  test("has an unknown cost with no price, and a cost of 0 with a price of 0", async () => {
    const rouse = await startEngine({ database, config: { prices: { "local/free": { input: 0, output: 0 } } } });
    expect(await rouse.run()).toMatchObject({
      tokens: { cost_usd: null },
      card: expect.stringMatching(/Cost: unknown$/),
    });
    expect(await rouse.run({ model: "local/free" })).toMatchObject({
      tokens: { cost_usd: 0 },
      card: expect.stringMatching(/Cost: \$0$/),
    });
  });

  test("has an unknown cost if just one call had no price", async () => {
    const script = inOrder(looking(1), { status: 429, headers: { "retry-after": "27" } }, { text: "Done." });
    const rouse = await startEngine({ database, script, config: { prices: { "local/test": price } } });
    const run = await rouse.fire();
    await expect.poll(() => rouse.clock.timers).toContain(27_000);
    expect((await rouse.runs())[0].tokens.cost_usd).toBe(0.00012);
    await rouse.restart({ config: {} });
    expect((await rouse.output(run)).tokens).toMatchObject({ total: 220, cost_usd: null });
  });
});
