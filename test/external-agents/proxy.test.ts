import { describe, expect, test } from "vitest";
import { cast, ended, plan, startGoal } from "../goals/support.ts";
import { databases } from "../support/databases.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { startWithAgent } from "./support.ts";

const content = [{ type: "text", text: "x".repeat(400) }];
const messages = [{ role: "user", content }];
const post = (path, body, more = {}) => ({ post: { path, body: { model: "m", stream: true, ...body }, ...more } });
const chat = post("/v1/chat/completions", { messages });
const reversed = (text) => [...text].reverse().join("");
const rowsOf = (rouse) =>
  rouse.db
    .selectFrom("usage")
    .select(["input", "cached", "cache_write", "output", "cost_nanos", "estimated"])
    .where("model", "=", "up/m")
    .orderBy("seq")
    .execute();

test.each([
  [
    "chat completions",
    "openai-compatible",
    chat,
    { prompt_tokens: 1000, prompt_tokens_details: { cached_tokens: 600 }, completion_tokens: 50 },
  ],
  [
    "responses",
    "openai",
    post("/responses", { input: messages }),
    { input_tokens: 1000, input_tokens_details: { cached_tokens: 600 }, output_tokens: 50 },
  ],
  [
    "messages",
    "anthropic",
    post("/v1/messages?beta=true", { messages, max_tokens: 100 }),
    { input_tokens: 300, cache_read_input_tokens: 600, cache_creation_input_tokens: 100, output_tokens: 50 },
  ],
])("%s: each call is one priced row, and the key stays with Rouse", async (_, kind, call, usage) => {
  const replies = [
    { text: "Streamed.", usage: { input: 1000, cached: 600, cacheWrite: 100, output: 50 } },
    { raw: JSON.stringify({ usage }), headers: { "content-type": "application/json" } },
    { text: "y".repeat(80), usage: null },
    { text: "y".repeat(80), usage: null, breakStream: "reset" },
    { text: "y".repeat(80), usage: null, breakStream: "error", error: `Bad key ${DUMMY_KEY}` },
    { status: 401, error: `Bad key ${DUMMY_KEY}` },
  ];
  const config = { prices: { "up/m": { input: 1, cached: 0.5, output: 2 } } };
  const steps = replies.map(() => call);
  const { run, rouse, upstream } = await startWithAgent({ kind, config, script: () => replies.shift() });
  const { final_answer, tokens } = await run(steps);

  const exact = { input: 1000, cached: 600, cache_write: kind === "anthropic" ? 100 : 0, output: 50 };
  const counted = { ...exact, cost_nanos: 800_000, estimated: 0 };
  const estimated = { input: 101, cached: 0, cache_write: 0, output: 20, cost_nanos: 141_000, estimated: 1 };
  expect(await rowsOf(rouse)).toEqual([counted, counted, estimated, estimated, estimated]);
  expect(tokens).toMatchObject({ total: 2 * 110 + 2 * 1050 + 3 * 121, estimated: true });
  const { headers } = upstream.requests[0];
  expect(headers.authorization ?? headers["x-api-key"]).toBe(kind === "anthropic" ? DUMMY_KEY : `Bearer ${DUMMY_KEY}`);
  expect(final_answer.split(reversed("Bad key [redacted]"))).toHaveLength(3);
  expect(final_answer).not.toContain(reversed(DUMMY_KEY));
});

test.each([
  ["openai-compatible", chat],
  ["openai", post("/responses", { input: messages }), post("/responses", { input: content[0].text })],
  ["anthropic", post("/v1/messages", { messages, max_tokens: 100 })],
])("%s: near the end of the budget, its calls end with one notice to wrap up", async (kind, call, last = call) => {
  const inputs = [690, 50, 50];
  const script = () => ({ text: "More.", usage: { input: inputs.shift() - 10, output: 10 } });
  const { run, upstream } = await startWithAgent({ kind, script });
  expect(await run([call, call, last], { token_budget: 1000 })).toMatchObject({ status: "succeeded" });
  const told = (percent) => expect.stringContaining(`${percent}% of your token budget. Wrap up now`);
  expect(upstream.requests.map((request) => request.messages.map(({ text }) => text))).toEqual([
    [content[0].text],
    [content[0].text, told(80)],
    [content[0].text, told(85)],
  ]);
});

test.each([
  ["the limit that it asked for", { max_tokens: 100 }, null, 100],
  ["what is left of the budget", {}, 2110, 2000],
])("an endless answer is cut at %s, and counts as that", async (_, asked, token_budget, output) => {
  const script = () => ({ parts: Array(100).fill({ text: "baa ".repeat(500) }), breakStream: "stall" });
  const { run, rouse, upstream } = await startWithAgent({ script });
  await run([post("/v1/chat/completions", { messages, ...asked })], { token_budget });
  expect(await rowsOf(rouse)).toMatchObject([{ output, estimated: 1 }]);
  expect(upstream.requests[0].closed).toBe(true);
});

test("it passes on only model calls with its key, and closes with the tool call", async () => {
  const env = { KEY: "{proxy_key}", URL: "{proxy_url}" };
  const { run, upstream, read } = await startWithAgent({ agent: { env } });
  const { final_answer } = await run([
    { sh: "echo $URL >url" },
    post("/v1/chat/completions", { messages }, { key: "another" }),
    post("/v1/files", {}),
    post("/v1/chat/completions", { model: null }),
    post("/v1/responses", { background: true }),
  ]);
  expect(final_answer.match(/^\d+/gm)).toEqual(["401", "404", "400", "400"]);
  expect(upstream.requests).toEqual([]);
  await expect(fetch(read("url").trim())).rejects.toMatchObject({ cause: { code: "ECONNREFUSED" } });
});

test("a cost limit stops it, and bars a model with no price", async () => {
  const prices = { "local/test": { input: 0, output: 0 }, "up/m": { input: 6000, output: 0 } };
  const { run, upstream } = await startWithAgent({ config: { prices } });
  const limit = { daily_cost_limit_usd: 1 };
  const unpriced = await run([post("/v1/chat/completions", { model: "other", messages })], limit);
  expect(unpriced.final_answer).toContain("was stopped. A daily cost limit cannot bind up/other, which has no price");
  expect(await run([chat, chat, chat], limit)).toMatchObject({ error_kind: "cost_limit", tokens: { cost_usd: 1.2 } });
  expect(upstream.requests).toHaveLength(2);
});

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("calls made at once pass the budget by one call at most, and the run fails", async () => {
      const script = () => ({ text: "More.", usage: { input: 400, output: 100 } });
      const { run, upstream } = await startWithAgent({ database, script });
      const output = await run([{ together: Array(6).fill(chat) }, { hang: true }], { token_budget: 1000 });
      expect(output).toMatchObject({ status: "failed", error_kind: "token_budget", tokens: { total: 1110 } });
      expect(upstream.requests).toHaveLength(2);
    });

    test("a goal's budget binds it, though its own run is far from its budget", async () => {
      const script = () => ({ text: "More.", usage: { input: 400, output: 100 } });
      const { rouse, own, upstream } = await startWithAgent({ database, script });
      const prompt = JSON.stringify(Array(6).fill(chat));
      own.script = cast({
        planner: () => ({ ...plan("first", "second"), usage: { input: 900, output: 100 } }),
        worker: () => ({ calls: [{ name: "agent_coder", args: { prompt } }] }),
      });
      const fields = { workers: 1, token_budget: 2000, access_profile: "coding" };
      const goal = await ended(rouse, await startGoal(rouse, fields));
      expect(goal).toMatchObject({ reason: "budget", tokens: { total: 2110 }, item_counts: { failed: 1, dropped: 1 } });
      expect(goal.items[0].result).toContain("shares with other runs is spent");
      expect(upstream.requests).toHaveLength(2);
    });
  });
}
