import { describe, expect, test } from "vitest";
import { TestClock } from "../../../test/support/clock.ts";
import { Models } from "./models.ts";

const tools = [{ name: "look", description: "Looks.", parameters: { type: "object" } }];
const user = (text) => ({ role: "user", text });
const modelsOf = (config) => new Models({ config: { providers: {}, prices: {}, ...config } }, new TestClock());
const ask = (model, messages, more) =>
  model.call({ system: "", messages, tools, signal: new AbortController().signal, ...more });

test.each([
  ["nowhere/x", /"nowhere".*not configured \(configured: local\)/],
  ["constructor/x", /not configured/],
  ["demo/other", /not configured/],
  ["qwen3", /provider\/model/],
  ["local/", /provider\/model/],
])("%s fails for good, with the reason", async (id, reason) => {
  const models = modelsOf({ providers: { local: { kind: "openai-compatible" } } });
  await models.warm(id);
  const result = await ask(models.get(id), [user("Hi")]);
  expect(result).toEqual({ ok: false, retryable: false, error: expect.stringMatching(reason) });
});

test("keeps a bounded number of models", () => {
  const models = modelsOf();
  const first = models.get("p/first");
  expect(models.get("p/first")).toBe(first);
  for (let n = 0; n < 100; n++) models.get(`p/${n}`);
  expect(models.get("p/first")).not.toBe(first);
});

describe("demo/echo", () => {
  const demo = modelsOf().get("demo/echo");

  test("repeats the newest prompt that is no notice, for free", async () => {
    const { message, usage } = await ask(demo, [user("Old"), user("New"), { ...user("Wrap up"), notice: "wrap_up" }]);
    expect(message.text).toMatch(/^\[.*not a language model.*]\n\nNew$/);
    expect(usage).toMatchObject({ costNanos: 0, estimated: true });
  });

  test("calls a tool for each line, then reports the results", async () => {
    const prompt = user('Go\r\n/look {"at": "x"}\r\n  /look\r\n/look {"cut\r\n/etc/hosts\r\n/look at that');
    const { message } = await ask(demo, [prompt]);
    expect(message.calls.map((call) => call.arguments)).toEqual(['{"at": "x"}', "{}", '{"cut']);

    const results = message.calls.map(({ id, name }, n) => ({
      role: "tool",
      call_id: id,
      name,
      text: `r${n}`,
      is_error: n > 1,
    }));
    const answer = (await ask(demo, [prompt, message, ...results])).message;
    expect(answer.calls).toEqual([]);
    expect(answer.text).toContain(`${prompt.text}\n\nlook returned: r0\n\nlook returned: r1\n\nlook failed: r2`);
    expect((await ask(demo, [prompt, message, ...results, answer, user("/look")])).message.calls).toHaveLength(1);
  });

  test("calls nothing when it has no tools", async () => {
    expect((await ask(demo, [user("/look")], { tools: [] })).message.calls).toEqual([]);
  });

  test("takes a configured price", async () => {
    const priced = modelsOf({ prices: { "demo/echo": { input: 1, output: 1 } } }).get("demo/echo");
    const { usage } = await ask(priced, [user("Hi")]);
    expect(usage.costNanos).toBe((usage.input + usage.output) * 1000);
    expect(usage.costNanos).toBeGreaterThan(0);
  });
});
