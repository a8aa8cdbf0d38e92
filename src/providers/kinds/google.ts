/** Google's Gemini API. */
import type { LanguageModelV3CallOptions } from "@ai-sdk/provider";
import { eventOf, ProviderError } from "../errors.ts";
import { type Fields, fieldsOf, listOf, merged } from "../json.ts";
import type { Connection, ProviderKind, Repair } from "../kind.ts";
import type { ModelSettings } from "../settings.ts";

const BUDGETS = { off: 0, low: 2048, medium: 8192, high: 24_576 };
/** Gemini 2.5 Pro cannot stop thinking. */
const LEAST_PRO_BUDGET = 128;

export const google: ProviderKind = {
  url: "https://generativelanguage.googleapis.com/v1beta",
  keyVariable: "GOOGLE_GENERATIVE_AI_API_KEY",
  defaultModel: "gemini-3.8-flash",
  seller: "google",
  async connect(model, fetch) {
    const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
    return gemini(model, createGoogleGenerativeAI({ apiKey: model.api_key, baseURL: model.base, fetch })(model.name));
  },
};

/** The Gemini API, wherever it is served. */
export function gemini(model: ModelSettings, sdk: Connection["sdk"]): Connection {
  const generationConfig = { thinkingConfig: thinkingOf(model) };
  return {
    sdk,
    outputTokens: 32_000,
    repair: () => new GeminiStream(),
    amend: (body, { tools }) => merged(body, { generationConfig, tools: declarationsOf(tools) }),
  };
}

function thinkingOf({ name, reasoning }: ModelSettings): Fields | undefined {
  if (!reasoning || /gemini-(1|2\.0)|gemma/.test(name)) return undefined;
  if (name.includes("gemini-2.5")) {
    return { thinkingBudget: Math.max(BUDGETS[reasoning], name.includes("pro") ? LEAST_PRO_BUDGET : 0) };
  }
  // From Gemini 3 on, thinking cannot be turned off, and low is the least that every model takes.
  if (reasoning === "off") return { thinkingLevel: "low" };
  return { thinkingLevel: reasoning === "medium" && name.includes("gemini-3-pro") ? "high" : reasoning };
}

/** The SDK writes `parameters`, in which Gemini refuses an object with no properties, at any depth. */
function declarationsOf(tools: LanguageModelV3CallOptions["tools"] = []): Fields[] | undefined {
  const functionDeclarations = tools.flatMap((tool) => {
    if (tool.type !== "function") return [];
    const takesArguments = Object.keys(fieldsOf(tool.inputSchema.properties)).length > 0;
    const { name, description, inputSchema } = tool;
    return [{ name, description, ...(takesArguments && { parametersJsonSchema: inputSchema }) }];
  });
  return functionDeclarations.length > 0 ? [{ functionDeclarations }] : undefined;
}

/** Not every version of the SDK reports an error in the stream. */
class GeminiStream implements Repair {
  readonly framing = "events";
  ended = false;

  next(data: string): Fields[] {
    const event = eventOf(data);
    if (event.error) throw new ProviderError(event);
    const { blockReason } = fieldsOf(event.promptFeedback);
    if (blockReason) throw new ProviderError({ code: 400, message: `The prompt was blocked (${blockReason}).` });
    this.ended = Boolean(listOf(event.candidates)[0]?.finishReason && fieldsOf(event.usageMetadata).totalTokenCount);
    return [event];
  }
}
