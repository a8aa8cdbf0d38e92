/** OpenAI: the Responses API, or chat completions. */
import { pathOf } from "../address.ts";
import type { Connection, ProviderKind } from "../kind.ts";
import { chatCompletions, type QuirkName } from "../repairs/quirks.ts";
import { ResponsesStream } from "../repairs/responses-stream.ts";
import type { ModelSettings } from "../settings.ts";

const URL_OF_OPENAI = "https://api.openai.com/v1";
const OUTPUT_TOKENS = 16_384;
const NEVER_REASONS = /^(gpt-[34]|chatgpt|gpt-5-chat)/;
/** Not every model can stop reasoning. These get the least that they take. */
const LEAST_EFFORTS: [RegExp, string][] = [
  [/^gpt-(6-sol|6-luna|6\.1-terra)/, "none"],
  [/^(o\d|gpt-[6-9]|gpt-oss)|codex/, "low"],
  [/^gpt-5(-|$)/, "minimal"],
];

export const openai: ProviderKind = {
  url: URL_OF_OPENAI,
  keyVariable: "OPENAI_API_KEY",
  defaultModel: "gpt-6.1-sol",
  seller: "openai",
  takes: ["api"],
  relays: true,
  async connect(model, fetch) {
    const { createOpenAI } = await import("@ai-sdk/openai");
    const sdk = createOpenAI({ apiKey: model.api_key, baseURL: model.base, fetch });
    // Every gateway speaks chat completions; only some speak Responses.
    const usual = model.base === URL_OF_OPENAI || /\/responses\/*$/.test(pathOf(model)) ? "responses" : "chat";
    return (model.api ?? usual) === "chat" ? chat(model, sdk.chat(model.name)) : responses(model, sdk(model.name));
  },
};

export function effortOf({ name, reasoning }: ModelSettings): string | undefined {
  if (NEVER_REASONS.test(name)) return undefined;
  if (reasoning !== "off") return reasoning;
  return LEAST_EFFORTS.find(([models]) => models.test(name.replace(/^openai\//, "")))?.[1] ?? "none";
}

export function chat(model: ModelSettings, sdk: Connection["sdk"], quirks: QuirkName[] = []): Connection {
  const wire = chatCompletions(quirks, (body) => ({ ...body, reasoning_effort: effortOf(model) }));
  return { sdk, outputTokens: OUTPUT_TOKENS, ...wire };
}

export function responses(model: ModelSettings, sdk: Connection["sdk"]): Connection {
  const effort = effortOf(model);
  // The SDK tells a reasoning model by its name, which on Azure and behind gateways may be anything.
  const options = { store: false, ...(effort && { forceReasoning: true }) };
  return {
    sdk,
    outputTokens: OUTPUT_TOKENS,
    providerOptions: { openai: options, azure: options },
    // Strict tools, the default here, would make the model fill in every optional field.
    strictTools: false,
    amend: (body) => (effort ? { ...body, reasoning: { effort } } : body),
    repair: () => new ResponsesStream(),
  };
}
