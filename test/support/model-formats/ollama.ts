/** Ollama's native API: a JSON object on each line. It ignores fields that it does not know, and needs no key. */
import { assistant, type Dialect, isObject, parsed, pieces, textOf } from "./format.ts";
import { refuseIf } from "./refusal.ts";

const DEFAULT_WINDOW = 4096;

function describe({ model, ollama }) {
  const thinks = /qwen3(?!-coder)|deepseek-r1|gpt-oss|think/.test(model);
  return {
    capabilities: ["completion", "tools", ...(thinks ? ["thinking"] : [])],
    contextLength: 131_072,
    ...ollama[model],
  };
}

/** The answer of /api/show. The key of the context length starts with the model's architecture. */
export function showModel(exchange) {
  const { capabilities, contextLength } = describe(exchange);
  return {
    capabilities,
    details: { family: "llama" },
    model_info: { "general.architecture": "llama", "llama.context_length": contextLength },
  };
}

function seen({ role, content, thinking, tool_calls, tool_call_id, tool_name }) {
  const text = textOf(content);
  if (role !== "assistant") return { role, text, ...(role === "tool" && { call_id: tool_call_id ?? tool_name }) };
  const calls = (tool_calls ?? []).map(({ id, function: { name, arguments: args } }) => ({
    type: "call",
    id: id ?? name,
    name,
    args,
  }));
  return assistant([...(thinking ? [{ type: "reasoning" }] : []), ...(text ? [{ type: "text", text }] : []), ...calls]);
}

function fieldsOf({ type, text, id, name, args }) {
  if (type === "call") return [{ tool_calls: [{ id, function: { name, arguments: parsed(args, {}) } }] }];
  return pieces(text).map((piece) => ({ [type === "reasoning" ? "thinking" : "content"]: piece }));
}

const line = (model, fields, more = {}) => ({
  model,
  created_at: "2027-01-01T00:00:00Z",
  message: { role: "assistant", content: "", ...fields },
  done: false,
  ...more,
});

export const ollama: Dialect = {
  format: "ollama",
  contentType: "application/x-ndjson",
  read: (body) => ({
    system: textOf(body.messages.find(({ role }) => role === "system")?.content),
    messages: body.messages.filter(({ role }) => role !== "system").map(seen),
    tools: (body.tools ?? []).map((tool) => tool.function.name),
  }),
  check(exchange) {
    const { body, model } = exchange;
    // Ollama's API reference has the types. The errors are reported.
    for (const { content, tool_calls } of body.messages) {
      refuseIf(
        typeof (content ?? "") !== "string",
        "json: cannot unmarshal array into Go struct field ChatRequest.messages.content of type string",
      );
      refuseIf(
        tool_calls?.some((call) => !isObject(call.function.arguments ?? {})),
        "json: cannot unmarshal string into Go struct field ChatRequest.messages.tool_calls.function.arguments",
      );
    }
    const { capabilities } = describe(exchange);
    refuseIf(![true, false, "low", "medium", "high", "max"].includes(body.think ?? false), "invalid think value");
    refuseIf(body.think && !capabilities.includes("thinking"), `"${model}" does not support thinking`);
    refuseIf(body.tools?.length && !capabilities.includes("tools"), `${model} does not support tools`);
  },
  /** Ollama's FAQ has the default window. What does not fit is cut, and only the count shows it. */
  prepare(answer, exchange) {
    const { messages, tools, options } = exchange.body;
    const window = Math.min(options?.num_ctx ?? DEFAULT_WINDOW, describe(exchange).contextLength);
    const size = Math.max(JSON.stringify([messages, tools]).length / 4, answer.usage?.input ?? 0);
    answer.truncated = size > window;
    if (answer.truncated && answer.usage) answer.usage.input = window;
  },
  content: ({ model, parts }) => parts.flatMap(fieldsOf).map((fields) => line(model, fields)),
  // The reason is "stop" after calls too.
  ending({ model, usage, finish }) {
    const counts = usage && { prompt_eval_count: usage.input, eval_count: usage.output };
    return [line(model, {}, { done: true, done_reason: finish === "length" ? finish : "stop", ...counts })];
  },
  frame: (event) => Buffer.from(`${JSON.stringify(event)}\n`),
  error: ({ message }) => ({ error: message }),
};
