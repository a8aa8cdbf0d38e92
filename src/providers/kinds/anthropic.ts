/** Anthropic's Messages API. */
import { type Fields, numberOf } from "../json.ts";
import type { Connection, ProviderKind } from "../kind.ts";
import type { ModelSettings } from "../settings.ts";

/** Up to Claude 4.5, thinking has a budget in place of an effort. */
const HAS_BUDGET = /claude-(3-7|\w+-4(-[015])?($|@|-\d{8}|-v\d|-latest))/;
const NEVER_THINKS = /claude-3-(?!7)/;
const ALWAYS_THINKS = /claude-(opus-5-5|fable|mythos)/;
const BUDGETS = { low: 2048, medium: 8192, high: 24_576 };
const LEAST_BUDGET = 1024;

export const anthropic: ProviderKind = {
  url: "https://api.anthropic.com/v1",
  keyVariable: "ANTHROPIC_API_KEY",
  defaultModel: "claude-sonnet-5-5",
  seller: "anthropic",
  relays: true,
  async connect(model, fetch) {
    const { createAnthropic } = await import("@ai-sdk/anthropic");
    return claude(model, createAnthropic({ apiKey: model.api_key, baseURL: model.base, fetch })(model.name));
  },
};

/** The Messages API, wherever it is served. */
export function claude(model: ModelSettings, sdk: Connection["sdk"]): Connection {
  return {
    sdk,
    outputTokens: 32_000,
    cacheMark: { anthropic: { cacheControl: { type: "ephemeral" } } },
    amend: (body) => ({ ...body, ...claudeThinking(model, numberOf(body.max_tokens)) }),
  };
}

export function claudeThinking({ name, reasoning }: ModelSettings, maxTokens: number): Fields {
  if (!reasoning || NEVER_THINKS.test(name)) return {};
  if (reasoning === "off") {
    if (ALWAYS_THINKS.test(name)) return { output_config: { effort: "low" } };
    return { thinking: { type: name.includes("claude-sonnet-5-5") ? "between_tools" : "disabled" } };
  }
  if (!HAS_BUDGET.test(name)) return { thinking: { type: "adaptive" }, output_config: { effort: reasoning } };
  // The budget is part of the output, and has to leave room for the answer.
  const budget_tokens = Math.min(BUDGETS[reasoning], Math.floor(maxTokens * 0.75));
  return budget_tokens < LEAST_BUDGET ? {} : { thinking: { type: "enabled", budget_tokens } };
}
