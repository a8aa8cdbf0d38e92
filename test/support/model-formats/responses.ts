/** OpenAI's Responses API, from OpenAI and on Azure. */
import { assistant, callsOf, type Dialect, parsed, pieces, serverSentEvents, textOf } from "./format.ts";
import { checkAzureKey, checkOpenAiKey, openAiError } from "./openai-rules.ts";
import { checkResponses, isOutput, itemsOf } from "./responses-rules.ts";

const PREFIXES = { reasoning: "rs", call: "fc", text: "msg", commentary: "msg" };
const idOf = ({ serial, parts }, index) => `${PREFIXES[parts[index].type]}_${serial}_${index}`;

function partOf(item) {
  if (item.type === "reasoning") return { type: "reasoning" };
  if (item.role) return { type: item.phase === "commentary" ? "commentary" : "text", text: textOf(item.content) };
  return { type: "call", id: item.call_id, name: item.name, args: parsed(item.arguments) };
}

/** The model's items in a row are one message. */
function seen(items) {
  const messages = [];
  for (const item of items) {
    if (item.role === "user") messages.push({ role: "user", text: textOf(item.content) });
    if (item.type === "function_call_output") messages.push({ role: "tool", text: item.output, call_id: item.call_id });
    if (!isOutput(item)) continue;
    if (!Array.isArray(messages.at(-1))) messages.push([]);
    messages.at(-1).push(partOf(item));
  }
  return messages.map((message) => (Array.isArray(message) ? assistant(message) : message));
}

function item(start, events, end) {
  return [
    { type: "response.output_item.added", item: start },
    ...events.map((event) => ({ item_id: start.id, ...event })),
    { type: "response.output_item.done", item: { ...start, ...end } },
  ];
}

const deltas = (kind, text, more = {}) =>
  pieces(text).map((delta) => ({ type: `response.${kind}.delta`, delta, ...more }));

function eventsOf(answer, index) {
  const { type, text, signature, name, args, id: call_id } = answer.parts[index];
  const id = idOf(answer, index);
  if (type === "reasoning") {
    const summary = text ? [{ type: "summary_text", text }] : [];
    const events = deltas("reasoning_summary_text", text, { summary_index: 0 });
    return item({ type, id, summary: [] }, events, { summary, encrypted_content: signature });
  }
  if (type === "call") {
    const start = { type: "function_call", id, call_id, name, arguments: "" };
    return item(start, deltas("function_call_arguments", args), { arguments: args, status: "completed" });
  }
  // Only the models that write commentary name a phase.
  const final = answer.parts.some((part) => part.type === "commentary") && callsOf(answer.parts).length === 0;
  const phase = type === "commentary" ? type : final ? "final_answer" : undefined;
  return item({ type: "message", id, role: "assistant", phase, content: [] }, deltas("output_text", text), {
    content: [{ type: "output_text", text, annotations: [] }],
  });
}

export const responses: Dialect = {
  ...serverSentEvents,
  format: "responses",
  read: (body) => ({
    system: textOf(body.instructions ?? itemsOf(body).find(({ role }) => /system|developer/.test(role))?.content),
    messages: seen(itemsOf(body)),
    tools: (body.tools ?? []).map((tool) => tool.name),
  }),
  check(exchange) {
    checkOpenAiKey(exchange);
    checkResponses(exchange);
  },
  prepare(answer, { issued }) {
    for (const [index, { type }] of answer.parts.entries()) {
      if (type !== "reasoning" && answer.parts[index - 1]?.type === "reasoning")
        issued.note(idOf(answer, index), { after: idOf(answer, index - 1) });
    }
  },
  content: (answer) => [
    { type: "response.created", response: { id: `resp_${answer.serial}`, created_at: 1, model: answer.model } },
    ...answer.parts.flatMap((_, output_index) =>
      eventsOf(answer, output_index).map((event) => ({ ...event, output_index })),
    ),
  ],
  ending: ({ usage, finish }) => [
    {
      type: finish ? "response.incomplete" : "response.completed",
      response: {
        incomplete_details: finish ? { reason: finish === "length" ? "max_output_tokens" : finish } : null,
        usage: usage && {
          input_tokens: usage.input,
          input_tokens_details: { cached_tokens: usage.cached },
          output_tokens: usage.output,
          output_tokens_details: { reasoning_tokens: usage.reasoning },
        },
      },
    },
  ],
  error: openAiError,
  errorEvent: ({ message }) => ({
    type: "error",
    sequence_number: 0,
    error: { type: "server_error", code: "server_error", message, param: null },
  }),
};

export const azureResponses: Dialect = {
  ...responses,
  check(exchange) {
    checkAzureKey(exchange);
    checkResponses(exchange);
  },
};
