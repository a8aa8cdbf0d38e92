/** Any server that speaks chat completions, and the base of the presets for those that are known. */
import { chatWire } from "../chat-wire.ts";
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
      const fields = model.reasoning && reasoning(model);
      const chat = chatCompletions(quirks, (body) => withCacheMarks({ ...body, ...fields }));
      return { sdk: chatWire(model), outputTokens, alternates: true, ...chat };
    },
  };
}

export const openaiCompatible: ProviderKind = {
  ...preset({}),
  complete: ({ base_url }) => (base_url ? undefined : ["base_url", "http://127.0.0.1:8080/v1"]),
};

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
