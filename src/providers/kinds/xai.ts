import type { ProviderKind } from "../kind.ts";
import { preset } from "./openai-compatible.ts";

export const xai: ProviderKind = preset({
  url: "https://api.x.ai/v1",
  keyVariable: "XAI_API_KEY",
  seller: "x-ai",
  outputTokens: 16_384,
  reasoning({ name, reasoning }) {
    // Of the models that take an effort, only this one can stop reasoning.
    const least = name.startsWith("grok-4.3") ? "none" : "low";
    return { reasoning_effort: reasoning === "off" ? least : reasoning };
  },
});
