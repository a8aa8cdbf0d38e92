/** Which provider answers at which path. */
import { anthropic, vertexClaude } from "./anthropic.ts";
import { bedrock } from "./bedrock.ts";
import { cerebras, deepseek, groq, xai } from "./chat-hosted.ts";
import { compatible, strictTemplate } from "./chat-local.ts";
import { mistral } from "./chat-mistral.ts";
import { azureChat, openAiChat } from "./chat-openai.ts";
import { openrouter } from "./chat-openrouter.ts";
import type { Dialect } from "./format.ts";
import { gemini, vertexGemini } from "./gemini.ts";
import { ollama } from "./ollama.ts";
import { openAiModel } from "./openai-rules.ts";
import { azureResponses, responses } from "./responses.ts";

const CHAT_DIALECTS = { openrouter, mistral, groq, cerebras, deepseek, xai, "strict-template": strictTemplate };

/** Each wire format, and each dialect of chat completions. */
export const STREAMS = { chat: compatible, responses, anthropic, gemini, bedrock, ollama, ...CHAT_DIALECTS };

export const VERTEX = { project: "test-project", location: "us-central1" };

/** The path of each provider's `base_url`. */
export const BASES = {
  anthropic: "/v1",
  openai: "/v1",
  "openai-compatible": "/v1",
  google: "/v1beta",
  azure: "/azure/openai",
  bedrock: "/bedrock",
  vertex: `/vertex/v1/projects/${VERTEX.project}/locations/${VERTEX.location}/publishers/google`,
  ollama: "/ollama",
  ...Object.fromEntries(Object.keys(CHAT_DIALECTS).map((name) => [name, `/${name}/v1`])),
};

/** A group in a path is the model's name. */
const ROUTES: [string, RegExp, Dialect][] = [
  ["anthropic", /^\/v1\/messages$/, anthropic],
  ["openai", /^\/v1\/responses$/, responses],
  ["openai-compatible", /^\/v1\/chat\/completions$/, compatible],
  ["google", /^\/v1beta\/models\/(.+):streamGenerateContent$/, gemini],
  // The SDK adds /v1 only for Azure's own hosts, and takes any other for a gateway.
  ["azure", /^\/azure\/openai(?:\/v1)?\/responses$/, azureResponses],
  ["azure", /^\/azure\/openai(?:\/v1|\/deployments\/([^/]+))?\/chat\/completions$/, azureChat],
  ["bedrock", /^\/bedrock\/model\/([^/]+)\/converse-stream$/, bedrock],
  ["vertex", /^\/vertex\/.*models\/(.+):streamGenerateContent$/, vertexGemini],
  ["vertex", /^\/vertex\/.*models\/(.+):streamRawPredict$/, vertexClaude],
  ["ollama", /^\/ollama\/api\/chat$/, ollama],
  ...Object.entries(CHAT_DIALECTS).map(([name, dialect]) => [
    name,
    new RegExp(`^/${name}/v1/chat/completions$`),
    dialect,
  ]),
];

export const isRouted = (path: string) => ROUTES.some(([, pattern]) => pattern.test(path));

export function route(path: string, body) {
  const [name, pattern, dialect] = ROUTES.find(([, pattern]) => pattern.test(path));
  const inPath = pattern.exec(path)[1];
  const model = inPath ? decodeURIComponent(inPath) : body.model;
  // OpenAI shares its path with the servers that copy it, so the model's name tells them apart.
  if (dialect === compatible && openAiModel(model)) return { name: "openai", dialect: openAiChat, model };
  return { name, dialect, model };
}
