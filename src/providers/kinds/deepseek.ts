import type { ProviderKind } from "../kind.ts";
import { preset } from "./openai-compatible.ts";

export const deepseek: ProviderKind = preset({
  url: "https://api.deepseek.com/v1",
  keyVariable: "DEEPSEEK_API_KEY",
  seller: "deepseek",
  outputTokens: 32_000,
  quirks: ["needsReasoningContent"],
  reasoning: ({ reasoning }) =>
    reasoning === "off"
      ? { thinking: { type: "disabled" } }
      : { thinking: { type: "enabled" }, reasoning_effort: reasoning },
});
