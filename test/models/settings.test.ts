/** What a provider's settings do to its requests. */
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { isPrivate } from "../../src/providers/silence.ts";
import { scratchFolder } from "../support/engine.ts";
import { DUMMY_AWS } from "../support/model-server.ts";
import { startProxy } from "../support/proxy.ts";
import { expectNoRefusal, LOOK, startModel, TARGETS } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

describe.each(TARGETS)("$dialect with $name", (target) => {
  test("keeps the query of base_url, sends the headers, and takes a tool with no arguments", async () => {
    const change = (provider) => ({
      ...provider,
      base_url: `${provider.base_url}/?team=7&x=a%20b`,
      headers: { "X-Team": "platform" },
    });
    const { call, last, server } = await startModel(target, change);
    const bare = { name: "now", description: "The time.", parameters: { type: "object", properties: {} } };
    const open = { ...LOOK, parameters: { type: "object", properties: { labels: { type: "object" } } } };
    expect(await call(undefined, { tools: [bare, open] })).toMatchObject({ ok: true });
    expect(last()).toMatchObject({
      query: { team: "7", x: "a b" },
      headers: { "x-team": "platform" },
      tools: ["now", "look"],
    });
    expectNoRefusal(server);
  });
});

const adaptive = (effort) => ({ thinking: { type: "adaptive" }, output_config: { effort } });
const gemini = (thinkingConfig) => ({ generationConfig: { thinkingConfig } });
const efforts = (off, medium = "medium") => [{ reasoning_effort: off }, { reasoning_effort: medium }];

test.each([
  ["anthropic", "claude-sonnet-5-5", { thinking: { type: "between_tools" } }, adaptive("medium")],
  ["anthropic", "claude-opus-5-5", { output_config: { effort: "low" } }, adaptive("medium")],
  ["anthropic", "claude-opus-4-7", { thinking: { type: "disabled" } }, adaptive("medium")],
  ["anthropic", "claude-haiku-4-5-20251001", { thinking: { type: "disabled" } }, { thinking: { budget_tokens: 8192 } }],
  ["vertex", "claude-sonnet-4-5@20250929", { thinking: { type: "disabled" } }, { thinking: { budget_tokens: 8192 } }],
  [
    "bedrock",
    "us.anthropic.claude-haiku-5-5",
    { additionalModelRequestFields: { thinking: { type: "disabled" } } },
    { additionalModelRequestFields: adaptive("medium") },
  ],
  ["google", "gemini-3.8-flash", gemini({ thinkingLevel: "low" }), gemini({ thinkingLevel: "medium" })],
  ["google", "gemini-2.5-pro", gemini({ thinkingBudget: 128 }), gemini({ thinkingBudget: 8192 })],
  ["azure", "gpt-6.1-sol", { reasoning: { effort: "low" } }, { reasoning: { effort: "medium" } }],
  [
    "azure",
    "reviewer",
    { reasoning: { effort: "none" } },
    { reasoning: { effort: "medium" }, include: ["reasoning.encrypted_content"] },
  ],
  ["openai", "gpt-5", ...efforts("minimal")],
  ["openrouter", "x-ai/grok-4.3", { reasoning: { effort: "none" } }, { reasoning: { effort: "medium" } }],
  ["ollama", "qwen3", { think: false }, { think: true }],
  ["ollama", "gpt-oss:20b", { think: "low" }, { think: "medium" }],
  ["mistral", "mistral-small-latest", ...efforts("none", "high")],
  ["groq", "openai/gpt-oss-120b", ...efforts("low")],
  ["groq", "qwen/qwen3-32b", ...efforts("none", "default")],
  [
    "deepseek",
    "deepseek-v4-pro",
    { thinking: { type: "disabled" } },
    { thinking: { type: "enabled" }, reasoning_effort: "medium" },
  ],
  ["xai", "grok-4.6", ...efforts("low")],
  ["openai-compatible", "qwen3", ...efforts("none")],
])("reasoning on %s with %s", async (dialect, name, off, medium) => {
  for (const [reasoning, expected] of Object.entries({ off, medium, low: {}, high: {} })) {
    const { call, last, server } = await startModel({ dialect, name, reasoning });
    await call();
    expect(last().body).toMatchObject(expected);
    // As for a title.
    await call(undefined, { tools: [], maxOutputTokens: 1000 });
    expectNoRefusal(server);
  }
});

test("a model's settings win over its provider's, and options over both", async () => {
  const { call, last } = await startModel({
    dialect: "ollama",
    name: "qwen3",
    reasoning: "high",
    max_output_tokens: 900,
    options: { keep_alive: "1h", truncate: null, options: { seed: 1, temperature: 1 } },
    models: { qwen3: { reasoning: "off", options: { options: { temperature: 0 } } }, other: { max_output_tokens: 5 } },
  });
  await call();
  const { model, messages, tools, stream, ...rest } = last().body;
  expect(rest).toEqual({
    think: false,
    keep_alive: "1h",
    options: { num_ctx: 32_768, num_predict: 900, seed: 1, temperature: 0 },
  });
});

test.each(TARGETS.filter(({ name }) => name.includes("claude")))(
  "Claude on $dialect is asked to cache the start and the end",
  async (target) => {
    const { call, server } = await startModel(target);
    await call();
    await call(undefined, { tools: [] });
    expect(
      server.requests.map(({ body }) => JSON.stringify(body).split(/cache_control|cachePoint/).length - 1),
    ).toEqual([2, 0]);
  },
);

test.each([
  ["", "/azure/openai/v1/responses"],
  ["/responses?api-version=2025-04-01-preview", "/azure/openai/responses"],
  ["/v1/chat/completions", "/azure/openai/v1/chat/completions"],
])("Azure's address with %j leads to %s", async (end, path) => {
  const { call, last } = await startModel({ dialect: "azure", name: "gpt-5" }, (given) => ({
    ...given,
    base_url: given.base_url + end,
  }));
  await call();
  expect(last().path).toBe(path);
});

test("a key that was pasted with its quotes is named", async () => {
  const { call } = await startModel({ dialect: "anthropic", name: "test", api_key: "“key”" });
  expect((await call()).error).toContain("api_key holds a character");
});

test("Bedrock signs the whole request with AWS's usual credentials", async () => {
  const file = join(scratchFolder(), "credentials");
  writeFileSync(
    file,
    `[default]\naws_access_key_id=${DUMMY_AWS.AWS_ACCESS_KEY_ID}\naws_secret_access_key=${DUMMY_AWS.AWS_SECRET_ACCESS_KEY}\n`,
  );
  for (const name of Object.keys(process.env)) if (/^AWS_(?!EC2|CONFIG)/.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("AWS_SHARED_CREDENTIALS_FILE", file);
  const target = { dialect: "bedrock", name: "us.anthropic.claude-sonnet-4-5-20250929-v1:0", api_key: undefined };
  const { call, last } = await startModel({
    ...target,
    headers: { "X-Team": "a" },
    options: { inferenceConfig: { temperature: 0 } },
  });
  expect(await call()).toMatchObject({ ok: true });
  expect(last().headers.authorization).toMatch(/^AWS4-HMAC-SHA256 .*us-east-1\/bedrock/);
});

test.each(["gemini-3.8-flash", "claude-sonnet-5-5"])(
  "Vertex gets a token for %s from Google's usual credentials",
  async (name) => {
    const tokens = createServer((_, response) =>
      response.setHeader("content-type", "application/json").end('{"access_token": "short-lived", "expires_in": 3600}'),
    );
    await once(tokens.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void tokens.close());
    const [file, subject] = ["credentials.json", "subject"].map((one) => join(scratchFolder(), one));
    writeFileSync(subject, "a workload");
    const account = {
      type: "external_account",
      audience: "test",
      subject_token_type: "jwt",
      credential_source: { file: subject },
    };
    writeFileSync(file, JSON.stringify({ ...account, token_url: `http://127.0.0.1:${tokens.address().port}/token` }));
    // With no proxy named, all that this leaves is its guard against connections beyond loopback.
    (await startProxy()).use({ HTTP_PROXY: undefined, HTTPS_PROXY: undefined, GOOGLE_APPLICATION_CREDENTIALS: file });
    const { call, last, server } = await startModel({ dialect: "vertex", name, api_key: undefined });
    server.keys.push("short-lived");
    expect(await call()).toMatchObject({ ok: true });
    expect(last().headers.authorization).toBe("Bearer short-lived");
  },
);

describe("behind a proxy", () => {
  async function start(base_url) {
    const model = await startModel(undefined, (provider) => ({ ...provider, base_url }));
    const proxy = await startProxy({ hosts: { "models.test": model.server.url }, login: "ann:a-long-password" });
    proxy.use();
    return { ...model, proxy };
  }

  test.each([
    ["https://models.test/v1", "CONNECT models.test:443"],
    ["http://models.test/v1", "POST http://models.test/v1/chat/completions"],
  ])("%s is reached through it", async (base_url, seen) => {
    const { call, proxy } = await start(base_url);
    expect([await call(), await call()]).toMatchObject([{ ok: true }, { ok: true }]);
    expect(proxy.requests[0]).toBe(seen);
  });

  test("a hosted model that never begins its reply is dropped", async () => {
    const { call, clock, server } = await start("https://models.test/v1");
    const result = call({ hang: true });
    await expect.poll(() => server.requests).toHaveLength(1);
    clock.advance(300 * SECOND);
    expect(await result).toMatchObject({ retryable: true, error: expect.stringContaining("silent for 300 s") });
  });

  test("its refusal is named", async () => {
    const { call } = await start("https://unknown.test/v1");
    expect((await call()).error).toMatch(/unknown\.test.*proxy/);
  });
});

test("private addresses are told from public ones", () => {
  const addresses = [
    "10.1.2.3",
    "172.31.0.1",
    "::ffff:192.168.1.5",
    "[fd00::1]",
    "100.100.1.1",
    "172.32.0.1",
    "2001:db8::1",
    "models.test",
  ];
  expect(addresses.filter(isPrivate)).toEqual(addresses.slice(0, 5));
});
