/** Sets up the SDK for each kind of provider. Each is imported on first use, since each is heavy. */
import type { LanguageModelV3, SharedV3ProviderOptions } from "@ai-sdk/provider";
import type { ProviderConfig, ProviderKind } from "../../base/config/config.ts";
import { Exchange } from "./exchange.ts";

const OPENAI_URL = "https://api.openai.com/v1";
const USUAL_URLS: Partial<Record<ProviderKind, string>> = {
  anthropic: "https://api.anthropic.com/v1",
  openai: OPENAI_URL,
};

export interface Connection {
  sdk: LanguageModelV3;
  maxOutputTokens: number;
  options?: SharedV3ProviderOptions;
  strictTools?: boolean;
}

/** People paste the whole endpoint as often as its base. */
export function baseUrlOf({ kind, base_url }: ProviderConfig): string | undefined {
  return base_url?.trim().replace(/(\/(chat\/completions|responses|messages))?\/*$/, "") || USUAL_URLS[kind];
}

export async function connect(provider: ProviderConfig, name: string): Promise<Connection> {
  // The SDKs read the environment for a key or an address that is undefined, so neither ever is.
  const shared = { apiKey: provider.api_key?.trim() ?? "", fetch: Exchange.fetch };
  const baseURL = baseUrlOf(provider);
  const limit = (usual: number): number =>
    provider.max_output_tokens ?? Math.min(usual, Math.ceil((provider.context_window ?? Number.POSITIVE_INFINITY) / 4));

  switch (provider.kind) {
    case "anthropic": {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      const anthropic = createAnthropic({ ...shared, baseURL });
      return { sdk: anthropic(name), maxOutputTokens: limit(32_000) };
    }
    case "google": {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return { sdk: createGoogleGenerativeAI({ ...shared, baseURL })(name), maxOutputTokens: limit(32_000) };
    }
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      const openai = createOpenAI({ ...shared, baseURL });
      const maxOutputTokens = limit(16_384);
      // Every proxy speaks chat completions; only some speak Responses.
      const speaksResponses = baseURL === OPENAI_URL || /\/responses\/*\s*$/.test(provider.base_url ?? "");
      if (!speaksResponses) return { sdk: openai.chat(name), maxOutputTokens };
      // Strict tools, the default here, would make the model fill in every optional field.
      return {
        sdk: openai.responses(name),
        maxOutputTokens,
        options: { openai: { store: false } },
        strictTools: false,
      };
    }
    case "openai-compatible": {
      if (!baseURL)
        throw new Error("An openai-compatible provider needs a base_url, such as http://127.0.0.1:11434/v1.");
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      // The SDK files a Gemini thought signature under this name, and only sends it back from under "google".
      const server = createOpenAICompatible({ ...shared, baseURL, name: "google", includeUsage: true });
      return { sdk: server(name), maxOutputTokens: limit(8192) };
    }
  }
}
