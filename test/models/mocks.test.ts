/** The model server's own rules, over plain HTTP: each refusal beside a twin that is accepted. */
import { createAmazonBedrock } from "@ai-sdk/amazon-bedrock";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { DUMMY_AWS, DUMMY_KEY, type ModelServer, renderReply, startModelServer } from "../support/model-server.ts";

let server: ModelServer;
beforeEach(async () => {
  server = await startModelServer();
});
afterEach(() => server.close());

const bearer = (key) => ({ authorization: `Bearer ${key}` });
const user = (content = "Hi") => ({ role: "user", content });
const said = (content = "Hello") => ({ role: "assistant", content });
const object = (properties = { at: { type: "string" } }, more = {}) => ({ type: "object", properties, ...more });
const named = (header) => (key) => ({ [header]: key });

const chatApi = (kind, model = "test", path = "/chat/completions", auth = bearer) => ({
  kind,
  path,
  auth,
  body: { model, messages: [user()] },
});
const geminiApi = (kind) => ({
  kind,
  path: "/models/MODEL:streamGenerateContent",
  auth: named("x-goog-api-key"),
  body: { contents: [{ role: "user", parts: [{ text: "Hi" }] }] },
});
const APIS = {
  anthropic: {
    kind: "anthropic",
    path: "/messages",
    auth: named("x-api-key"),
    body: { model: "test", max_tokens: 4000, messages: [user()] },
  },
  "vertex claude": {
    kind: "vertex",
    path: "/models/MODEL:streamRawPredict",
    auth: bearer,
    body: { anthropic_version: "vertex-2023-10-16", max_tokens: 4000, messages: [user()] },
  },
  bedrock: {
    kind: "bedrock",
    path: "/model/MODEL/converse-stream",
    auth: bearer,
    body: { messages: [user([{ text: "Hi" }])] },
  },
  responses: { kind: "openai", path: "/responses", auth: bearer, body: { model: "gpt-5", store: false, input: "Hi" } },
  "azure responses": {
    kind: "azure",
    path: "/v1/responses",
    auth: named("api-key"),
    body: { model: "m", input: "Hi" },
  },
  openai: chatApi("openai", "gpt-4o"),
  "azure chat": chatApi("azure", "test", "/v1/chat/completions", named("api-key")),
  google: geminiApi("google"),
  vertex: geminiApi("vertex"),
  ollama: chatApi("ollama", "test", "/api/chat"),
  ...Object.fromEntries(
    ["openai-compatible", "strict-template", "mistral", "groq", "cerebras", "deepseek", "xai", "openrouter"].map(
      (kind) => [kind, chatApi(kind)],
    ),
  ),
};

function send(api, { key = DUMMY_KEY, headers = {}, query = "", ...fields } = {}) {
  const { kind, path, auth, body } = APIS[api];
  const url = server.provider(kind).base_url + path.replace("MODEL", encodeURIComponent(fields.model ?? "test"));
  return fetch(url + query, {
    method: "POST",
    headers: { ...(key && auth(key)), ...headers },
    body: JSON.stringify({ ...body, ...fields, ...(path.includes("MODEL") && { model: undefined }) }),
  });
}

async function post(api, fields) {
  const response = await send(api, fields);
  return { status: response.status, text: await response.text() };
}

async function expectRefused(api, fields, words, status = 400) {
  expect(await post(api, fields)).toEqual({ status, text: expect.stringContaining(words) });
  expect(server.requests.at(-1).refused).toBeDefined();
}

async function expectAccepted(api, fields) {
  const { status } = await post(api, fields);
  expect([status, server.requests.at(-1).refused]).toEqual([200, undefined]);
}

/** A rule is the words of its refusal, what is refused, what is accepted, and the status if it is not 400. */
function rules(api, list) {
  test.each(list)(`${api} refuses with %j`, async (words, refused, accepted, status = 400) => {
    await expectRefused(api, refused, words, status);
    await expectAccepted(api, accepted);
  });
}
/** The same request with one value changed. */
const vary = (build, refused, accepted) => [build(refused), build(accepted)];
const byModel = (fields, refused, accepted) => vary((model) => ({ model, ...fields }), refused, accepted);
const talk = (...messages) => ({ messages });

/** Has the server send this reply, and returns its events. */
async function play(api, fields, reply) {
  server.script = () => reply;
  const { text } = await post(api, fields);
  server.script = () => ({ text: "Done." });
  return [...text.matchAll(/^(?:data: )?(\{.*)$/gm)].map(([, json]) => JSON.parse(json));
}

const look = { call: { name: "look", id: "a" } };
const thought = (name) => ({ reasoning: `Thought ${name}`, signature: `signature-${name}` });

describe("credentials", () => {
  const hosted = ["azure responses", "azure chat", "vertex", "vertex claude", "openrouter", "mistral", "groq"];
  test.each([...[...hosted, "cerebras", "deepseek", "xai"].map((api) => [api, 401]), ["bedrock", 403]])(
    "%s answers a missing or wrong key with %i",
    async (api, status) => {
      const statuses = [];
      for (const key of [null, "wrong", DUMMY_KEY]) statuses.push((await post(api, { key })).status);
      expect(statuses).toEqual([status, status, 200]);
    },
  );

  test.each([
    ["anthropic", "authentication_error", 401],
    ["responses", "invalid_api_key", 401],
    ["openai", "invalid_api_key", 401],
    ["google", "API key not valid", 400],
  ])("%s refuses a wrong key, and takes none", async (api, words, status) => {
    await expectRefused(api, { key: "wrong" }, words, status);
    await expectAccepted(api, { key: null });
  });

  test("Bedrock verifies the signature of AWS's own client", async () => {
    async function call(settings, change = (body) => body) {
      const bedrock = createAmazonBedrock({
        baseURL: server.provider("bedrock").base_url,
        region: "eu-west-1",
        apiKey: "",
        accessKeyId: DUMMY_AWS.AWS_ACCESS_KEY_ID,
        secretAccessKey: DUMMY_AWS.AWS_SECRET_ACCESS_KEY,
        fetch: (url, init) => fetch(url, { ...init, body: change(init.body) }),
        ...settings,
      });
      const { stream } = await bedrock("us.amazon.nova-pro-v1:0").doStream({
        prompt: [user([{ type: "text", text: "Hi" }])],
      });
      const events = [];
      for await (const event of stream) events.push(event);
      return events;
    }
    server.script = () => ({ parts: [thought("a"), { text: "Hi" }, look], usage: { input: 9, cached: 4, output: 2 } });
    const events = await call({});
    expect(events.map((event) => event.delta ?? "").join("")).toBe("Thought aHi{}");
    expect(events.at(-1)).toMatchObject({ finishReason: { raw: "tool_use" }, usage: { inputTokens: { total: 9 } } });
    await expect(call({ secretAccessKey: "wrong" })).rejects.toThrow(/does not match/);
    await expect(call({ accessKeyId: "WRONG" })).rejects.toThrow(/token included in the request is invalid/);
    await expect(call({}, (body) => body.replace("Hi", "Ho"))).rejects.toThrow(/does not match/);
  });
});

describe("Claude", () => {
  const text = (text, more = {}) => ({ type: "text", text, ...more });
  const use = (id = "a", input = {}) => ({ type: "tool_use", id, name: "look", input });
  const result = (id = "a", more = {}) => ({ type: "tool_result", tool_use_id: id, content: "Seen", ...more });
  const tool = (input_schema = object(), name = "look") => ({ tools: [{ name, input_schema }] });
  const step = (uses, results) => talk(user(), said(uses), user(results));
  const mark = { cache_control: { type: "ephemeral" } };
  const budget = (budget_tokens) => ({ thinking: { type: "enabled", budget_tokens } });
  const thinking = (type) => ({ thinking: { type } });
  const effort = (effort) => ({ output_config: { effort } });
  const union = { anyOf: [{ type: "string" }, { const: 1 }] };
  const drop = { thinking: { type: "adaptive", block_binding: { prefix_mismatch_behavior: "drop_block" } } };
  const beta = { headers: { "anthropic-beta": "thinking-binding-controls-2026-08-01" } };

  rules("anthropic", [
    ["store: Extra inputs", { store: false }, { metadata: {} }],
    ["max_tokens: Field required", { max_tokens: undefined }, {}],
    ["surrogate", ...vary((content) => talk(user(content)), "\ud83d", "👋 \\ud83d")],
    ["anthropic-beta", drop, { ...drop, ...beta }],
    ["name: String should match", tool(object(), "a.b"), tool(object(), "a-b")],
    ["Input should be 'object'", tool({}), tool({ type: "object" })],
    ["at the top level", tool(object({}, union)), tool(object({ at: union }))],
    ["Property keys", tool(object({ $filter: {} })), tool(object({ "a.filter": {} }))],
    ["names must be unique", { tools: [...tool().tools, ...tool().tools] }, tool()],
    ["at least one message", talk(), talk(user(), user())],
    ["tool_use.id", ...vary((id) => step([use(id)], [result(id)]), "a:0", "a_0")],
    ["valid dictionary", ...vary((input) => step([use("a", input)], [result()]), [], {})],
    ["ids must be unique", ...vary((id) => step([use(), use(id)], [result(), result(id)]), "a", "b")],
    ["non-empty content", talk(user([])), talk(user([text("Hi")]))],
    ["non-whitespace", { system: [text(" ")] }, { system: "Be brief." }],
    ["cannot be empty", ...vary((is_error) => step([use()], [result("a", { content: "", is_error })]), true, false)],
    ["Found 5", ...vary((count) => talk(user(Array(count).fill(text("Hi", mark)))), 5, 4)],
    ["unexpected `tool_use_id`", ...vary((id) => step([use()], [result(id)]), "b", "a")],
    ["single result", step([use()], [result(), result()]), step([use()], [result()])],
    ["immediately after", step([use()], [text("Hi"), result()]), step([use()], [result(), text("Hi")])],
    ["prefill", ...byModel(talk(user(), said()), "claude-sonnet-4-6", "claude-sonnet-4-5-20250929")],
    ["trailing whitespace", ...vary((content) => talk(user(), said(content)), "So ", "So")],
    ["1024", budget(1023), budget(1024)],
    ["must be greater than", budget(4000), budget(3999)],
    ["forces tool use", ...vary((type) => ({ ...budget(2000), tool_choice: { type } }), "any", "auto")],
    ["adaptive.budget_tokens", { thinking: { type: "adaptive", budget_tokens: 2000 } }, thinking("adaptive")],
    ["only be set to 1", ...vary((temperature) => ({ ...budget(2000), temperature }), 0, 1)],
    ["output_config.effort", effort("none"), effort("low")],
    ["adaptive thinking is not", ...byModel(thinking("adaptive"), "claude-haiku-4-5", "claude-opus-4-6")],
    ["thinking.type.enabled", ...byModel(budget(2000), "claude-sonnet-5-5", "claude-sonnet-4-20250514")],
    ["thinking.type.disabled", ...byModel(thinking("disabled"), "claude-opus-5-5", "claude-haiku-5-5")],
    ["thinking.type.between_tools", ...byModel(thinking("between_tools"), "claude-opus-5-5", "claude-sonnet-5-5")],
    ["the effort parameter", ...byModel(effort("low"), "claude-sonnet-4-5", "claude-opus-4-5")],
    ["effort level", ...byModel(effort("xhigh"), "claude-opus-4-6", "claude-opus-4-7")],
    ["'high' or below", ...byModel({ ...thinking("disabled"), ...effort("max") }, "claude-opus-5", "claude-opus-4-8")],
    ["deprecated", ...byModel({ temperature: 0 }, "claude-opus-4-7", "claude-opus-4-6")],
    ["forced tool use", ...byModel({ tool_choice: { type: "any" } }, "claude-fable-5-1", "claude-fable-5")],
    ["maximum allowed", ...byModel({ max_tokens: 64_001 }, "claude-haiku-4-5", "claude-haiku-5-5")],
  ]);
  rules("vertex claude", [
    ["anthropic_version", { anthropic_version: undefined }, {}],
    ["thinking.type.enabled", ...byModel(budget(2000), "claude-opus-5-5", "claude-opus-4-5@20251101")],
  ]);

  const block = (name) => ({ type: "thinking", thinking: `Thought ${name}`, signature: `signature-${name}` });
  const blocks = [block("a"), text("So"), use(), block("b"), use("b")];
  const parts = [thought("a"), { text: "So" }, look, thought("b"), { call: { name: "look", id: "b" } }];
  const back = (content = blocks, first = user()) => talk(first, said(content), user([result(), result("b")]));

  describe.each(["anthropic", "vertex claude"])("thinking on %s", (api) => {
    const start = { model: "claude-sonnet-5-5", system: "Be brief.", ...tool() };
    beforeEach(() => play(api, start, { parts }));

    test.each([
      ["another system prompt", { system: "Be long.", ...back() }],
      ["other tools", { ...tool(object({})), ...back() }],
      ["an edited message", back(blocks, user("Ho"))],
      ["a reordered reply", back([block("a"), block("b"), text("So"), use(), use("b")])],
    ])("is bound against %s, unless it may be dropped", async (_, fields) => {
      await expectRefused(api, { ...start, ...fields }, "bound to a different conversation");
      await expectAccepted(api, { ...start, ...fields, ...drop, ...beta });
    });

    test("comes back whole, with cache marks anywhere, or is left out from the front", async () => {
      await expectAccepted(api, {
        ...start,
        system: [text("Be brief.", mark)],
        ...back(blocks, user([text("Hi", mark)])),
      });
      expect(server.requests[1].parts).toEqual([["reasoning", "text", "call", "reasoning", "call"]]);
      await expectAccepted(api, { ...start, ...back(blocks.slice(1)) });
      await expectAccepted(api, { ...start, system: "Be long.", ...back([text("So"), use(), use("b")]) });
    });

    test("cannot be left out from the middle", async () => {
      await play(api, { ...start, ...back() }, { parts: [thought("c"), { text: "Done." }] });
      const after = (content) => talk(...back(content).messages, said([block("c"), text("Done.")]), user());
      await expectRefused(api, { ...start, ...after(blocks.toSpliced(3, 1)) }, "bound to a different");
      await expectAccepted(api, { ...start, ...after(blocks) });
    });

    test.each([
      ["Invalid `signature`", { signature: "made-up" }],
      ["cannot be modified", { thinking: "Edited" }],
      ["thinking.cache_control", mark],
    ])("refuses with %j a block that has %j", async (words, change) => {
      await expectRefused(api, { ...start, ...back(blocks.with(0, { ...block("a"), ...change })) }, words);
    });
  });

  test("an older model binds its thinking only to its place", async () => {
    const start = { model: "claude-sonnet-4-5" };
    await play("anthropic", start, { parts });
    await expectAccepted("anthropic", { ...start, system: "Be long.", ...back() });
    const merged = [block("a"), block("b"), text("So"), use(), use("b")];
    await expectRefused("anthropic", { ...start, ...back(merged) }, "cannot be modified");
  });
});

describe("Bedrock", () => {
  const hi = { text: "Hi" };
  const tools = (more = {}) => ({
    toolConfig: { tools: [{ toolSpec: { name: "look", inputSchema: { json: object() }, ...more } }] },
  });
  const use = (more = {}) => ({ toolUse: { toolUseId: "a", name: "look", input: {}, ...more } });
  const result = (toolUseId = "a") => ({ toolResult: { toolUseId, content: [hi] } });
  const step = (uses = [use()], results = [result()]) => ({
    ...tools(),
    ...talk(user([hi]), said(uses), user(results)),
  });
  const point = { cachePoint: { type: "default" } };
  const [claude, llama] = ["us.anthropic.claude-sonnet-5-5", "meta.llama3-3-70b-instruct-v1:0"];

  rules("bedrock", [
    ["start with a user", talk(said([hi]), user([hi])), {}],
    ["alternate", talk(user([hi]), user([hi])), talk(user([hi, hi]))],
    ["is empty", talk(user([])), {}],
    ["is blank", talk(user([{ text: " " }])), {}],
    ["system.text", { system: [{ text: "" }] }, { system: [hi] }],
    ["toolConfig field must be defined", { ...step(), toolConfig: undefined }, step()],
    ["toolConfig.tools", { toolConfig: { tools: [] } }, tools()],
    ["toolSpec.name", tools({ name: "a".repeat(65) }), tools({ name: "a".repeat(64) })],
    ["toolSpec.description", tools({ description: "" }), tools({ description: "Looks." })],
    ["json.type", tools({ inputSchema: { json: {} } }), tools()],
    ["toolUse.name", step([use({ name: "a b" })]), step()],
    ["toolUse.toolUseId", ...vary((toolUseId) => step([use({ toolUseId })], [result(toolUseId)]), "a|0", "a:0")],
    ["toolUse.input", step([use({ input: "" })]), step()],
    ["Expected toolResult", step([use()], [hi]), step()],
    ["exceeds", step([use()], [result(), result("b")]), step()],
    ["duplicate Ids", step([use(), use()], [result(), result()]), step()],
    ["in the same turn", ...byModel(step([use()], [result(), hi]), llama, claude)],
    ["prompt caching", ...byModel({ system: [hi, point] }, llama, claude), 403],
    ["Property keys", ...byModel(tools({ inputSchema: { json: object({ $top: {} }) } }), claude, llama)],
  ]);

  test("binds Claude's thinking, but not to cache points", async () => {
    const start = { model: claude, system: [hi], ...tools() };
    await play("bedrock", start, { parts: [thought("a"), look] });
    const reasoningContent = { reasoningText: { text: "Thought a", signature: "signature-a" } };
    const next = { ...start, ...step([{ reasoningContent }, use()]) };
    await expectRefused("bedrock", { ...next, system: [{ text: "Ho" }] }, "bound to a different");
    await expectAccepted("bedrock", { ...next, system: [hi, point] });
  });
});

describe("Responses", () => {
  const call = (more = {}) => ({ type: "function_call", call_id: "a", name: "look", arguments: "{}", ...more });
  const output = (call_id = "a") => ({ type: "function_call_output", call_id, output: "Seen" });
  const items = (...input) => ({ input: [user(), ...input] });
  const tool = (parameters, more = {}) => ({ tools: [{ type: "function", name: "look", parameters, ...more }] });
  const effort = (effort) => ({ reasoning: { effort } });
  const closed = { additionalProperties: false };

  rules("responses", [
    ["Unknown parameter: 'max_tokens'", { max_tokens: 99 }, { max_output_tokens: 99 }],
    ["include_usage", { stream_options: { include_usage: true } }, { stream_options: {} }],
    ["below minimum", { max_output_tokens: 15 }, { max_output_tokens: 16 }],
    ["'reasoning.effort' is not supported", ...byModel(effort("low"), "gpt-4.1", "o3")],
    ["'none' is not supported", ...byModel(effort("none"), "gpt-5-mini", "gpt-5.1")],
    ["'minimal' is not supported", ...byModel(effort("minimal"), "gpt-5.5", "gpt-5")],
    ["'temperature'", ...byModel({ temperature: 0 }, "gpt-5", "gpt-4.1")],
    ["tools[0].name", tool(object(), { name: "a.b" }), tool(object())],
    ["at the top level", tool(object({}, { oneOf: [] })), tool(object({ at: { oneOf: [{ const: 1 }] } }))],
    ["missing items", ...vary((items) => tool(object({ at: { type: "array", items } })), undefined, {})],
    ["additionalProperties", ...vary((strict) => tool(object(), { strict }), true, false)],
    [
      "'required'",
      ...vary((required) => tool(object(undefined, { ...closed, required }), { strict: true }), [], ["at"]),
    ],
    ["input[1].tool_calls", items({ ...said(), tool_calls: [] }), items({ ...said(), phase: "commentary" })],
    ["'input_text'", ...vary((type) => items(said([{ type, text: "So" }])), "input_text", "output_text")],
    ["begins with 'fc'", ...vary((id) => items(call({ id }), output()), "call_1", "fc_1")],
    ["too long", ...vary((call_id) => items(call({ call_id }), output(call_id)), "a".repeat(65), "a".repeat(64))],
    ["Duplicate item", ...vary((id) => items({ ...said(), id: "msg_a" }, { ...said(), id }), "msg_a", "msg_b")],
    ["No tool call found", items(output()), items(call(), output())],
    ["No tool output found", items(call()), items(call(), output())],
    [
      "not persisted",
      ...vary((store) => ({ store, ...items({ type: "item_reference", id: "msg_a" }) }), false, true),
      404,
    ],
  ]);

  test("a reasoning item comes back with its content, and with the item after it", async () => {
    const events = await play("responses", {}, { parts: [{ reasoning: "Hm" }, look] });
    const [reasoning, made] = events.filter(({ type }) => type === "response.output_item.done").map(({ item }) => item);
    const changed = (change) => items({ ...reasoning, ...change }, made, output());
    await expectAccepted("responses", changed({}));
    await expectRefused("responses", changed({ encrypted_content: null }), "not persisted", 404);
    await expectRefused("responses", changed({ encrypted_content: "made-up" }), "invalid_encrypted_content");
    await expectRefused("responses", changed({ summary: undefined }), "input[1].summary");
    await expectRefused("responses", items(reasoning, user()), "required following item");
    await expectRefused("responses", items(made, output()), "required 'reasoning' item");
    await expectAccepted("responses", items(call(), output()));
  });

  test("commentary and the final answer are marked", async () => {
    const events = await play("responses", {}, { parts: [{ commentary: "Looking." }, { text: "Done." }] });
    const done = events.filter(({ type }) => type === "response.output_item.done");
    expect(done.map(({ item }) => item.phase)).toEqual(["commentary", "final_answer"]);
  });
});

describe("Gemini", () => {
  const hi = { role: "user", parts: [{ text: "Hi" }] };
  const call = (thoughtSignature, args = {}) => ({ functionCall: { name: "look", args }, thoughtSignature });
  const model = (...parts) => ({ role: "model", parts });
  const results = (count = 1) => ({
    role: "user",
    parts: Array(count).fill({ functionResponse: { name: "look", response: { content: "Seen" } } }),
  });
  const turns = (...contents) => ({ contents });
  const step = (...calls) => turns(hi, model(...calls), results(calls.length));
  const declare = (...list) => ({ tools: [{ functionDeclarations: list.map((more) => ({ name: "look", ...more })) }] });
  const property = (at) => declare({ parameters: object({ at }) });
  const think = (thinkingConfig) => ({ generationConfig: { thinkingConfig } });
  const three = { model: "gemini-3-flash-preview" };

  rules("google", [
    ["max_tokens", { max_tokens: 9 }, { generationConfig: { maxOutputTokens: 9 } }],
    ["Invalid function name", declare({ name: "1a" }), declare({ name: "a.1" })],
    ["Duplicate function", declare({}, {}), declare({}, { name: "see" })],
    ["non-empty for OBJECT", declare({ parameters: object({}) }), declare({})],
    [
      "mutually exclusive",
      declare({ parameters: object(), parametersJsonSchema: {} }),
      declare({ parameters: object() }),
    ],
    ["const", property({ const: "a" }), declare({ parametersJsonSchema: object({ at: { const: "a" } }) })],
    ["additionalProperties", property({ additionalProperties: false }), property({ anyOf: [{ type: "string" }] })],
    ["cannot start list", property({ type: ["string", "null"] }), property({ type: "string", nullable: true })],
    ["TYPE_STRING", property({ enum: [1] }), property({ enum: ["1"] })],
    ["items: missing", property({ type: "array" }), property({ type: "array", items: { type: "string" } })],
    ["not defined", ...vary((key) => property(object(undefined, { required: [key] })), "to", "at")],
    ["not specified", turns(), turns(hi, hi)],
    ["valid role", turns({ ...hi, role: "system" }), turns(hi)],
    ["must not be empty", turns(hi, model(), hi), turns(hi, model({ text: "So" }), hi)],
    ["Struct", step(call(undefined, [])), step(call())],
    ["function call turn comes", turns(hi, model({ text: "So" }), model(call()), results()), step(call())],
    ["function response turn comes", turns(hi, results()), step(call())],
    ["number of function response", turns(hi, model(call(), call()), results(), results()), step(call(), call())],
    ["missing a thought_signature", ...byModel(step(call()), three.model, "gemini-2.5-pro")],
    [
      "Corrupted",
      ...vary((text) => ({ ...three, ...step(call(text)) }), "made-up", "skip_thought_signature_validator"),
    ],
    ["only one of", think({ thinkingLevel: "low", thinkingBudget: 9 }), think({ thinkingLevel: "low" })],
    ["Thinking level is not", ...byModel(think({ thinkingLevel: "low" }), "gemini-2.5-pro", three.model)],
    ["Thinking is not", ...byModel(think({ thinkingBudget: 999 }), "gemini-2.0-flash", "gemini-2.5-flash")],
    ["Budget 0", ...byModel(think({ thinkingBudget: 0 }), "gemini-2.5-pro", "gemini-2.5-flash")],
    ["MINIMAL", ...byModel(think({ thinkingLevel: "minimal" }), "gemini-3.1-pro-preview", three.model)],
    ["MEDIUM", ...byModel(think({ thinkingLevel: "medium" }), "gemini-3-pro-preview", "gemini-3.1-pro-preview")],
  ]);
  rules("vertex", [
    ["NOT_FOUND", ...byModel({}, "claude-sonnet-5-5", three.model), 404],
    ["const", property({ const: "a" }), property({ additionalProperties: false })],
  ]);

  test("Gemini 3 signs only the first call, and needs that only in the current turn", async () => {
    const events = await play("google", three, { parts: [look, look] });
    const calls = events.flatMap((event) => event.candidates[0].content.parts).filter((part) => part.functionCall);
    expect(calls.map((part) => typeof part.thoughtSignature)).toEqual(["string", "undefined"]);
    await expectAccepted("google", { ...three, ...step(...calls) });
    await expectAccepted("google", { ...three, ...turns(...step(call()).contents, model({ text: "So" }), hi) });
  });
});

describe("chat completions", () => {
  const ID = "abcDEF123";
  const calling = ({ id = ID, name = "look", args = "{}", ...more } = {}) => ({
    role: "assistant",
    content: null,
    tool_calls: [{ id, type: "function", function: { name, arguments: args } }],
    ...more,
  });
  const result = (tool_call_id = ID) => ({ role: "tool", tool_call_id, content: "Seen" });
  const step = (more = {}, ...after) => talk(user(), calling(more), result(more.id), ...after);
  const tool = (parameters = object(), name = "look") => ({
    tools: [{ type: "function", function: { name, parameters } }],
  });
  const effort = (reasoning_effort) => ({ reasoning_effort });
  const system = { role: "system", content: "Be brief." };
  const reasoned = step({ reasoning_content: "Hm" });
  const mark = { cache_control: { type: "ephemeral" } };

  for (const api of ["openai-compatible", "openai", "mistral", "groq", "cerebras", "deepseek", "xai", "openrouter"]) {
    rules(api, [
      ["without a result", talk(user(), calling(), user()), step()],
      ["no such tool call", step({}, result("b")), step()],
    ]);
  }
  rules("openai-compatible", [
    ["arguments as JSON", step({ args: "{" }), { ...reasoned, ...tool({ anyOf: [] }), top_k: 1 }],
  ]);
  rules("strict-template", [
    ["must alternate", talk(user(), user()), talk(system, user(), said(), user())],
    ["must alternate", step({}, user()), step({}, said(), user())],
    ["must alternate", talk(user(), system), talk(system, user())],
  ]);
  rules("openai", [
    ["Unknown parameter: 'top_k'", { top_k: 1 }, { top_p: 1 }],
    ["max_completion_tokens", ...byModel({ max_tokens: 99 }, "gpt-5", "gpt-4o")],
    ["'reasoning_effort' is not supported", ...byModel(effort("low"), "gpt-4o", "gpt-5")],
    ["use /v1/responses", ...vary((level) => ({ model: "gpt-5.4", ...tool(), ...effort(level) }), "low", "none")],
    ["use /v1/responses", ...byModel(tool(), "gpt-5.6", "gpt-5.4")],
    ["array too long", ...vary((count) => ({ tools: Array(count).fill(tool().tools[0]) }), 129, 128)],
    ["'tools': empty array", { tools: [] }, {}],
    ["'tool_choice'", { tool_choice: "auto" }, { tool_choice: "auto", ...tool() }],
    ["maximum length 64", tool(object(), "a".repeat(65)), tool(object(), "a".repeat(64))],
    ["messages[1].reasoning_content", reasoned, step()],
    ["cache_control", ...vary((more) => talk(user([{ type: "text", text: "Hi", ...more }])), mark, {})],
    ["tool_calls': empty array", talk(user(), { ...said(), tool_calls: [] }), talk(user(), said())],
    ["maximum length 40", step({ id: "a".repeat(41) }), step({ id: "a".repeat(40) })],
    ["function.name", step({ name: "a b" }), step({ args: "{" })],
    ["got null", talk(user(), said(null)), talk(user(), said(""))],
  ]);
  rules("azure chat", [["max_completion_tokens", ...byModel({ max_tokens: 99 }, "o4-mini", "gpt-35-turbo")]]);
  rules("mistral", [
    ['["body","stream_options"]', { stream_options: { include_usage: true } }, { stream: true }, 422],
    ['"assistant","reasoning_content"', reasoned, step({ content: [{ type: "thinking", thinking: [] }] }), 422],
    ["length of 9", step({ id: "call_1234" }), step()],
    ["Function name", step({ name: "a b" }), step()],
    ["'user' after role 'tool'", step({}, user()), step({}, said(), user())],
    ["either content or tool_calls", talk(user(), said(""), user()), talk(user(), user())],
    ["Expected last role", talk(user(), said()), talk(user(), { ...said(), prefix: true })],
    ["not enabled", ...byModel(effort("high"), "codestral-latest", "mistral-small-latest")],
    ["supported values", ...vary((level) => ({ model: "mistral-medium-latest", ...effort(level) }), "low", "none")],
  ]);
  rules("groq", [
    ["'reasoning_content' is unsupported", reasoned, step({ reasoning: "Hm" })],
    ["'thinking' is unsupported", { thinking: {} }, { reasoning_format: "parsed" }],
    ["not supported with this model", ...byModel(effort("low"), "llama-3.3-70b-versatile", "openai/gpt-oss-20b")],
    ["must be one of", ...byModel(effort("none"), "openai/gpt-oss-20b", "qwen/qwen3-32b")],
  ]);
  rules("cerebras", [["wrong_api_format", reasoned, step({ reasoning: "Hm" })]]);
  rules("xai", [["reasoningEffort", ...byModel(effort("low"), "grok-4", "grok-3-mini")]]);
  rules("deepseek", [
    ["unknown variant", talk({ ...system, role: "developer" }, user()), talk(system, user())],
    ["passed back", ...byModel(step(), "deepseek-v4-pro", "deepseek-chat")],
    ["passed back", ...vary((type) => ({ ...step({}, said(), user()), thinking: { type } }), "enabled", "disabled")],
  ]);
  rules("openrouter", [
    ["Only one of", { reasoning: { effort: "low", max_tokens: 2000 } }, { reasoning: { effort: "low" } }],
    ["Property keys", ...byModel(tool(object({ $top: {} })), "anthropic/claude-sonnet-4.5", "openai/gpt-5")],
    ["thought_signature", ...byModel(step(), "google/gemini-3-pro-preview", "google/gemini-2.5-pro")],
  ]);
  rules("ollama", [
    ["function.arguments", step({ args: "{}" }), step({ args: {} })],
    ["messages.content", talk(user([])), talk(user(""))],
    ["does not support thinking", ...byModel({ think: true }, "llama3.2", "qwen3")],
    ["invalid think", { model: "qwen3", think: "off" }, { think: false }],
  ]);

  const usage = { input: 100, cached: 60, output: 30, reasoning: 20 };
  const asked = { stream_options: { include_usage: true } };

  test("DeepSeek needs this turn's reasoning, and only the field of an earlier one", async () => {
    await play("deepseek", {}, { parts: [thought("a"), { call: { name: "look", id: ID } }] });
    await expectRefused("deepseek", step({ reasoning_content: "" }), "passed back");
    await expectAccepted("deepseek", step({ reasoning_content: "Thought a" }));
    await expectAccepted("deepseek", step({ reasoning_content: "" }, said(), user()));
  });

  test("OpenRouter binds Claude's reasoning, and puts the cause in the metadata", async () => {
    const model = "anthropic/claude-sonnet-5.5";
    await play("openrouter", { model }, { parts: [thought("a"), { call: { name: "look", id: ID } }] });
    const back = (text) => step({ reasoning_details: [{ type: "reasoning.text", text, signature: "signature-a" }] });
    await expectAccepted("openrouter", { model, ...back("Thought a") });
    await expectRefused("openrouter", { model, ...back("Edited") }, "cannot be modified");
    const { text } = await post("openrouter", { model, ...talk(system, ...back("Thought a").messages) });
    expect(JSON.parse(text).error).toMatchObject({
      message: "Provider returned error",
      metadata: { raw: expect.stringContaining("bound to a different") },
    });
  });

  test("OpenRouter checks other makers' encrypted reasoning", async () => {
    const model = "google/gemini-3-pro-preview";
    const events = await play("openrouter", { model }, { parts: [look] });
    const reasoning_details = events.flatMap((event) => event.choices[0].delta.reasoning_details ?? []);
    await expectAccepted("openrouter", { model, ...step({ reasoning_details }) });
    await expectRefused("openrouter", { model, ...step({ reasoning_details: [{ data: "made-up" }] }) }, "verified");
  });

  test("OpenRouter caches Claude only when asked", async () => {
    const cached = async (fields) =>
      (await play("openrouter", fields, { usage })).at(-1).usage.prompt_tokens_details.cached_tokens;
    const model = "anthropic/claude-sonnet-4.5";
    expect([await cached({ model }), await cached({ model, ...mark }), await cached({})]).toEqual([0, 60, 60]);
  });

  test("xAI leaves reasoning out of completion_tokens, and reports usage only when asked", async () => {
    const { usage: counts } = (await play("xai", asked, { usage })).at(-1);
    expect(counts).toMatchObject({ completion_tokens: 10, total_tokens: 130 });
    expect((await play("xai", {}, { usage })).filter((event) => event.usage)).toEqual([]);
  });

  test.each([
    ["deepseek", { reasoning_content: "H" }],
    ["groq", { reasoning: "H" }],
    ["mistral", { content: [{ type: "thinking", thinking: [{ type: "text", text: "H" }] }] }],
  ])("%s streams reasoning as %j, and usage with the finish", async (api, delta) => {
    const events = await play(api, {}, { parts: [{ reasoning: "H" }], usage });
    expect(events[1].choices[0].delta).toEqual(delta);
    expect(events.at(-1)).toMatchObject({ choices: [{ finish_reason: "stop" }], usage: { completion_tokens: 30 } });
  });

  test("Ollama cuts a prompt to its window without a word", async () => {
    const long = talk(user("word ".repeat(5000)));
    const counted = async (fields) => (await play("ollama", fields, { usage: { input: 6000, output: 1 } })).at(-1);
    expect(await counted(long)).toMatchObject({ done: true, prompt_eval_count: 4096 });
    expect(await counted({ ...long, options: { num_ctx: 8192 } })).toMatchObject({ prompt_eval_count: 6000 });
    expect(server.requests.map((request) => request.truncated)).toEqual([true, undefined]);
  });

  test("Ollama shows what a model can do, and holds it to that", async () => {
    server.ollama.tiny = { capabilities: ["completion"], contextLength: 2048 };
    const body = JSON.stringify({ model: "tiny" });
    const shown = await fetch(`${server.provider("ollama").base_url}/api/show`, { method: "POST", body });
    expect(await shown.json()).toMatchObject({
      capabilities: ["completion"],
      model_info: { "llama.context_length": 2048 },
    });
    await expectRefused("ollama", { model: "tiny", ...tool() }, "does not support tools");
    await expectAccepted("ollama", tool());
  });
});

describe("the server", () => {
  test("records the path and the query", async () => {
    await expectAccepted("mistral", { query: "?team=7" });
    expect(server.requests).toMatchObject([
      { dialect: "mistral", path: "/mistral/v1/chat/completions", query: { team: "7" } },
    ]);
  });

  test("can leave the socket open after the last event", async () => {
    server.script = () => ({ text: "Done.", keepOpen: true });
    let text = "";
    for await (const chunk of (await send("openai")).body) {
      text += Buffer.from(chunk);
      if (text.includes("[DONE]")) break;
    }
    await expect.poll(() => server.requests[0].closed).toBe(true);
  });

  test.each([
    ["chat", "openai-compatible"],
    ["gemini", "google"],
    ...["responses", "anthropic", "bedrock", "ollama", "openrouter", "mistral"].map((name) => [name, name]),
  ])("the rendered frames of %s can be sent raw, and are those that it streams", async (stream, api) => {
    const reply = { parts: [thought("a"), { text: "So" }, look] };
    const raw = Buffer.concat(renderReply(stream, reply));
    const fields = { model: "test", ...(stream === "chat" && { stream_options: { include_usage: true } }) };
    for (const scripted of [reply, { raw }]) {
      server.script = () => scripted;
      expect(Buffer.from(await (await send(api, fields)).arrayBuffer())).toEqual(raw);
    }
  });

  test("a signature in a raw reply may come back", async () => {
    const next = talk(user(), said([{ type: "thinking", thinking: "Thought a", signature: "signature-a" }]), user());
    await expectRefused("anthropic", next, "Invalid `signature`");
    await play("anthropic", {}, { raw: Buffer.concat(renderReply("anthropic", { parts: [thought("a")] })) });
    await expectAccepted("anthropic", next);
  });
});
