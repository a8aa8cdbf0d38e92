/** Any server that speaks chat completions, and the base of the presets for those that are known. */
import type { LanguageModelV3Usage } from "@ai-sdk/provider";
import { type Fields, fieldsOf, listOf, numberOf } from "../json.ts";
import type { Ask, ProviderKind } from "../kind.ts";
import { chatCompletions, type QuirkName, withCacheMarks } from "../repairs/quirks.ts";
import type { ModelSettings } from "../settings.ts";
import { effortOf, openai } from "./openai.ts";

interface Preset extends Pick<ProviderKind, "url" | "keyVariable" | "seller"> {
  outputTokens?: number;
  quirks?: QuirkName[];
  /** The fields for a model whose `reasoning` is set. */
  reasoning?(model: ModelSettings): Fields;
}

export function preset({ outputTokens = 8192, quirks = [], reasoning = byEffort, ...seller }: Preset): ProviderKind {
  return {
    ...seller,
    takes: ["api"],
    relays: true,
    askWindow,
    async connect(model, fetch) {
      if (model.api === "responses") return openai.connect(model, fetch);
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      const { api_key: apiKey, base: baseURL } = model;
      // The SDK files a Gemini thought signature under this name, and only sends it back from under "google".
      const server = createOpenAICompatible({
        apiKey,
        baseURL,
        fetch,
        name: "google",
        includeUsage: true,
        convertUsage,
      });
      const fields = model.reasoning && reasoning(model);
      const wire = chatCompletions(quirks, (body) => withCacheMarks({ ...body, ...fields }));
      return { sdk: server(model.name), outputTokens, alternates: true, ...wire };
    },
  };
}

export const openaiCompatible: ProviderKind = {
  ...preset({}),
  complete: ({ base_url }) => (base_url ? undefined : ["base_url", "http://127.0.0.1:8080/v1"]),
};

/** The SDK's own leaves out writes to the cache. */
function convertUsage(usage: unknown): LanguageModelV3Usage {
  const { prompt_tokens, completion_tokens, prompt_tokens_details } = fieldsOf(usage);
  const { cached_tokens, cache_write_tokens } = fieldsOf(prompt_tokens_details);
  const cache = { cacheRead: numberOf(cached_tokens), cacheWrite: numberOf(cache_write_tokens), noCache: undefined };
  return {
    inputTokens: { total: numberOf(prompt_tokens), ...cache },
    outputTokens: { total: numberOf(completion_tokens), text: undefined, reasoning: undefined },
  };
}

function byEffort(model: ModelSettings): Fields {
  return { reasoning_effort: effortOf(model) };
}

/** Each server has its own word for it, in its list of models or beside it. */
export async function askWindow({ name, base }: ModelSettings, ask: Ask): Promise<number | undefined> {
  const listed = listOf((await ask(`${base}/models`)).data).find(({ id }) => id === name) ?? {};
  const said = listed.max_model_len ?? listed.context_length ?? listed.context_window ?? listed.max_context_length;
  if (said) return numberOf(said);
  const root = base.replace(/\/v1$/, "");
  const llamaCpp = fieldsOf((await ask(`${root}/props`)).default_generation_settings).n_ctx;
  if (llamaCpp) return numberOf(llamaCpp);
  const loaded = listOf((await ask(`${root}/api/ps`)).models);
  return (
    numberOf(loaded.find((one) => [name, `${name}:latest`].includes(String(one.name)))?.context_length) || undefined
  );
}
