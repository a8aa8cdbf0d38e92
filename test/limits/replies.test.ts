import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { startModel } from "../models/support.ts";
import { conversationOf, onEachDatabase } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { startOtherServer } from "../support/http.ts";

const event = (delta) => `data: ${JSON.stringify({ choices: [{ index: 0, delta }] })}\n\n`;
const WORDS = "baa ".repeat(100);

/** A provider that sends `piece` until it is hung up on. */
async function endless(piece, settings) {
  function* forEver() {
    for (;;) yield piece;
  }
  const url = await startOtherServer((_, response) => {
    pipeline(forEver(), response.writeHead(200, { "content-type": "text/event-stream" })).catch(() => {});
  });
  return { kind: "openai-compatible", base_url: url, context_window: 200_000, ...settings };
}

onEachDatabase("a reply that never ends", (database) => {
  test("is cut at what is left of the budget, and booked as that", async () => {
    const local = await endless(event({ content: WORDS }), { max_output_tokens: 100_000 });
    const config = { providers: { local }, prices: { "local/test": { input: 0, output: 10 } } };
    const rouse = await startEngine({ database, config });
    expect(await rouse.run({ token_budget: 10_000 })).toMatchObject({
      error_kind: "token_budget",
      error: expect.stringContaining("far past what is left of the token budget"),
      tokens: { output: 10_000, cost_usd: 0.1, estimated: true },
    });
  });
});

test.each([
  ["reasoning", event({ reasoning_content: WORDS })],
  ["arguments", event({ tool_calls: [{ index: 0, function: { arguments: WORDS } }] })],
  ["one line", WORDS.repeat(100)],
  ["comments", `: ${WORDS}\n\n`.repeat(100)],
])("endless %s is cut too", async (_, piece) => {
  const provider = await endless(piece, { max_output_tokens: 50 });
  const { call } = await startModel(undefined, () => provider);
  expect(await call()).toMatchObject({ error: expect.stringContaining("far past"), usage: { output: 50 } });
});

test("a reported count is the bill, unless no reply could have it", async () => {
  const { call } = await startModel({ dialect: "openai-compatible", name: "test", max_output_tokens: 100 });
  const booked = async (input, output) => (await call({ text: "Hi.", usage: { input, output } })).usage;
  expect(await booked(9, 5000)).toMatchObject({ input: 9, output: 5000, estimated: false });
  expect(await booked(9, 134_000_000)).toMatchObject({ input: 9, output: 1, estimated: true });
  expect((await booked(134_000_000, 5)).input).toBeLessThan(100);
});

test("once the results of a reply's calls are very long, the rest are not made", async () => {
  const rouse = await startEngine({ config: { agent: { max_steps: 1 } } });
  const { task_id } = await rouse.call("create_task", { prompt: "x".repeat(90_000), cron: "0 9 * * *" });
  rouse.model.script = () => ({ calls: Array(45).fill({ name: "get_task", args: { task_id } }) });
  const { messages } = await conversationOf(rouse, await rouse.run());
  const made = messages.filter(({ role }) => role === "tool").map(({ text }) => !text.includes("was not made"));
  expect(made).toEqual([...Array(40).fill(true), ...Array(5).fill(false)]);
});
