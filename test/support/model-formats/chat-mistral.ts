/** Mistral's chat completions. */
import { callsIn, chatDialect, checkResults, wholeCall } from "./chat.ts";
import { bearerOf, needKey } from "./credentials.ts";
import { pieces } from "./format.ts";
import { refuseIf, unknownKey, words } from "./refusal.ts";

/** Mistral's API reference. Refusals of `stream_options`, `max_completion_tokens` and `store` are reported. */
const PARAMETERS = words(`model messages tools tool_choice parallel_tool_calls stream max_tokens temperature top_p n
  stop random_seed response_format presence_penalty frequency_penalty prediction prompt_mode reasoning_effort
  safe_prompt metadata guardrails prompt_cache_key service_tier`);
const FIELDS = {
  system: words("role content"),
  user: words("role content"),
  assistant: words("role content tool_calls prefix"),
  tool: words("role content tool_call_id name"),
};

function refuseExtra(object, known, ...at) {
  const key = unknownKey(object, known);
  const detail = [{ type: "extra_forbidden", loc: ["body", ...at, key], msg: "Extra inputs are not permitted" }];
  refuseIf(key, `Extra inputs are not permitted: ${key}`, { status: 422, detail });
}

/** The validator of mistral-common, whose errors are reported from the API too. */
function checkOrder(messages) {
  const order = { type: "invalid_request_message_order", code: "3230" };
  for (const [index, { role, content, tool_calls }] of messages.entries()) {
    const before = messages[index - 1]?.role;
    refuseIf(
      (before === "tool" && role === "user") || (["tool", "assistant"].includes(before) && role === "system"),
      `Unexpected role '${role}' after role '${before}'`,
      order,
    );
    refuseIf(
      role === "assistant" && !content?.length && !tool_calls?.length,
      "Assistant message must have either content or tool_calls, but not none.",
    );
  }
  const last = messages.at(-1);
  refuseIf(last.role === "assistant" && !last.prefix, "Expected last role User or Tool but got assistant", order);
  for (const { id, function: call } of callsIn(messages)) {
    const more = { type: "invalid_function_call", code: "3280" };
    refuseIf(
      !/^[a-zA-Z0-9]{9}$/.test(id),
      `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of 9.`,
      more,
    );
    refuseIf(!/^[\w-]{1,64}$/.test(call.name), `Function name was ${call.name} but must be a-z, A-Z, 0-9.`, more);
  }
  checkResults(messages, order);
}

/** Reported. */
function checkEffort(model, effort) {
  const more = { type: "invalid_request_invalid_args", code: "3051" };
  if (!effort) return;
  refuseIf(
    /^(codestral|devstral|ministral|magistral)/.test(model),
    "reasoning_effort is not enabled for this model",
    more,
  );
  refuseIf(
    /^mistral-(small|medium)/.test(model) && !["high", "none"].includes(effort),
    `reasoning_effort ${effort} is not supported for this model, supported values: [high, none]`,
    more,
  );
}

export const mistral = chatDialect({
  check(exchange) {
    const { body, model } = exchange;
    needKey(exchange, bearerOf(exchange), "Unauthorized");
    refuseExtra(body, PARAMETERS);
    for (const [index, message] of body.messages.entries())
      refuseExtra(message, FIELDS[message.role] ?? [], "messages", index, message.role);
    checkEffort(model, body.reasoning_effort);
    checkOrder(body.messages);
  },
  callId: (serial) => `c${String(serial).padStart(8, "0")}`,
  thought: (part) =>
    pieces(part.text).map((text) => ({ content: [{ type: "thinking", thinking: [{ type: "text", text }] }] })),
  call: (part, index) => wholeCall(part, index).map(({ type, ...call }) => call),
  usageWithFinish: true,
  error({ status, message, more: { detail, type = "invalid_request_error", code = null } }) {
    if (status === 401) return { detail: message };
    return { object: "error", message: detail ? { detail } : message, type, param: null, code };
  },
});
