/** Amazon Bedrock's Converse API. Without a key, it uses AWS's usual credentials. */
import { agentFor } from "../../base/proxy.ts";
import { type Fields, merged } from "../json.ts";
import type { Connection, ProviderKind } from "../kind.ts";
import type { ModelSettings } from "../settings.ts";
import { claudeThinking } from "./anthropic.ts";

const CURRENT_CLAUDE = /claude-(?!3-(?!7)|v2|instant)/;

export const bedrock: ProviderKind = {
  seller: "aws",
  takes: ["region"],
  complete(provider, variable) {
    provider.region ??= variable("AWS_REGION") ?? variable("AWS_DEFAULT_REGION");
    if (!provider.base_url) provider.api_key ??= variable("AWS_BEARER_TOKEN_BEDROCK");
    return provider.region ? undefined : ["region", "us-east-1"];
  },
  async connect(model, fetch) {
    const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
    const { name, api_key, base, region = "" } = model;
    const baseURL = base || `https://bedrock-runtime.${region}.amazonaws.com`;
    const isClaude = CURRENT_CLAUDE.test(name);
    return {
      // The SDK would sign before `options` and `headers` are added, so it gets a key that `sign` then replaces.
      sdk: createAmazonBedrock({ apiKey: api_key || "unsigned", region, baseURL, fetch })(name),
      sign: api_key ? undefined : await signer(region),
      outputTokens: isClaude ? 32_000 : 4096,
      cacheMark: isClaude ? { bedrock: { cachePoint: { type: "default" } } } : undefined,
      alternates: !name.includes("claude"),
      amend: (body, { maxOutputTokens = 0 }) =>
        merged(body, { additionalModelRequestFields: reasoningOf(model, maxOutputTokens) }),
    };
  },
};

/** Each maker has a setting of its own. */
function reasoningOf(model: ModelSettings, maxTokens: number): Fields | undefined {
  const { name, reasoning } = model;
  if (!reasoning) return undefined;
  if (name.includes("claude")) return claudeThinking(model, maxTokens);
  const effort = reasoning === "off" ? "low" : reasoning;
  if (name.includes("gpt-oss")) return { reasoning_effort: effort };
  if (name.includes("openai.")) return { reasoning: { effort } };
  if (!name.includes("nova-2") || reasoning === "off") return undefined;
  return { reasoningConfig: { type: "enabled", maxReasoningEffort: effort } };
}

async function signer(region: string): Promise<Connection["sign"]> {
  const [{ defaultProvider }, { AwsV4Signer }, httpsAgent] = await Promise.all([
    import("@aws-sdk/credential-provider-node"),
    import("aws4fetch"),
    agentFor(new URL(`https://sts.${region}.amazonaws.com`)),
  ]);
  const credentials = defaultProvider({ clientConfig: { region, requestHandler: { httpsAgent } } });
  return async (url, headers, body) => {
    const { accessKeyId, secretAccessKey, sessionToken } = await credentials();
    const keys = { accessKeyId, secretAccessKey, sessionToken, region, service: "bedrock" };
    const signed = await new AwsV4Signer({ ...keys, method: "POST", url: url.href, headers, body }).sign();
    signed.headers.forEach((value, name) => void headers.set(name, value));
  };
}
