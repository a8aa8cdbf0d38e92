import type { ProviderKind } from "../kind.ts";
import { effortOf } from "./openai.ts";
import { preset } from "./openai-compatible.ts";

export const groq: ProviderKind = preset({
  url: "https://api.groq.com/openai/v1",
  keyVariable: "GROQ_API_KEY",
  seller: "groq",
  // Qwen's reasoning is only on or off.
  reasoning: (model) => ({
    reasoning_effort: model.name.includes("qwen3-") && model.reasoning !== "off" ? "default" : effortOf(model),
  }),
});
