/**
 * Chat completions with no SDK. `ChatStream` has read each event already, so an SDK would only write it out, and read it
 * again through several streams. That would be a quarter of all that a run costs.
 */
import type {
  LanguageModelV3FinishReason,
  LanguageModelV3FunctionTool,
  LanguageModelV3Message,
  LanguageModelV3StreamPart,
  LanguageModelV3ToolCallPart,
  LanguageModelV3Usage,
} from "@ai-sdk/provider";
import { VERSION } from "../base/package.ts";
import { bearer } from "./address.ts";
import { type Fields, fieldsOf, listOf, numberOf, textOf, Written } from "./json.ts";
import type { Wire } from "./kind.ts";
import type { ModelSettings } from "./settings.ts";

const ENDINGS = new Map<string, LanguageModelV3FinishReason["unified"]>([
  ["stop", "stop"],
  ["length", "length"],
  ["content_filter", "content-filter"],
  ["tool_calls", "tool-calls"],
]);

export function chatWire({ name, base, api_key }: ModelSettings): Wire {
  return {
    url: `${base}/chat/completions`,
    headers: { "content-type": "application/json", "user-agent": `rouse/${VERSION}`, ...bearer(api_key) },
    write: ({ prompt, maxOutputTokens, tools = [] }) => ({
      model: name,
      max_tokens: maxOutputTokens,
      messages: prompt.flatMap(toMessages),
      tools: tools.length > 0 ? new Written(`[${tools.filter((tool) => tool.type === "function").map(toTool)}]`) : null,
      stream: true,
      stream_options: { include_usage: true },
    }),
    read,
  };
}

/** They are most of a request, and the same in each. */
const schemas = new WeakMap<object, string>();

function toTool({ name, description = "", inputSchema }: LanguageModelV3FunctionTool): string {
  const parameters = schemas.get(inputSchema) ?? JSON.stringify(inputSchema);
  schemas.set(inputSchema, parameters);
  const words = `"name":${JSON.stringify(name)},"description":${JSON.stringify(description)}`;
  return `{"type":"function","function":{${words},"parameters":${parameters}}}`;
}

/** It takes the parts that `toPrompt` writes. Reasoning is left to `withReasoning`. */
function toMessages({ role, content }: LanguageModelV3Message): Fields[] {
  if (role === "system") return [{ role, content }];
  if (role === "tool") {
    return content
      .filter((part) => part.type === "tool-result")
      .map(({ toolCallId, output }) => ({ role, tool_call_id: toolCallId, content: fieldsOf(output).value }));
  }
  const text = content.map((part) => (part.type === "text" ? part.text : "")).join("");
  if (role === "assistant") {
    const calls = content.filter((part) => part.type === "tool-call").map(toCall);
    return [calls.length > 0 ? { role, content: text || null, tool_calls: calls } : { role, content: text }];
  }
  if (content.length === 1 && content[0]?.type === "text") return [{ role, content: text }];
  const parts = content.map((part) =>
    part.type === "text"
      ? { type: "text", text: part.text }
      : { type: "image_url", image_url: { url: `data:${part.mediaType};base64,${part.data}` } },
  );
  return [{ role, content: parts }];
}

function toCall({ toolCallId, toolName, input, providerOptions }: LanguageModelV3ToolCallPart): Fields {
  const signature = providerOptions?.google?.thoughtSignature;
  return {
    id: toolCallId,
    type: "function",
    function: { name: toolName, arguments: JSON.stringify(input) },
    ...(signature ? { extra_content: { google: { thought_signature: signature } } } : {}),
  };
}

/** The events are those of `ChatStream`: text, then each call opened and filled, and last the ending with the usage. */
async function read(events: AsyncIterable<Fields[]>, onPart: (part: LanguageModelV3StreamPart) => void): Promise<void> {
  let opened: Fields = {};
  let raw = "";
  let usage: unknown;
  for await (const batch of events) {
    for (const event of batch) {
      const [choice = {}] = listOf(event.choices);
      const { content, tool_calls } = fieldsOf(choice.delta);
      if (content) onPart({ type: "text-delta", id: "text", delta: textOf(content) });
      for (const piece of listOf(tool_calls)) {
        if (piece.type === "function") opened = piece;
        else onPart(callOf(opened, textOf(fieldsOf(piece.function).arguments)));
      }
      raw = textOf(choice.finish_reason);
      usage = event.usage;
    }
  }
  if (!raw) onPart({ type: "error", error: new Error("Response stream ended without a finish reason.") });
  onPart({ type: "finish", finishReason: { unified: ENDINGS.get(raw) ?? "other", raw }, usage: usageOf(usage) });
}

function callOf({ id, function: called, extra_content }: Fields, input: string): LanguageModelV3StreamPart {
  const thoughtSignature = textOf(fieldsOf(fieldsOf(extra_content).google).thought_signature);
  const providerMetadata = thoughtSignature ? { google: { thoughtSignature } } : undefined;
  return {
    type: "tool-call",
    toolCallId: textOf(id),
    toolName: textOf(fieldsOf(called).name),
    input,
    providerMetadata,
  };
}

function usageOf(usage: unknown): LanguageModelV3Usage {
  const { prompt_tokens, completion_tokens, prompt_tokens_details } = fieldsOf(usage);
  const { cached_tokens, cache_write_tokens } = fieldsOf(prompt_tokens_details);
  const cache = { cacheRead: numberOf(cached_tokens), cacheWrite: numberOf(cache_write_tokens), noCache: undefined };
  return {
    inputTokens: { total: numberOf(prompt_tokens), ...cache },
    outputTokens: { total: numberOf(completion_tokens), text: undefined, reasoning: undefined },
  };
}
