/** Gemini and Claude on Google Cloud. Without a key, it uses Google's application default credentials. */
import type { ProviderKind } from "../kind.ts";
import { claude } from "./anthropic.ts";
import { gemini } from "./google.ts";

export const vertex: ProviderKind = {
  seller: "google",
  takes: ["project", "location"],
  complete(provider, variable) {
    provider.project ??= variable("GOOGLE_CLOUD_PROJECT");
    provider.location ??= variable("GOOGLE_CLOUD_LOCATION");
    return provider.project || provider.api_key || provider.base_url ? undefined : ["project", "acme-production"];
  },
  async connect(model, fetch) {
    const { name, api_key: apiKey, base, project = "", location = "global" } = model;
    if (!name.startsWith("claude")) {
      const { createVertex } = await import("@ai-sdk/google-vertex");
      return gemini(model, createVertex({ apiKey, project, location, baseURL: base || undefined, fetch })(name));
    }
    const { createVertexAnthropic } = await import("@ai-sdk/google-vertex/anthropic");
    // One base_url serves both makers' models.
    const baseURL = base ? `${base.replace(/\/publishers\/google$/, "/publishers/anthropic")}/models` : undefined;
    const generateAuthToken = apiKey ? async (): Promise<string> => apiKey : undefined;
    // Without a project, Google's library would go looking for one.
    const auth = { generateAuthToken, googleAuthOptions: { projectId: project || undefined } };
    return claude(model, createVertexAnthropic({ project, location, baseURL, fetch, ...auth })(name));
  },
};
