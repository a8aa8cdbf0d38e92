/** The wire formats that the proxy can count: where each is sent, and how it reports usage. */
import type { CallTokens, ProviderConfig } from "../../../plugin.ts";
import { at, isObject, type Json } from "../json.ts";

export interface Format {
  path: string;
  /** The field of a request that holds its messages. */
  messages: "messages" | "input";
  /** The headers that carry the key, and those that the format cannot do without. */
  headers(key: string): Record<string, string>;
  /** The rest read one event of a stream, or a whole answer. */
  usage(event: Json): unknown;
  isLast(event: Json): boolean;
  /** The part that holds new output. */
  output(event: Json): unknown;
  /** `input` includes the cached parts. */
  tokens(usage: Json): Omit<CallTokens, "estimated">;
}

function count(usage: Json, ...path: string[]): number {
  const value = at(usage, ...path);
  return typeof value === "number" ? value : 0;
}

const bearer = (key: string): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {});

export const chat: Format = {
  path: "/chat/completions",
  messages: "messages",
  headers: bearer,
  usage: (event) => event.usage,
  isLast: ({ choices }) => Array.isArray(choices) && choices.some((choice) => at(choice, "finish_reason")),
  output: (event) => event.choices,
  tokens: (usage) => ({
    input: count(usage, "prompt_tokens"),
    cached: count(usage, "prompt_tokens_details", "cached_tokens"),
    cacheWrite: count(usage, "prompt_tokens_details", "cache_write_tokens"),
    // xAI counts reasoning only in the total.
    output: Math.max(count(usage, "completion_tokens"), count(usage, "total_tokens") - count(usage, "prompt_tokens")),
  }),
};

const responses: Format = {
  path: "/responses",
  messages: "input",
  headers: bearer,
  usage: (event) => at(event, "response", "usage") ?? event.usage,
  isLast: ({ type }) => /^response\.(completed|incomplete|failed)$/.test(String(type)),
  output: (event) => event.delta ?? event.output,
  tokens: (usage) => ({
    input: count(usage, "input_tokens"),
    cached: count(usage, "input_tokens_details", "cached_tokens"),
    cacheWrite: count(usage, "input_tokens_details", "cache_write_tokens"),
    output: count(usage, "output_tokens"),
  }),
};

const messages: Format = {
  path: "/messages",
  messages: "messages",
  headers: (key) => ({ "x-api-key": key, "anthropic-version": "2023-06-01" }),
  usage: (event) => at(event, "message", "usage") ?? event.usage,
  isLast: (event) => isObject(event.delta) && Boolean(event.delta.stop_reason),
  output: (event) => event.delta ?? event.content,
  tokens(usage) {
    const cached = count(usage, "cache_read_input_tokens");
    const cacheWrite = count(usage, "cache_creation_input_tokens");
    const input = count(usage, "input_tokens") + cached + cacheWrite;
    return { input, cached, cacheWrite, output: count(usage, "output_tokens") };
  },
};

/** The agent never sees the notice, so each of its later requests needs it again. */
export function withNotice(format: Format, body: Json, notice: string | undefined): Json {
  const given = body[format.messages];
  const earlier = typeof given === "string" ? [{ role: "user", content: given }] : given;
  if (!notice || !Array.isArray(earlier)) return body;
  const text = `[Notice from Rouse] ${notice}`;
  const content = format === messages ? [{ type: "text", text }] : text;
  return { ...body, [format.messages]: [...earlier, { role: "user", content }] };
}

/**
 * Where neither the request nor the config names a limit.
 * @limit Tools: An external agent's reply, if neither its request nor max_output_tokens sets a limit (tokens)
 */
const OUTPUT_TOKENS = 32_000;
/**
 * The most that any model writes.
 * @limit Tools: The longest reply that an external agent may ask for (tokens)
 */
const MOST_OUTPUT_TOKENS = 128_000;

/** The tokens that the answer to this request may have. */
export function outputLimitOf({ models, max_output_tokens }: ProviderConfig, body: Json): number {
  const asked = Math.max(
    ...["max_tokens", "max_completion_tokens", "max_output_tokens"].map((key) => count(body, key)),
  );
  if (asked >= 1) return Math.min(Math.ceil(asked), MOST_OUTPUT_TOKENS);
  return models?.[String(body.model)]?.max_output_tokens ?? max_output_tokens ?? OUTPUT_TOKENS;
}

export function formatsOf({ kind }: ProviderConfig): Format[] {
  return kind === "anthropic" ? [messages] : [chat, responses];
}
