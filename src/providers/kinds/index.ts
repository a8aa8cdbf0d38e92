/** Every built-in kind of provider. Where several keys are set, the first kind here with a default model gives it. */
import type { ProviderKind } from "../kind.ts";
import type { ProviderConfig } from "../settings.ts";
import { anthropic } from "./anthropic.ts";
import { azure } from "./azure.ts";
import { bedrock } from "./bedrock.ts";
import { deepseek } from "./deepseek.ts";
import { google } from "./google.ts";
import { groq } from "./groq.ts";
import { mistral } from "./mistral.ts";
import { ollama } from "./ollama.ts";
import { openai } from "./openai.ts";
import { openaiCompatible } from "./openai-compatible.ts";
import { openrouter } from "./openrouter.ts";
import { vertex } from "./vertex.ts";
import { xai } from "./xai.ts";

export const KINDS: ReadonlyMap<string, ProviderKind> = new Map(
  Object.entries({
    anthropic,
    openai,
    google,
    "openai-compatible": openaiCompatible,
    azure,
    bedrock,
    vertex,
    openrouter,
    ollama,
    mistral,
    groq,
    deepseek,
    xai,
  }),
);

export function kindOf({ kind, behaviour }: ProviderConfig): ProviderKind {
  // The plugin host checks what a plugin's kind connects to.
  const found = (behaviour as ProviderKind | undefined) ?? KINDS.get(kind);
  if (!found) throw new Error(`There is no kind of provider named ${kind}.`);
  return found;
}
