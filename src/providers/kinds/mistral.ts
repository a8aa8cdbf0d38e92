import type { ProviderKind } from "../kind.ts";
import { preset } from "./openai-compatible.ts";

export const mistral: ProviderKind = preset({
  url: "https://api.mistral.ai/v1",
  keyVariable: "MISTRAL_API_KEY",
  seller: "mistral",
  // It reports usage unasked.
  quirks: ["refusesStreamOptions"],
  reasoning: ({ reasoning }) => ({ reasoning_effort: reasoning === "off" ? "none" : "high" }),
});
