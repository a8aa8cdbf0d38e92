/** An HTTP proxy that passes on only what a profile's `hosts` allow. It does not look inside a tunnel. */
import { once } from "node:events";
import {
  createServer,
  request as httpRequest,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type RequestOptions,
  type Server,
  type ServerResponse,
} from "node:http";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { hasCode, messageOf, RouseError } from "../../base/errors.ts";
import { connectTo } from "../../base/hosts/connect.ts";
import { accessToUrl, needsNoLookup, portOf } from "../../base/hosts/rules.ts";
import { agentFor } from "../../base/proxy.ts";

type Hosts = readonly string[];

/** These are about one connection, and not about the request. */
const HOP_HEADERS = /^(connection|keep-alive|upgrade|te|expect|proxy-.*)$/;

/** It does not listen: give it connections. `note` hears why a host was not reached, which few clients show. */
export function filteringProxy(hosts: Hosts, note: (text: string) => void): Server {
  function refusal(url: URL | null, error: unknown, signal: AbortSignal): { status: number; text: string } {
    const where = url ? `${url.hostname}:${portOf(url)}` : "A request";
    const isRefused = hasCode(error, "forbidden");
    const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
    const text = `${where} ${isRefused ? "was refused" : "could not be reached"}: ${reason}`;
    if (!signal.aborted) note(text);
    return { status: isRefused ? 403 : 502, text: `${text}\n` };
  }

  const server = createServer((request, response) => {
    const url = targetOf(request.url?.match(/^http:\/\/.*/i)?.[0]);
    const signal = closing(response);
    forward(url, hosts, request, response, signal).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      const { status, text } = refusal(url, error, signal);
      response.writeHead(status, "No", { "content-type": "text/plain", connection: "close" }).end(text);
    });
  });
  return server.on("connect", (request, client, early) => {
    const url = targetOf(/^[^/?#@\\]+:\d+$/.test(request.url ?? "") ? `https://${request.url}` : undefined);
    const signal = closing(client);
    tunnel(url, hosts, client, early, signal).catch((error: unknown) => {
      const { status, text } = refusal(url, error, signal);
      client.resume().end(`HTTP/1.1 ${status} No\r\ncontent-length: ${Buffer.byteLength(text)}\r\n\r\n${text}`);
    });
  });
}

/** Either side may stop sending while the other goes on. */
export function join(client: Duplex, host: Duplex): void {
  host.allowHalfOpen = true;
  host.on("error", () => client.destroy()).pipe(client);
  client.on("close", () => host.destroy()).pipe(host);
}

function targetOf(text: string | undefined): URL | null {
  return text === undefined ? null : URL.parse(text);
}

function closing(stream: Duplex | ServerResponse): AbortSignal {
  const closed = new AbortController();
  stream.once("close", () => closed.abort());
  return closed.signal;
}

/** Before any look-up, which could itself carry data out. Nobody can be asked in the middle of a command. */
function requireAllowed(url: URL | null, hosts: Hosts): asserts url is URL {
  if (!url) throw new RouseError("forbidden", "the proxy takes only http:// addresses, and CONNECT for the rest.");
  if (accessToUrl(hosts, url) !== "allow") {
    throw new RouseError("forbidden", "the access profile does not name it under hosts.");
  }
}

async function tunnel(
  url: URL | null,
  hosts: Hosts,
  client: Duplex,
  early: Buffer,
  signal: AbortSignal,
): Promise<void> {
  requireAllowed(url, hosts);
  const host = await connectTo(url, hosts, signal);
  client.write("HTTP/1.1 200 Connected\r\n\r\n");
  host.write(early);
  join(client, host);
}

async function forward(
  url: URL | null,
  hosts: Hosts,
  request: IncomingMessage,
  response: ServerResponse,
  signal: AbortSignal,
): Promise<void> {
  requireAllowed(url, hosts);
  const onward = httpRequest(url.origin, {
    ...(await routeTo(url, hosts, signal)),
    method: request.method,
    path: url.pathname + url.search,
    // The server's own proxy goes by this header, and so does a host with several sites.
    headers: { ...endToEnd(request.headers), host: url.host },
    signal,
  });
  request.pipe(onward.on("error", () => {}));
  const [answer] = (await once(onward, "response", { signal })) as [IncomingMessage];
  const { "transfer-encoding": _, ...headers } = endToEnd(answer.headers);
  response.writeHead(answer.statusCode ?? 502, headers).flushHeaders();
  await pipeline(answer, response);
}

/** Many proxies refuse a tunnel to port 80, so the server's own gets the request as it is wherever that is safe. */
async function routeTo(url: URL, hosts: Hosts, signal: AbortSignal): Promise<RequestOptions> {
  const agent = needsNoLookup(hosts, url) && (await agentFor(url));
  if (agent) return { agent };
  const socket = await connectTo(url, hosts, signal);
  socket.on("error", () => socket.destroy());
  return { createConnection: () => socket };
}

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_HEADERS.test(name)));
}
