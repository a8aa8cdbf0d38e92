/** Chat completions: what every server that speaks them has in common. */
import { assistant, callsOf, type Dialect, parsed, pieces, serverSentEvents, textOf } from "./format.ts";
import { openAiError } from "./openai-rules.ts";
import { refuseIf } from "./refusal.ts";

export const isSystem = (message) => message.role === "system" || message.role === "developer";
export const callsIn = (messages) => messages.flatMap((message) => message.tool_calls ?? []);
/** The messages since the user last spoke. */
export const currentTurn = (messages) => messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);

function seen(message) {
  const { role, content, tool_call_id } = message;
  const text = textOf(content);
  if (role !== "assistant") return { role, text, ...(role === "tool" && { call_id: tool_call_id }) };
  const reasoned =
    message.reasoning_content ||
    message.reasoning ||
    message.reasoning_details?.length ||
    content?.some?.((part) => part.type === "thinking");
  const calls = callsIn([message]).map(({ id, function: { name, arguments: args } }) => ({
    type: "call",
    id,
    name,
    args: parsed(args),
  }));
  return assistant([...(reasoned ? [{ type: "reasoning" }] : []), ...(text ? [{ type: "text", text }] : []), ...calls]);
}

/** OpenAI's rule, which the others copy: each call is followed by its result before anyone else speaks. */
export function checkResults(messages, more = {}) {
  let open = [];
  for (const message of [...messages, {}]) {
    if (message.role === "tool") {
      const index = open.indexOf(message.tool_call_id);
      refuseIf(index < 0, `The result for ${message.tool_call_id} follows no such tool call.`, more);
      open.splice(index, 1);
      continue;
    }
    refuseIf(open.length > 0, `Tool calls without a result: ${open.join(", ")}.`, more);
    open = callsIn([message]).map((call) => call.id);
  }
}

export const usualUsage = (usage) => ({
  prompt_tokens: usage.input,
  completion_tokens: usage.output,
  total_tokens: usage.input + usage.output,
  prompt_tokens_details: { cached_tokens: usage.cached },
  completion_tokens_details: { reasoning_tokens: usage.reasoning },
});

export const wholeCall = ({ id, name, args }, index) => [
  { index, id, type: "function", function: { name, arguments: args } },
];

const callInPieces = ({ id, name, args }, index) => [
  ...wholeCall({ id, name, args: "" }, index),
  ...pieces(args).map((piece) => ({ index, function: { arguments: piece } })),
];

export const reasoningIn = (field) => (part) => pieces(part.text).map((piece) => ({ [field]: piece }));

/**
 * `thought` and `call` give a part's deltas, and `counts` the usage. That comes in a chunk of its own if it was
 * asked for, unless the server always sends it with the finish reason.
 */
export function chatDialect({
  thought = reasoningIn("reasoning_content"),
  call = callInPieces,
  counts = usualUsage,
  usageWithFinish = false,
  ...own
}): Dialect {
  const chunk = ({ model, serial }, choices, usage) => ({
    id: `chatcmpl-${serial}`,
    object: "chat.completion.chunk",
    created: 1,
    model,
    choices,
    ...(usage && { usage: counts(usage) }),
  });
  return {
    ...serverSentEvents,
    format: "chat",
    read: (body) => ({
      system: textOf(body.messages.find(isSystem)?.content),
      messages: body.messages.filter((message) => !isSystem(message)).map(seen),
      tools: (body.tools ?? []).map((tool) => tool.function.name),
    }),
    content(answer) {
      const { parts, usage, runningTotals } = answer;
      const deltas = parts.flatMap((part) => {
        if (part.type === "reasoning") return thought(part, answer);
        if (part.type !== "call") return pieces(part.text).map((content) => ({ content }));
        return call(part, callsOf(parts).indexOf(part)).map((delta) => ({ tool_calls: [delta] }));
      });
      return [{ role: "assistant", content: "" }, ...deltas].map((delta, output) => {
        const soFar = runningTotals && usage && { ...usage, output, reasoning: 0 };
        return chunk(answer, [{ index: 0, delta, finish_reason: null }], soFar);
      });
    },
    ending(answer, body) {
      const { parts, usage, finish } = answer;
      const finish_reason = finish ?? (callsOf(parts).length > 0 ? "tool_calls" : "stop");
      return [
        chunk(answer, [{ index: 0, delta: {}, finish_reason }], usageWithFinish && usage),
        ...(usage && !usageWithFinish && body.stream_options?.include_usage ? [chunk(answer, [], usage)] : []),
        "[DONE]",
      ];
    },
    error: openAiError,
    ...own,
  };
}
