/** The two transports over HTTP: streamable HTTP, and the older one over server-sent events. */
import {
  type FetchLike,
  SSEClientTransport,
  StreamableHTTPClientTransport,
  type Transport,
} from "@modelcontextprotocol/client";
import type { McpServerConfig } from "../../plugin.ts";

export interface HttpOptions extends Pick<McpServerConfig, "headers"> {
  type: "http" | "sse";
  url: string;
  mostBytes: number;
  send: typeof fetch;
  /** Of the latest request, once it has an answer. */
  onStatus(status: number | undefined): void;
  onLost(reason: string): void;
}

const END_OF_EVENT = /\n\r?\n/;

export function httpTransport(options: HttpOptions): Transport {
  const Kind = options.type === "sse" ? SSEClientTransport : StreamableHTTPClientTransport;
  return new Kind(new URL(options.url), { requestInit: { headers: options.headers }, fetch: boundedFetch(options) });
}

function boundedFetch({ type, mostBytes, send, onStatus, onLost }: HttpOptions): FetchLike {
  return async (url, init) => {
    onStatus(undefined);
    // A redirect would take the configured headers to another address.
    const response = await send(url, { ...init, redirect: "error" });
    onStatus(response.status);
    if (!response.body) return response;
    const isLasting = response.ok && (init?.method ?? "GET") === "GET";
    // The older transport's session ends with its stream, though the client would open another and carry on.
    const isSession = isLasting && type === "sse";
    let size = 0;
    const reader = response.body.getReader();
    const counted = new ReadableStream<Uint8Array>({
      async pull(stream) {
        const { done, value } = await reader.read().catch((error: unknown) => {
          // The client would go on waiting for the answer that this stream was to bring.
          if ((init?.method === "POST" || isSession) && !init?.signal?.aborted) onLost("the connection broke");
          throw error;
        });
        if (done && isSession) onLost("it closed the connection");
        if (done) return stream.close();
        size += value.length;
        if (size > mostBytes) return onLost(`it sent more than ${mostBytes / 1e6} MB at once`);
        if (isLasting && END_OF_EVENT.test(Buffer.from(value).toString("latin1"))) size = 0;
        stream.enqueue(value);
      },
      cancel: (reason) => reader.cancel(reason),
    });
    return new Response(counted, response);
  };
}
