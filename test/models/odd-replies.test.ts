/** Replies that real servers send, and that no document promises. */
import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { SECOND } from "../../src/base/clock.ts";
import { calling, inOrder, outputAfterRetries } from "../runs/support.ts";
import { startEngine } from "../support/engine.ts";
import { renderReply } from "../support/model-server.ts";
import { after, expectNoRefusal, startModel, TARGETS } from "./support.ts";

const events = (...list) =>
  list.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join("");
const delta = (delta, finish_reason = null) => ({ choices: [{ delta, finish_reason }] });
const piece = (index, id, name, args) => delta({ tool_calls: [{ index, id, function: { name, arguments: args } }] });
const callsOf = ({ message, error }) => error ?? message.calls.map((call) => `${call.name} ${call.arguments}`);

describe.each(["openai-compatible", "openai", "openrouter"])("chat completions under %s", (kind) => {
  const start = () => startModel({ dialect: "openai-compatible", name: "test", kind });
  const [A, B] = ['look {"at":"a"}', 'look {"at":"b"}'];

  test.each([
    ["arguments as an object, and a number as id", [piece(0, 7, "look", { at: "a" })], [A]],
    [
      "two calls at index 0, one after the other",
      [
        piece(0, "x", "look", '{"at"'),
        piece(0, undefined, undefined, ':"a"}'),
        piece(0, "y", "look", '{"at"'),
        piece(0, undefined, undefined, ':"b"}'),
      ],
      [A, B],
    ],
    [
      "two calls at index 0, in turns",
      [
        piece(0, "x", "look", '{"at"'),
        piece(0, "y", "look", '{"at"'),
        piece(0, "x", undefined, ':"a"}'),
        piece(0, "y", undefined, ':"b"}'),
      ],
      [A, B],
    ],
    [
      "whole calls with no index or id",
      [piece(undefined, "", "look", '{"at":"a"}'), piece(undefined, "", "look", '{"at":"b"}')],
      [A, B],
    ],
    ["the name again in each piece", [piece(1, "x", "look", '{"at"'), piece(1, "", "look", ':"a"}')], [A]],
    ["a new id for each piece", [piece(0, "x", "look", '{"at"'), piece(0, "y", undefined, ':"a"}')], [A]],
    ["the name after the arguments", [piece(0, "x", undefined, '{"at"'), piece(0, undefined, "look", ':"a"}')], [A]],
    ["{} before the arguments", [piece(0, "x", "look", "{}"), piece(0, undefined, undefined, '{"at":"a"}')], [A]],
    ["the whole call once more", [piece(0, "x", "look", '{"at":"a"}'), piece(0, "x", "look", '{"at":"a"}')], [A]],
    [
      "two tools under one id and index",
      [piece(0, "x", "look", '{"at":"a"}'), piece(0, "x", "see", "{}")],
      [A, "see {}"],
    ],
    ["broken arguments", [piece(0, "x", "look", '{"at":')], ['look {"at":']],
  ])("reads %s", async (_, pieces, expected) => {
    const { call, server } = await start();
    const result = await call({ raw: events(...pieces, delta({}, "stop"), "[DONE]") });
    expect(callsOf(result)).toEqual(expected);
    expect(await call(undefined, after(result.message))).toMatchObject({ ok: true });
    expectNoRefusal(server);
  });

  test.each([
    ["with no choices", { usage: { prompt_tokens: 50, completion_tokens: 5 } }, { output: 5 }],
    [
      "that counts reasoning only in the total",
      { choices: [], usage: { prompt_tokens: 50, completion_tokens: 5, total_tokens: 80 } },
      { output: 30 },
    ],
    [
      "with DeepSeek's name for the cache",
      { choices: null, usage: { prompt_tokens: 50, completion_tokens: 5, prompt_cache_hit_tokens: 9 } },
      { cached: 9 },
    ],
    [
      "with writes to the cache",
      { usage: { prompt_tokens: 50, completion_tokens: 5, prompt_tokens_details: { cache_write_tokens: 9 } } },
      { cacheWrite: 9 },
    ],
  ])("reads usage %s", async (_, last, expected) => {
    const { usage } = await (await start()).call({ raw: events(delta({ content: "Hi" }, "stop"), last, "[DONE]") });
    expect(usage).toMatchObject({ input: 50, estimated: false, ...expected });
  });

  test.each([
    { raw: events(delta({ content: "Hi" }), "[DONE]"), keepOpen: true },
    { raw: `\ufeff${events(delta({ content: "Hi" }, "")).replaceAll("\n", "\r\n")}data:[DONE]` },
  ])("takes [DONE] as the end of %j", async (reply) => {
    expect(await (await start()).call(reply)).toMatchObject({ ok: true, message: { text: "Hi" } });
  });

  test.each(['error: {"code": 500, "message": "No shift"}', 'event: error\ndata: {"message": "No shift"}'])(
    "takes %j as an error, though [DONE] follows",
    async (error) => {
      const raw = `${events(delta({ content: "First," }))}${error}\n\n${events("[DONE]")}`;
      expect(await (await start()).call({ raw })).toMatchObject({
        retryable: true,
        error: "The stream broke: No shift",
      });
    },
  );

  test.each([
    ["more than 500 tool calls", events(...Array.from({ length: 5000 }, (_, at) => piece(at, `c${at}`, "look", "{}")))],
    [
      "nested",
      events(
        `{"choices": [{"delta": {"content": "Hi", "reasoning_details": [{"a": ${"[".repeat(2e4)}${"]".repeat(2e4)}}]}}]}`,
      ),
    ],
  ])("refuses a reply with the words %j", async (words, raw) => {
    expect((await (await start()).call({ raw: raw + events("[DONE]") })).error).toContain(words);
  });

  test("shows the cause that a router passes on", async () => {
    const error = {
      code: 429,
      message: "Provider returned error",
      metadata: { raw: '{"error":{"message":"Upstream is busy"}}' },
    };
    const { call } = await start();
    for (const reply of [{ status: 429, raw: JSON.stringify({ error }) }, { raw: events({ error }) }]) {
      const words = expect.stringMatching(/: Provider returned error: Upstream is busy$/);
      expect(await call(reply)).toEqual({ ok: false, retryable: true, error: words });
    }
  });
});

describe("a server's quirk is learnt from one refusal", () => {
  test.each([
    ["mistral", "mistral-large-4"],
    ["openai-compatible", "gpt-5"],
    ["deepseek", "deepseek-v4-pro"],
  ])("%s with %s, under openai-compatible", async (dialect, name) => {
    const { call, server } = await startModel({ dialect, name, kind: "openai-compatible" });
    const fromElsewhere = after({
      role: "assistant",
      text: "",
      calls: [{ id: "call_0123456789abcdef", name: "look", arguments: "{}" }],
    });
    const results = await Promise.all([call(undefined, fromElsewhere), call(undefined, fromElsewhere)]);
    expect([...results, await call(undefined, fromElsewhere)]).toMatchObject(Array(3).fill({ ok: true }));
    expect(server.requests.map(({ refused }) => Boolean(refused))).toEqual([true, true, false, false, false]);
  });

  test("a refusal that the change does not cure is the result", async () => {
    const { call, server } = await startModel();
    expect(await call({ status: 400, error: "Unknown field stream_options" })).toMatchObject({
      ok: false,
      retryable: false,
    });
    expect(server.requests).toHaveLength(2);
  });

  test("a signature from another account is left out", async () => {
    const [one, other] = [await startModel(TARGETS[0]), await startModel(TARGETS[0])];
    const { message } = await one.call({ parts: [{ reasoning: "Hm." }, { call: { name: "look" } }] });
    expect(await other.call(undefined, after(message))).toMatchObject({ ok: true });
    expect(other.server.requests.map(({ parts }) => parts)).toEqual([[["reasoning", "call"]], [["call"]]]);
  });
});

describe("a Responses stream", () => {
  const target = { dialect: "openai", name: "gpt-6.1-sol", api: "responses" };

  test("keeps commentary out of the answer, and sends it back as such", async () => {
    const { call, last } = await startModel(target);
    const { message } = await call({ parts: [{ commentary: "Let me see." }, { text: "Four." }] });
    expect(message.text).toBe("Four.");
    await call(undefined, { messages: [...after(message).messages, { role: "user", text: "Sure?" }] });
    expect(last().body.input.flatMap(({ phase }) => phase ?? [])).toEqual(["commentary", "final_answer"]);
    expect(await call({ parts: [{ commentary: "Let me see." }] })).toMatchObject({
      error: expect.stringContaining("empty"),
    });
  });

  test("is read though its items change their ids", async () => {
    const { call, last } = await startModel(target);
    let serial = 0;
    const reply = {
      parts: [{ reasoning: "Hm.", signature: "sealed" }, { text: "Looking." }, { call: { name: "look" } }],
    };
    const raw = Buffer.concat(renderReply("responses", reply))
      .toString()
      .replace(/"(rs|msg|fc)_\w+"/g, (_, kind) => `"${kind}_${++serial}"`);
    const { message } = await call({ raw });
    expect(message).toMatchObject({ text: "Looking.", calls: [{ name: "look" }] });
    await call(undefined, after(message));
    const [, id] = /output_item\.done".*?"(rs_\d+)"/.exec(raw);
    expect(last().body.input.filter(({ type }) => type === "reasoning")).toMatchObject([
      { id, encrypted_content: "sealed" },
    ]);
  });

  test("that reports an empty account fails for good, at no cost", async () => {
    const error = { type: "insufficient_quota", code: "insufficient_quota", message: "No credit is left." };
    const raw = Buffer.concat([renderReply("responses", {})[0], Buffer.from(events({ type: "error", error }))]);
    expect(await (await startModel(target)).call({ raw })).toEqual({
      ok: false,
      retryable: false,
      account: "credit",
      error: "The stream broke: No credit is left.",
    });
  });
});

test("Gemini's retryDelay is honoured", async () => {
  const details = [{ "@type": "QuotaFailure" }, { "@type": "RetryInfo", retryDelay: "34.5s" }];
  const raw = JSON.stringify({ error: { code: 429, message: "Slow down.", details } });
  const { call } = await startModel({ dialect: "google", name: "gemini-3.8-flash" });
  expect(await call({ status: 429, raw })).toMatchObject({ retryable: true, retryAfterMs: 34_500 });
});

describe.each(TARGETS.filter(({ dialect }, at) => at < 5 || dialect === "ollama"))("from $dialect", (target) => {
  test("a whole reply counts, though the socket is left open", async () => {
    const { call, clock, server } = await startModel(target);
    let result = null;
    void call({ text: "Hi", keepOpen: true }).then((given) => (result = given));
    await expect.poll(() => server.requests).toHaveLength(1);
    // Bedrock's SDK gives its finish only at the end of the body, so there it takes the idle timeout to tell.
    const waits = target.dialect === "bedrock";
    await expect
      .poll(() => (waits && clock.advance(300 * SECOND)) || result)
      .toMatchObject({ ok: true, message: { text: "Hi" } });
    await expect.poll(() => server.requests[0].closed).toBe(true);
    expect(clock.timers).toEqual([]);
  });

  test("a reply that goes silent is dropped, to be tried again", async () => {
    const { call, clock } = await startModel({ ...target, idle_timeout_seconds: 20 });
    let heard = false;
    const result = call({ text: "Half", breakStream: "stall" }, { onProgress: () => (heard = true) });
    await expect.poll(() => heard).toBe(true);
    clock.advance(20 * SECOND);
    expect(await result).toMatchObject({
      retryable: true,
      error: expect.stringContaining("silent for 20 s"),
      usage: { estimated: true },
    });
  });

  const long = "baa ".repeat(500);
  test.each([
    ["text", { text: long }],
    ["tool calls", { call: { name: "look", args: { at: long } } }],
  ])("endless %s is cut off, and counts as max_output_tokens", async (_, part) => {
    const { call } = await startModel({ ...target, max_output_tokens: 100 });
    const result = await call({ parts: Array(50).fill(part), usage: { input: 9, output: 900_000 } });
    expect(result).toMatchObject({
      retryable: false,
      error: expect.stringContaining("far past max_output_tokens"),
      usage: { output: 100, estimated: true },
    });
  });
});

test.each([
  ["before its first byte", {}, { hang: true }],
  ["with a timeout of 0", { idle_timeout_seconds: 0 }, { text: "Half", breakStream: "stall" }],
])("a local server is waited for %s", async (_, settings, reply) => {
  const { call, clock, server } = await startModel({ dialect: "openai-compatible", name: "test", ...settings });
  const stop = new AbortController();
  const result = call(reply, { signal: stop.signal });
  await expect.poll(() => server.requests).toHaveLength(1);
  clock.advance(3600 * SECOND);
  stop.abort();
  expect((await result).error).toBe("The request was aborted.");
  expect(clock.timers).toEqual([]);
});

test.each([
  "HTTP/1.1 101 Switching Protocols\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n",
  "HTTP/1.1 204 No Content\r\n\r\n",
  "HTTP/1.1 304 Not Modified\r\n\r\n",
  "HTTP/1.1 999 Odd\r\nContent-Length: 2\r\n\r\nno",
  "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
  "SSH-2.0-OpenSSH\r\n",
])("the response %j is a failure that names the address or the stream", async (response) => {
  const odd = createServer((socket) => socket.on("error", () => {}).once("data", () => socket.end(response)));
  await once(odd.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void odd.close());
  const { call } = await startModel(undefined, (provider) => ({
    ...provider,
    base_url: `http://127.0.0.1:${odd.address().port}`,
  }));
  expect(await call()).toMatchObject({ ok: false, error: expect.stringMatching(/127\.0\.0\.1|stream/) });
});

test("a server that read only its window of the request is found out", async () => {
  const { call } = await startModel();
  const long = { messages: [{ role: "user", text: "word ".repeat(5000) }] };
  expect((await call({ text: "Hi", usage: { input: 4096, output: 1 } }, long)).error).toContain(
    "read only 4096 tokens",
  );
  expect(await call({ text: "Hi", usage: { input: 4096, output: 1 } })).toMatchObject({ ok: true });
  expect(await call({ text: "Hi", usage: { input: 4500, output: 1 } }, long)).toMatchObject({ ok: true });
});

describe("a model's mistake", () => {
  const refused = {
    status: 400,
    raw: JSON.stringify({ error: { code: "tool_use_failed", message: "limit must be a number" } }),
  };
  const cutCall = { calls: [{ name: "create_task", args: { prompt: "Idle.", run_at: "in 1 day" } }], finish: "length" };
  const MISTAKES = [
    [{ text: "" }, "had no answer"],
    [{ text: "<think>All done.</think>" }, "had no answer"],
    [{ text: '<tool_call>{"name": "list_tasks", "arguments": {}}</tool_call>' }, "written as text"],
    [cutCall, "cut off"],
    [refused, "limit must be a number"],
  ];

  test.each(MISTAKES)("%j is corrected once at each step, and has no effect", async (mistake, words) => {
    const rouse = await startEngine({
      script: inOrder(mistake, calling("list_tasks"), mistake, { text: "<think>hm</think>Done." }),
    });
    const run = await rouse.run();
    expect(run).toMatchObject({ status: "succeeded", final_answer: "Done.", turn_summary: { steps: 2 } });
    expect(run.turn_summary.notices).toEqual(Array(2).fill(expect.stringContaining(words)));
    expect(rouse.model.requests[3].messages.at(-1).text).toContain(words);
    expect((await rouse.call("list_tasks")).items).toHaveLength(1);
  });

  test("is not corrected again after a restart", async () => {
    const rouse = await startEngine({
      script: inOrder({ text: "" }, { hang: true }, { text: "" }, { text: "Too late." }),
    });
    const run = await rouse.fire();
    await expect.poll(() => rouse.model.requests).toHaveLength(2);
    await rouse.restart();
    expect(await outputAfterRetries(rouse, run)).toMatchObject({
      error_kind: "provider",
      error: "The model gave an empty answer.",
    });
  });
});
