import { getEventListeners } from "node:events";
import { setImmediate } from "node:timers/promises";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { TestClock } from "../../../test/support/clock.ts";
import { DUMMY_KEY, type ModelServer, startModelServer } from "../../../test/support/model-server.ts";
import { Models } from "./models.ts";

const tools = [
  { name: "look", description: "Looks.", parameters: { type: "object", properties: { at: { type: "string" } } } },
];
const user = (text) => ({ role: "user", text });
const resultsOf = ({ calls }) =>
  calls.map(({ id, name }) => ({ role: "tool", call_id: id, name, text: "seen", is_error: false }));

let server: ModelServer;
beforeEach(async () => {
  server = await startModelServer();
});
afterEach(async () => {
  vi.unstubAllEnvs();
  await server.close();
});

describe.each([
  { kind: "openai-compatible", format: "chat", name: "org/qwen3", suffix: "" },
  { kind: "openai", format: "chat", name: "gpt-5", suffix: "/chat/completions/" },
  { kind: "openai", format: "responses", name: "gpt-5", suffix: "/responses" },
  { kind: "anthropic", format: "anthropic", name: "claude-sonnet-4-5", suffix: "" },
  { kind: "google", format: "gemini", name: "gemini-2.5-flash", suffix: "/" },
  { kind: "azure", format: "responses", name: "gpt-5", suffix: "" },
  {
    kind: "azure",
    format: "chat",
    name: "reviewer",
    suffix: "/deployments/reviewer/chat/completions?api-version=2024-10-21",
  },
  { kind: "vertex", format: "gemini", name: "gemini-3.8-flash", suffix: "" },
  { kind: "vertex", format: "anthropic", name: "claude-sonnet-5-5", suffix: "" },
  { kind: "bedrock", format: "bedrock", name: "global.anthropic.claude-sonnet-5-5", suffix: "" },
  { kind: "openrouter", format: "chat", name: "anthropic/claude-sonnet-5.5", suffix: "" },
  { kind: "ollama", format: "ollama", name: "qwen3", suffix: "/v1" },
])("$kind over $format", ({ kind, format, name, suffix }) => {
  const id = `p/${name}`;
  function call(reply, request = {}, settings = {}) {
    server.script = () => reply;
    const provider = { ...server.provider(kind), ...settings };
    provider.base_url += suffix;
    const prices = { [id]: { input: 1, cached: 0.1, output: 2 } };
    const { signal } = new AbortController();
    const model = new Models({ config: { providers: { p: provider }, prices } }, new TestClock()).get(id);
    return model.call({ system: "Be brief.", messages: [user("Hello")], tools, signal, ...request });
  }
  /** The next step, from a message that has been through storage. */
  const goOn = (message, reply = { text: "ok" }) =>
    call(reply, {
      messages: [
        user("Hello"),
        JSON.parse(JSON.stringify(message)),
        ...(message.calls.length > 0 ? resultsOf(message) : [user("Go on")]),
      ],
    });

  test("answers, with cached tokens as a part of the input", async () => {
    const onProgress = vi.fn();
    const { signal } = new AbortController();
    // Ollama does not say what it had cached.
    const [cached, costNanos] = format === "ollama" ? [0, 11_000_000] : [8000, 3_800_000];
    const usage = { input: 10_000, cached, output: 500 };
    expect(await call({ text: "Hi 👋", usage, runningTotals: true }, { onProgress, signal })).toMatchObject({
      ok: true,
      message: { text: "Hi 👋", calls: [] },
      usage: { model: id, ...usage, cacheWrite: 0, costNanos, estimated: false },
    });
    expect(server.requests).toMatchObject([
      { format, model: name, system: "Be brief.", prompt: "Hello", step: 0, tools: ["look"], closed: false },
    ]);
    expect(onProgress).toHaveBeenCalled();
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });

  test("estimates usage that is not reported", async () => {
    const { usage } = await call({ text: "x".repeat(400), usage: null }, { messages: [user("y".repeat(4000))] });
    expect(usage).toMatchObject({ output: 100, estimated: true });
    expect(usage.input).toBeCloseTo(1000, -2);
  });

  test("gives every call its own id, and sends the results back", async () => {
    const calls = ["a", "b"].map((at) => ({ name: "look", args: { at }, id: "same" }));
    const first = (await call({ calls })).message;
    const second = (await goOn(first, { calls })).message;
    expect(first.calls.map((call) => call.arguments)).toEqual(['{"at":"a"}', '{"at":"b"}']);
    expect(new Set([...first.calls, ...second.calls].map((call) => call.id)).size).toBe(4);

    const messages = [user("Hello"), first, ...resultsOf(first), second, ...resultsOf(second)];
    expect(await call({ text: "ok" }, { messages })).toMatchObject({ ok: true });
    const roles = server.requests[2].messages.map((message) => message.role);
    expect(roles.join(" ")).toBe("user assistant tool tool assistant tool tool");
  });

  const oddArguments = [
    ['{"at": "cut', { invalid_arguments: '{"at": "cut' }],
    ["[1]", { invalid_arguments: "[1]" }],
    ["null", {}],
    ["", {}],
  ];
  // These can only send an object.
  test.each(format === "gemini" || format === "ollama" ? [] : oddArguments)(
    "passes on the arguments %j, and can send them back",
    async (args, resent) => {
      const { message } = await call({ calls: [{ name: "look", args, id: "theirs" }] });
      expect(message.calls.map((call) => call.arguments || "{}")).toEqual([args || "{}"]);
      expect(await goOn(message)).toMatchObject({ ok: true });
      expect(server.requests[1].messages[1].calls).toEqual([{ id: "theirs", name: "look", args: resent }]);
    },
  );

  // These have no signatures.
  test.each(
    format === "ollama" || (format === "chat" && kind !== "openrouter")
      ? []
      : [{ calls: [{ name: "look" }] }, { text: "Hi" }],
  )("sends back the signature of a thought before %j", async (reply) => {
    const { message } = await call({ ...reply, reasoning: { text: "Hmm.", signature: "sig-123" } });
    expect(message.parts[0].text).toBe("Hmm.");
    expect(await goOn(message)).toMatchObject({ ok: true });
    expect(JSON.stringify(server.requests[1].body)).toContain("sig-123");
  });

  test("sends no blank text and no half characters", async () => {
    const messages = [user(" "), { role: "assistant", text: "\n", calls: [] }, user("cut \ud83d")];
    expect(await call({ text: "ok" }, { system: "", messages })).toMatchObject({ ok: true });
    expect(server.requests[0].messages.map((message) => message.text)).toEqual(["(empty)\n\ncut \ufffd"]);
  });

  test.each([
    [400, false],
    [403, false],
    [429, true],
    [500, true],
    [529, true],
  ])("a %i is retryable: %s, in the provider's words, and uses nothing", async (status, retryable) => {
    const result = await call({ status, error: `No luck for ${DUMMY_KEY}` });
    expect(result).toEqual({
      ok: false,
      retryable,
      error: expect.stringMatching(`^HTTP ${status} .*: No luck for \\[key]$`),
    });
  });

  test.each([
    ["2", 2000],
    ["120", 120_000],
    ["Mon, 01 Mar 2027 08:00:30 GMT", 30_000],
    ["Mon, 01 Mar 2027 07:00:00 GMT", 0],
    ["soon", undefined],
  ])("reads Retry-After: %s", async (header, ms) => {
    expect((await call({ status: 429, headers: { "retry-after": header } })).retryAfterMs).toBe(ms);
  });

  test("quotes the start of an error page, on one line", async () => {
    const { error, retryable } = await call({ status: 502, raw: `<h1>Bad\r\n\x1bgateway</h1>${"x".repeat(9000)}` });
    expect([retryable, error.length]).toEqual([true, 1000]);
    expect(error).toContain("<h1>Bad gateway</h1>");
  });

  test.each([
    [{ text: " \n" }, /empty answer/],
    [{ text: "Half", finish: "length" }, /cut off/],
    // Ollama has no filter, and sends a call only once it is whole.
    ...(format === "ollama"
      ? []
      : [
          [{ calls: [{ name: "look" }], finish: "length" }, /cut off/],
          [{ text: "Half", finish: "content_filter" }, /stopped the answer/],
        ]),
  ])("%j fails for good, and is counted", async (reply, words) => {
    const usage = { input: 100, output: 10, estimated: false };
    expect(await call(reply)).toMatchObject({
      ok: false,
      retryable: false,
      error: expect.stringMatching(words),
      usage,
    });
  });

  test.each([
    ...(format === "ollama" ? [] : [[{ raw: '{"error": "No credit"}' }, /not answer with an event stream.*No credit/]]),
    [{ raw: "<html>Sign in</html>" }, /not answer with an event stream.*Sign in/],
    [{ status: 307, headers: { location: "/elsewhere" } }, /moved to \/elsewhere/],
  ])("%j fails for good", async (reply, words) => {
    expect(await call(reply)).toMatchObject({ ok: false, retryable: false, error: expect.stringMatching(words) });
  });

  test.each([
    ["end", /finish/],
    ["reset", /connection was closed/],
    ["error", /Too busy/],
  ])("a stream broken by %s is retryable, and estimated", async (breakStream, words) => {
    const result = await call({ text: "Half", breakStream, error: "Too busy" });
    expect(result).toMatchObject({ ok: false, retryable: true, usage: { estimated: true } });
    expect(result.error).toMatch(words);
    expect(result.usage.input).toBeGreaterThan(0);
  });

  test("a 200 with no body is retryable", async () => {
    expect(await call({ raw: "" })).toMatchObject({ ok: false, retryable: true });
  });

  test("a kept connection that turns out closed is replaced, and a new one that closes is retryable", async () => {
    await call({ text: "ok" });
    await setImmediate();
    const second = call({});
    server.script = () => (server.requests.length === 2 ? { drop: true } : { text: "ok" });
    expect(await second).toMatchObject({ ok: true });
    expect(await call({ drop: true })).toEqual({ ok: false, retryable: true, error: expect.stringMatching(/closed/) });
  });

  test("a refused connection is retryable, and uses nothing", async () => {
    await server.close();
    expect(await call({})).toEqual({ ok: false, retryable: true, error: expect.stringContaining("ECONNREFUSED") });
  });

  test.each([{ hang: true }, { text: "Half", breakStream: "stall" }])("an abort hangs up on %j", async (reply) => {
    const controller = new AbortController();
    const onProgress = vi.fn();
    const result = call(reply, { signal: controller.signal, onProgress });
    await expect.poll(() => (reply.hang ? server.requests : onProgress.mock.calls).length).toBeGreaterThan(0);
    controller.abort();
    expect(await result).toMatchObject({ ok: false, retryable: false, usage: { estimated: true } });
    await expect.poll(() => server.requests[0].closed).toBe(true);
  });

  test("sends nothing once aborted", async () => {
    expect(await call({}, { signal: AbortSignal.abort() })).toEqual({
      ok: false,
      retryable: false,
      error: expect.any(String),
    });
    expect(server.requests).toEqual([]);
  });

  // Without a key, these use their cloud's credentials.
  if (kind !== "bedrock" && kind !== "vertex") {
    test("takes a key from the configuration only", async () => {
      for (const name of ["OPENAI", "ANTHROPIC", "GOOGLE_GENERATIVE_AI"]) vi.stubEnv(`${name}_API_KEY`, "from-outside");
      await call({ text: "ok" }, {}, { api_key: undefined });
      await call({ text: "ok" });
      const [without, withKey] = server.requests.map((request) => JSON.stringify(request.headers));
      expect(without).not.toContain("from-outside");
      expect(withKey).toContain(DUMMY_KEY);
    });
  }

  test("limits the output", async () => {
    await call({ text: "ok" }, {}, { context_window: 4000 });
    await call({ text: "ok" }, { maxOutputTokens: 900 }, { max_output_tokens: 700 });
    await call({ text: "ok" }, { maxOutputTokens: 50 });
    const limits = server.requests.map(
      ({ body }) => /"(?:max\w*tokens|num_predict)":(\d+)/i.exec(JSON.stringify(body))?.[1],
    );
    expect(limits).toEqual(["1000", "700", "50"]);
  });

  if (format === "anthropic") {
    test("caches the system prompt and the conversation, and counts the writes", async () => {
      const usage = { input: 1000, cached: 200, cacheWrite: 300, output: 5 };
      expect((await call({ text: "ok", usage })).usage).toMatchObject(usage);
      await call({ text: "ok" }, { tools: [] });
      const marks = server.requests.map(({ body }) => JSON.stringify(body).split("cache_control").length - 1);
      expect(marks).toEqual([2, 0]);
    });
  }

  if (format === "responses") {
    test("asks OpenAI to store nothing", async () => {
      await call({ text: "ok" });
      const body = { store: false, include: ["reasoning.encrypted_content"], tools: [{ strict: false }] };
      expect(server.requests[0].body).toMatchObject(body);
    });
  }

  if (kind === "openai-compatible") {
    const stream = (delta, finish_reason) => ({
      raw: `data: ${JSON.stringify({ choices: [{ delta, finish_reason }] })}\n\n`,
    });

    test("tells a server's own word for a normal ending from others", async () => {
      expect(await call(stream({ content: "Hi" }, "eos"))).toMatchObject({ ok: true });
      expect(await call(stream({ content: "Hi" }, "abort"))).toMatchObject({ ok: false, retryable: false });
    });

    test("takes a call with no id or arguments, and sends back its signature", async () => {
      const extra_content = { google: { thought_signature: "sig-123" } };
      const { message } = await call(stream({ tool_calls: [{ function: { name: "look" }, extra_content }] }, "stop"));
      expect(await goOn(message)).toMatchObject({ ok: true });
      expect(server.requests[1].body.messages[2].tool_calls).toMatchObject([{ extra_content }]);
    });

    test.each([
      [400, "prompt is too long: 210000 tokens > 200000 maximum", true],
      [400, "This model's maximum context length is 8192 tokens.", true],
      [undefined, "Your input exceeds the context window of this model.", true],
      [400, "The input token count (1200000) exceeds the maximum number of tokens allowed (1048575).", true],
      [400, "request (9000 tokens) exceeds the available context size (8192 tokens)", true],
      [413, "Payload Too Large", true],
      [429, "Your input tokens would exceed the rate limit.", undefined],
      [504, "context deadline exceeded", undefined],
    ])("status %s with %j means too long: %s", async (status, error, expected) => {
      expect((await call({ status, error, breakStream: !status && "error" })).tooLong).toBe(expected);
    });
  }
});
