/** OpenRouter's chat completions. It ignores what it does not know, and passes on the refusals of the model's maker. */
import { anthropic } from "./anthropic.ts";
import { callsIn, chatDialect, checkResults, currentTurn, isSystem, usualUsage } from "./chat.ts";
import { checkClaude } from "./claude-rules.ts";
import { bindThinking, blocksOf } from "./claude-thinking.ts";
import { bearerOf, needKey } from "./credentials.ts";
import { callsOf, parsed, pieces, textOf, thoughtsOf } from "./format.ts";
import { googleError } from "./gemini.ts";
import { geminiVersion } from "./gemini-rules.ts";
import { openAiError } from "./openai-rules.ts";
import { Refusal, refuseIf } from "./refusal.ts";

const MAKERS = {
  anthropic: { name: "Anthropic", format: "anthropic-claude-v1", error: anthropic.error },
  google: { name: "Google", format: "google-gemini-v1", error: googleError },
  openai: { name: "OpenAI", format: "openai-responses-v1", error: openAiError },
};
const makerOf = (model) => MAKERS[model.split("/")[0]] ?? { name: "Other", format: "unknown", error: openAiError };
const isClaude = (model) => makerOf(model) === MAKERS.anthropic;

function blocksIn(message) {
  const { role, content, tool_call_id, reasoning_details, cache_control } = message;
  if (role === "tool") {
    const mark = cache_control ?? blocksOf(content).at(-1)?.cache_control;
    return [{ type: "tool_result", tool_use_id: tool_call_id, content, cache_control: mark }];
  }
  const blocks = [
    ...(reasoning_details ?? []).map(({ text = "", signature }) => ({ type: "thinking", thinking: text, signature })),
    ...blocksOf(content).filter((block) => block.text?.trim()),
    ...callsIn([message]).map(({ id, function: call }) => ({
      type: "tool_use",
      id,
      name: call.name,
      input: parsed(call.arguments, {}),
    })),
  ];
  return blocks.map((block, index) =>
    cache_control && index === blocks.length - 1 ? { ...block, cache_control } : block,
  );
}

function toMessagesApi({ messages, tools = [], cache_control }) {
  return {
    cache_control,
    system: messages.filter(isSystem).flatMap(blocksIn),
    tools: tools.map(({ function: { name, description, parameters } }) => ({
      name,
      description,
      input_schema: parameters ?? { type: "object" },
    })),
    messages: messages
      .filter((message) => !isSystem(message))
      .map((message) => ({ role: message.role === "tool" ? "user" : message.role, content: blocksIn(message) })),
  };
}

/** OpenRouter, "Reasoning tokens": the details go back as they came. */
function checkAsMaker(exchange) {
  const { body, model, issued } = exchange;
  if (isClaude(model)) return checkClaude(toMessagesApi(body), exchange);
  checkResults(body.messages);
  for (const { data } of body.messages.flatMap((message) => message.reasoning_details ?? []))
    refuseIf(data && !issued.knows(data), "The encrypted content could not be verified.");
  for (const { tool_calls, reasoning_details } of currentTurn(body.messages)) {
    refuseIf(
      geminiVersion(model) >= 3 && tool_calls?.length && !reasoning_details?.some((detail) => detail.data),
      "Function call is missing a thought_signature in functionCall parts.",
    );
  }
}

function thought(part, { model, parts }) {
  const shared = { format: makerOf(model).format, index: thoughtsOf(parts).indexOf(part) };
  const type = shared.format === MAKERS.openai.format ? "summary" : "text";
  const seal = isClaude(model)
    ? { type: "reasoning.text", signature: part.signature }
    : { type: "reasoning.encrypted", data: part.signature };
  return [
    ...pieces(part.text).map((text) => ({
      reasoning: text,
      reasoning_details: [{ type: `reasoning.${type}`, [type]: text, ...shared }],
    })),
    { reasoning: null, reasoning_details: [{ ...seal, ...shared }] },
  ];
}

const base = chatDialect({
  check(exchange) {
    const { body, model } = exchange;
    needKey(exchange, bearerOf(exchange), "No auth credentials found");
    // OpenRouter, "Reasoning tokens".
    refuseIf(
      body.reasoning?.effort && body.reasoning.max_tokens,
      'Only one of "reasoning.effort" and "reasoning.max_tokens" can be specified',
    );
    try {
      checkAsMaker(exchange);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { name, error: shape } = makerOf(model);
      throw new Refusal(error.message, { metadata: { provider_name: name, raw: JSON.stringify(shape(error)) } });
    }
  },
  prepare({ model, parts, usage }, exchange) {
    if (geminiVersion(model) >= 3 && callsOf(parts).length > 0 && thoughtsOf(parts).length === 0)
      parts.unshift({ type: "reasoning", text: "", signature: exchange.issued.sign() });
    if (!isClaude(model)) return;
    // A chat message keeps no order among its kinds of part.
    const text = textOf(parts.filter(({ type }) => type === "text" || type === "commentary"));
    bindThinking(
      [...thoughtsOf(parts), { type: "text", text }, ...callsOf(parts)],
      toMessagesApi(exchange.body),
      exchange,
    );
    // OpenRouter, "Prompt caching".
    if (usage && !exchange.bytes.includes('"cache_control"')) Object.assign(usage, { cached: 0, cacheWrite: 0 });
  },
  thought,
  counts: (usage) => ({
    ...usualUsage(usage),
    prompt_tokens_details: { cached_tokens: usage.cached, cache_write_tokens: usage.cacheWrite },
  }),
  usageWithFinish: true,
  error: ({ status: code, message, more: { metadata } }) => ({
    error: { code, message: metadata ? "Provider returned error" : message, metadata },
  }),
});

/** It sends comments to keep the connection open. */
const COMMENT = {};
export const openrouter = {
  ...base,
  content: (answer) => [COMMENT, ...base.content(answer)],
  frame: (event) => (event === COMMENT ? Buffer.from(": OPENROUTER PROCESSING\n\n") : base.frame(event)),
};
