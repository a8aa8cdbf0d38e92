/** Sends one call on to the provider with the real key, passes the answer back without it, and counts it. */
import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text as joined } from "node:stream/consumers";
import { createParser } from "eventsource-parser";
import { type CallTokens, messageOf, Overrun, type ProviderConfig, postToProvider } from "../../../plugin.ts";
import { at, isObject, type Json, parsed } from "../json.ts";
import { chat, type Format, outputLimitOf } from "./formats.ts";
import { Tally } from "./tally.ts";

const TO_PROVIDER = ["anthropic-version", "anthropic-beta", "openai-beta"];
const TO_AGENT = ["content-type", "retry-after", "retry-after-ms"];
/** A shorter key is a stand-in such as "ollama", and hiding it would mangle what the model writes. */
const SHORTEST_KEY = 8;

export interface Call {
  provider: ProviderConfig;
  format: Format;
  body: Json;
  headers: IncomingHttpHeaders;
  reply: ServerResponse;
  /** Aborts when the agent hangs up, or the proxy closes. */
  signal: AbortSignal;
  redact(text: string): string;
  onOutput(): void;
  tokensLeft(): Promise<number>;
}

/** In a shape that the clients of every format read. */
export function refuse(reply: ServerResponse, status: number, message: string): void {
  if (reply.headersSent) return void reply.destroy();
  const error = { type: status < 500 ? "invalid_request_error" : "api_error", message };
  reply.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ type: "error", error }));
}

/** Gives nothing if the provider did no work. */
export async function forward(call: Call): Promise<CallTokens | undefined> {
  const { provider, format, body, reply, signal, redact } = call;
  const tally = new Tally(format, body);
  const overrun = new Overrun(outputLimitOf(provider, body), call.tokensLeft);
  let whole = false;
  let isCut = false;

  async function* textOf(response: Response): AsyncIterable<string> {
    const decoder = new TextDecoder();
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      yield decoder.decode(chunk, { stream: true });
      bytes += chunk.length;
      isCut = await overrun.isPast(tally.characters, bytes);
      if (isCut) throw new Error(overrun.reason);
    }
  }

  const request = { path: format.path, headers: headersOf(call), body: bodyOf(call), signal };
  const { charged, error } = await postToProvider(provider, request, async (response) => {
    const headers = picked(TO_AGENT, Object.fromEntries(response.headers));
    if (response.ok && headers["content-type"]?.includes("event-stream")) {
      reply.writeHead(response.status, headers);
      await relay(call, textOf(response), tally);
    } else if (response.ok || response.status >= 400) {
      const text = await joined(textOf(response));
      whole = true;
      tally.add(parsed(text) ?? {});
      reply.writeHead(response.status, headers).end(response.ok ? withoutKey(call, text) : redact(text));
    } else refuse(reply, 502, `The provider redirects (${response.status}). Correct its base_url.`);
  });
  if (error)
    refuse(reply, 502, isCut ? overrun.reason : redact(`The provider could not be reached: ${messageOf(error)}`));
  if (!charged) return undefined;
  const tokens = tally.tokens(whole);
  if (isCut) return { ...tokens, output: overrun.limit, estimated: true };
  return tokens.estimated ? { ...tokens, output: Math.min(tokens.output, overrun.limit) } : tokens;
}

function headersOf({ provider, format, headers }: Call): Record<string, string> {
  return {
    "content-type": "application/json",
    ...format.headers(provider.api_key?.trim() ?? ""),
    ...picked(TO_PROVIDER, headers),
  };
}

/** A stream of chat completions reports its usage only if asked to. */
function bodyOf({ format, body }: Call): string {
  const options = isObject(body.stream_options) ? body.stream_options : {};
  const counted = format === chat && body.stream ? { stream_options: { ...options, include_usage: true } } : {};
  return JSON.stringify({ ...body, ...counted });
}

/** Event by event, so that a key cannot slip through in two pieces. */
async function relay(call: Call, texts: AsyncIterable<string>, tally: Tally): Promise<void> {
  const { body, reply } = call;
  const parser = createParser({
    onComment: () => void reply.write(":\n\n"),
    onEvent({ event: name, data }) {
      const event = parsed(data) ?? {};
      tally.add(event);
      // An agent that did not ask for usage may trip over an event with no choices.
      const onlyUsage = event.usage && Array.isArray(event.choices) && event.choices.length === 0;
      if (onlyUsage && !at(body, "stream_options", "include_usage")) return;
      const frame = `${name ? `event: ${name}\n` : ""}data: ${data.replaceAll("\n", "\ndata: ")}\n\n`;
      reply.write(withoutKey(call, frame));
    },
  });
  for await (const text of texts) {
    call.onOutput();
    parser.feed(text);
  }
  reply.end();
}

function withoutKey({ provider }: Call, text: string): string {
  const key = provider.api_key?.trim() ?? "";
  return key.length < SHORTEST_KEY ? text : text.replaceAll(key, "[redacted]");
}

function picked(names: string[], headers: IncomingHttpHeaders): Record<string, string> {
  return Object.fromEntries(names.filter((name) => headers[name]).map((name) => [name, String(headers[name])]));
}
