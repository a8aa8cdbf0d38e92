/** Anthropic's Messages API, from Anthropic and on Vertex AI. */
import { checkClaude } from "./claude-rules.ts";
import { bindThinking, blocksOf } from "./claude-thinking.ts";
import { bearerOf, refuseWrongKey } from "./credentials.ts";
import { assistant, callsOf, type Dialect, pieces, serverSentEvents, textOf } from "./format.ts";
import { googleError, needVertexCredentials } from "./gemini.ts";
import { refuseIf, unknownKey, words } from "./refusal.ts";

const STOP_REASONS = { length: "max_tokens", content_filter: "refusal" };
const ERROR_TYPES = {
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  500: "api_error",
};
const PARAMETERS = words(`max_tokens messages system tools tool_choice stream temperature top_p top_k stop_sequences
  thinking output_config output_format metadata service_tier cache_control container context_management mcp_servers
  speed inference_geo fallbacks safeguards`);
const BINDING_BETA = "thinking-binding-controls-2026-08-01";

function partOf(block) {
  if (block.type === "tool_use") return { type: "call", id: block.id, name: block.name, args: block.input };
  return block.type === "text" ? block : { type: "reasoning" };
}

function seen({ role, content }) {
  if (role === "assistant") return assistant(blocksOf(content).map(partOf));
  return blocksOf(content).map((block) =>
    block.type === "tool_result"
      ? { role: "tool", text: textOf(block.content), call_id: block.tool_use_id }
      : { role, text: block.text ?? "" },
  );
}

function checkBody(exchange, parameters) {
  const { body, headers } = exchange;
  // Anthropic's API reference.
  const extra = unknownKey(body, parameters);
  refuseIf(extra, `${extra}: Extra inputs are not permitted`);
  refuseIf(!body.max_tokens, "max_tokens: Field required");
  // Reported.
  refuseIf(
    /(?<!\\)(\\\\)*\\ud[89a-f]/.test(JSON.stringify(body)),
    "The request body is not valid JSON: lone surrogate",
  );
  refuseIf(
    body.thinking?.block_binding && !headers["anthropic-beta"]?.includes(BINDING_BETA),
    `thinking.block_binding requires the \`${BINDING_BETA}\` value in the \`anthropic-beta\` header.`,
  );
  checkClaude(body, exchange);
}

function eventsOf(part) {
  const block = (content_block, deltas) => [
    { type: "content_block_start", content_block },
    ...deltas.map((delta) => ({ type: "content_block_delta", delta })),
    { type: "content_block_stop" },
  ];
  if (part.type === "reasoning") {
    return block({ type: "thinking", thinking: "" }, [
      ...pieces(part.text).map((thinking) => ({ type: "thinking_delta", thinking })),
      { type: "signature_delta", signature: part.signature },
    ]);
  }
  if (part.type === "call") {
    const deltas = pieces(part.args).map((partial_json) => ({ type: "input_json_delta", partial_json }));
    return block({ type: "tool_use", id: part.id, name: part.name, input: {} }, deltas);
  }
  const deltas = pieces(part.text).map((text) => ({ type: "text_delta", text }));
  return block({ type: "text", text: "" }, deltas);
}

export const anthropic: Dialect = {
  ...serverSentEvents,
  format: "anthropic",
  read: (body) => ({
    system: textOf(body.system),
    messages: body.messages.flatMap(seen),
    tools: (body.tools ?? []).map((tool) => tool.name),
  }),
  check(exchange) {
    refuseWrongKey(exchange, exchange.headers["x-api-key"] || bearerOf(exchange), "invalid x-api-key");
    checkBody(exchange, [...PARAMETERS, "model"]);
  },
  prepare: ({ parts }, exchange) => bindThinking(parts, exchange.body, exchange),
  content({ model, serial, parts, usage }) {
    // The format has no way to leave usage out, so a proxy that knows none sends zeros.
    const counts = {
      input_tokens: usage ? usage.input - usage.cached - usage.cacheWrite : 0,
      cache_read_input_tokens: usage?.cached ?? 0,
      cache_creation_input_tokens: usage?.cacheWrite ?? 0,
      output_tokens: usage ? 1 : 0,
    };
    return [
      { type: "message_start", message: { id: `msg_${serial}`, role: "assistant", model, content: [], usage: counts } },
      { type: "ping" },
      ...parts.flatMap((part, index) => eventsOf(part).map((event) => ({ ...event, index }))),
    ];
  },
  ending: ({ parts, usage, finish }) => [
    {
      type: "message_delta",
      delta: { stop_reason: STOP_REASONS[finish] ?? (callsOf(parts).length > 0 ? "tool_use" : "end_turn") },
      usage: { output_tokens: usage?.output ?? 0 },
    },
    { type: "message_stop" },
  ],
  error: ({ status, message }) => ({
    type: "error",
    error: { type: ERROR_TYPES[status] ?? (status >= 500 ? "overloaded_error" : "invalid_request_error"), message },
  }),
};

export const vertexClaude: Dialect = {
  ...anthropic,
  check(exchange) {
    needVertexCredentials(exchange);
    // Anthropic, "Claude on Vertex AI": the model is in the path, and the version in the body.
    refuseIf(exchange.body.anthropic_version !== "vertex-2023-10-16", "anthropic_version: Field required");
    checkBody(exchange, [...PARAMETERS, "anthropic_version"]);
  },
  // Google answers for credentials and quotas, before Claude sees the request.
  error: (refusal) => ([401, 403, 429].includes(refusal.status) ? googleError(refusal) : anthropic.error(refusal)),
};
