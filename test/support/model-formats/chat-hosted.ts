/** Chat completions from Groq, Cerebras, DeepSeek and xAI, each of which differs from OpenAI's in a few things. */
import { callsIn, chatDialect, checkResults, currentTurn, reasoningIn, usualUsage, wholeCall } from "./chat.ts";
import { bearerOf, needKey } from "./credentials.ts";
import { callsOf, thoughtsOf } from "./format.ts";
import { refuseIf, unknownKey, words } from "./refusal.ts";

const FIELDS = words("role content name tool_calls tool_call_id function_call reasoning");

/** Groq's API reference. */
const GROQ_PARAMETERS = words(`model messages tools tool_choice parallel_tool_calls functions function_call stream
  stream_options max_tokens max_completion_tokens reasoning_effort reasoning_format include_reasoning temperature top_p
  n stop seed logit_bias logprobs top_logprobs frequency_penalty presence_penalty response_format store metadata user
  service_tier search_settings compound_custom documents citation_options disable_tool_validation`);

export const groq = chatDialect({
  check(exchange) {
    const { body, model } = exchange;
    needKey(exchange, bearerOf(exchange), "Invalid API Key", { code: "invalid_api_key" });
    // Reported.
    const extra = unknownKey(body, GROQ_PARAMETERS);
    refuseIf(extra, `property '${extra}' is unsupported`);
    for (const [index, message] of body.messages.entries()) {
      const [at, key] = [`'messages.${index}'`, unknownKey(message, FIELDS)];
      const why = `(${at} : property '${key}' is unsupported)`;
      refuseIf(key, `${at} : for 'role:${message.role}' the following must be satisfied[${why}]`);
    }
    const effort = body.reasoning_effort;
    refuseIf(effort && /llama/.test(model), "`reasoning_effort` is not supported with this model");
    const efforts = /gpt-oss/.test(model)
      ? words("low medium high")
      : /qwen3(-|\.6)/.test(model) && ["none", "default"];
    refuseIf(effort && efforts && !efforts.includes(effort), `\`reasoning_effort\` must be one of ${efforts}`);
    checkResults(body.messages);
  },
  thought: reasoningIn("reasoning"),
  call: wholeCall,
  usageWithFinish: true,
});

export const cerebras = chatDialect({
  check(exchange) {
    needKey(exchange, bearerOf(exchange), "Wrong API Key", { code: "wrong_api_key" });
    // Reported.
    for (const [index, message] of exchange.body.messages.entries()) {
      const key = unknownKey(message, FIELDS);
      const at = `messages.${index}.${message.role}.${key}`;
      refuseIf(key, `${at}: property '${at}' is unsupported`, { param: "validation_error", code: "wrong_api_format" });
    }
    checkResults(exchange.body.messages);
  },
  thought: reasoningIn("reasoning"),
  call: wholeCall,
  usageWithFinish: true,
  error: ({ message, more }) => ({ message, type: "invalid_request_error", param: null, code: null, ...more }),
});

export const deepseek = chatDialect({
  check(exchange) {
    const { body, model, issued } = exchange;
    needKey(exchange, bearerOf(exchange), "Authentication Fails", { type: "authentication_error" });
    // Reported.
    refuseIf(
      body.messages.some(({ role }) => role === "developer"),
      "Failed to deserialize the JSON body into the target type: role: unknown variant `developer`",
    );
    checkResults(body.messages);

    // DeepSeek, "Thinking Mode": it is on by default, and then every reply with calls needs the field, in later turns
    // too. An empty one is reported to pass, so that is refused only where this turn's reasoning was lost.
    if (body.thinking?.type === "disabled") return;
    const thinks = body.thinking?.type === "enabled" || /^deepseek-(?!chat)/.test(model);
    const current = currentTurn(body.messages);
    for (const message of body.messages.filter((message) => message.tool_calls?.length)) {
      const reasoned = callsIn([message]).some(({ id }) => issued.facts(id).length > 0);
      const sent = message.reasoning_content;
      refuseIf(
        reasoned && current.includes(message) ? !sent : thinks && typeof sent !== "string",
        "The `reasoning_content` in the thinking mode must be passed back to the API.",
        { code: "invalid_request_error" },
      );
    }
  },
  prepare({ parts }, { issued }) {
    if (thoughtsOf(parts).some((part) => part.text)) for (const { id } of callsOf(parts)) issued.note(id, {});
  },
  counts: (usage) => ({
    ...usualUsage(usage),
    prompt_cache_hit_tokens: usage.cached,
    prompt_cache_miss_tokens: usage.input - usage.cached,
  }),
  usageWithFinish: true,
});

export const xai = chatDialect({
  check(exchange) {
    const { body, model } = exchange;
    needKey(exchange, bearerOf(exchange), "Incorrect API key provided.");
    // Reported.
    refuseIf(
      body.reasoning_effort && /^grok-(3$|4$|4-|4\.20(?!-multi)|code|build)/.test(model),
      `Model ${model} does not support parameter reasoningEffort.`,
    );
    checkResults(body.messages);
  },
  call: wholeCall,
  // As in its recorded streams, only the total includes the reasoning.
  counts: (usage) => ({ ...usualUsage(usage), completion_tokens: usage.output - usage.reasoning }),
  error: ({ status, message }) => ({ code: status >= 500 ? "unavailable" : "invalid-argument", error: message }),
});
