/** OpenRouter. A model's name has its maker in it, as in `anthropic/claude-sonnet-5.5`. */
import type { ProviderKind } from "../kind.ts";
import { chatCompletions, withCacheMarks } from "../repairs/quirks.ts";
import { askWindow } from "./openai-compatible.ts";

export const openrouter: ProviderKind = {
  url: "https://openrouter.ai/api/v1",
  keyVariable: "OPENROUTER_API_KEY",
  seller: "openrouter",
  relays: true,
  askWindow,
  async connect({ name, api_key: apiKey, base: baseURL, reasoning: level }, fetch) {
    const { createOpenRouter } = await import("@openrouter/ai-sdk-provider");
    const reasoning = level && { effort: level === "off" ? "none" : level };
    return {
      sdk: createOpenRouter({ apiKey, baseURL, fetch, compatibility: "strict" }).chat(name),
      outputTokens: 16_384,
      alternates: true,
      ...chatCompletions([], (body) => withCacheMarks({ ...body, reasoning })),
    };
  },
};
