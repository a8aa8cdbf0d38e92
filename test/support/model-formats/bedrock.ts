/** Amazon Bedrock's ConverseStream, in AWS's binary event stream. */
import { EventStreamCodec } from "@smithy/eventstream-codec";
import { checkBedrock, toMessagesApi } from "./bedrock-rules.ts";
import { claudeModel } from "./claude-models.ts";
import { bindThinking } from "./claude-thinking.ts";
import { assistant, callsOf, type Dialect, pieces, textOf } from "./format.ts";

const STOP_REASONS = { length: "max_tokens", content_filter: "content_filtered" };
const EXCEPTIONS = {
  400: "ValidationException",
  403: "AccessDeniedException",
  404: "ResourceNotFoundException",
  429: "ThrottlingException",
  503: "ServiceUnavailableException",
};

const codec = new EventStreamCodec(
  (bytes) => Buffer.from(bytes).toString(),
  (text) => Buffer.from(text),
);

function partOf({ text, toolUse: use }) {
  if (use) return { type: "call", id: use.toolUseId, name: use.name, args: use.input };
  return text === undefined ? { type: "reasoning" } : { type: "text", text };
}

function seen({ role, content }) {
  const blocks = content.filter((block) => !block.cachePoint);
  if (role === "assistant") return assistant(blocks.map(partOf));
  return blocks.map(({ text, toolResult: result }) =>
    result ? { role: "tool", text: textOf(result.content), call_id: result.toolUseId } : { role, text: text ?? "" },
  );
}

function deltasOf(part) {
  if (part.type === "call") return pieces(part.args).map((input) => ({ toolUse: { input } }));
  const texts = pieces(part.text).map((text) => ({ text }));
  if (part.type !== "reasoning") return texts;
  return [...texts, { signature: part.signature }].map((reasoningContent) => ({ reasoningContent }));
}

/** Only a call has a start event. */
function eventsOf(part, contentBlockIndex) {
  const start = { toolUse: { toolUseId: part.id, name: part.name } };
  return [
    ...(part.type === "call" ? [{ contentBlockStart: { contentBlockIndex, start } }] : []),
    ...deltasOf(part).map((delta) => ({ contentBlockDelta: { contentBlockIndex, delta } })),
    { contentBlockStop: { contentBlockIndex } },
  ];
}

export const bedrock: Dialect = {
  format: "bedrock",
  contentType: "application/vnd.amazon.eventstream",
  read: (body) => ({
    system: textOf(body.system),
    messages: body.messages.flatMap(seen),
    tools: (body.toolConfig?.tools ?? []).flatMap((tool) => tool.toolSpec?.name ?? []),
  }),
  check: checkBedrock,
  prepare({ model, parts, usage }, exchange) {
    bindThinking(parts, toMessagesApi(exchange.body), exchange);
    // AWS, "Prompt caching": Claude caches only up to a cache point.
    if (usage && claudeModel(model) && !exchange.bytes.includes('"cachePoint"'))
      Object.assign(usage, { cached: 0, cacheWrite: 0 });
  },
  content: ({ parts }) => [{ messageStart: { role: "assistant" } }, ...parts.flatMap(eventsOf)],
  ending: ({ parts, usage, finish }) => [
    { messageStop: { stopReason: STOP_REASONS[finish] ?? (callsOf(parts).length > 0 ? "tool_use" : "end_turn") } },
    {
      metadata: {
        metrics: { latencyMs: 1 },
        ...(usage && {
          usage: {
            inputTokens: usage.input - usage.cached - usage.cacheWrite,
            cacheReadInputTokens: usage.cached,
            cacheWriteInputTokens: usage.cacheWrite,
            outputTokens: usage.output,
            totalTokens: usage.input + usage.output,
          },
        }),
      },
    },
  ],
  frame(event) {
    const [[name, payload]] = Object.entries(event);
    const kind = name.endsWith("Exception") ? "exception" : "event";
    const values = { ":message-type": kind, [`:${kind}-type`]: name, ":content-type": "application/json" };
    const headers = Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { type: "string", value }]));
    return Buffer.from(codec.encode({ headers, body: Buffer.from(JSON.stringify(payload)) }));
  },
  error: ({ message }) => ({ message }),
  errorHeaders: ({ status, more }) => ({
    "x-amzn-errortype": more.exception ?? EXCEPTIONS[status] ?? "InternalServerException",
  }),
  errorEvent: ({ message }) => ({ serviceUnavailableException: { message } }),
};
