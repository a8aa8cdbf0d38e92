/** OpenAI's models on Azure. A model's name is that of its deployment. */
import { pathOf } from "../address.ts";
import type { ProviderKind } from "../kind.ts";
import { chat, responses } from "./openai.ts";

export const azure: ProviderKind = {
  keyVariable: "AZURE_API_KEY",
  seller: "azure",
  takes: ["api"],
  complete: ({ base_url }) => (base_url ? undefined : ["base_url", "https://acme.openai.azure.com/openai"]),
  async connect(model, fetch) {
    const { createAzure } = await import("@ai-sdk/azure");
    // The portal shows a resource's bare address, or the whole address of one deployment.
    const root = new URL(model.base).pathname === "/" ? `${model.base}/openai` : model.base;
    // A dated version belongs to the older paths, and /v1 refuses it.
    const base = /[?&]api-version=\d/.test(model.base_url ?? "") ? root : root.replace(/\/openai$/, "/openai/v1");
    const usual = /\/deployments\/|\/chat\/completions/.test(pathOf(model)) ? "chat" : "responses";
    const api = model.api ?? usual;
    // On Azure's own hosts, the SDK would add a version to any path that does not end in one.
    const direct: typeof fetch = (_url, init) => fetch(`${base}/${api === "chat" ? "chat/completions" : api}`, init);
    const sdk = createAzure({ apiKey: model.api_key, baseURL: base, fetch: direct });
    if (api === "responses") return responses(model, sdk.responses(model.name));
    return chat(model, sdk.chat(model.name), ["needsMaxCompletionTokens"]);
  },
};
