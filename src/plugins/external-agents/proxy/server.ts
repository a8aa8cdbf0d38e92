/** The metering proxy: a loopback server that lets one agent make model calls, each through its run's account. */
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, type PluginApi, type ToolContext } from "../../../plugin.ts";
import { parsed } from "../json.ts";
import { formatsOf, withNotice } from "./formats.ts";
import { forward, refuse } from "./forward.ts";

/** @limit Tools: An external agent's largest model call (bytes) */
const LARGEST_REQUEST = 32 * 1024 * 1024;
/**
 * Calls take turns, and each is in memory while it waits.
 * @limit Tools: An external agent's model calls in progress together (bytes)
 */
const MOST_HELD = 2 * LARGEST_REQUEST;
/** @limit Tools: An external agent's connections for model calls (count) */
const MOST_CONNECTIONS = 64;

export interface MeteringProxy {
  url: string;
  port: number;
  key: string;
  /** Cuts off the calls in progress, and waits until they are charged. */
  close(): Promise<void>;
}

/** `onRefusal` hears why no more calls can be made. */
export async function startProxy(
  providerName: string,
  context: ToolContext,
  { config, redact }: PluginApi,
  onRefusal: (reason: string) => void,
): Promise<MeteringProxy> {
  const provider = config.providers[providerName];
  if (!provider) throw new Error(`The provider ${providerName} is not configured.`);
  const formats = formatsOf(provider);
  const key = `rouse-${randomBytes(24).toString("hex")}`;
  const spending = new Set<Promise<unknown>>();

  const held = new Map<IncomingMessage, number>();

  const serve = async (request: IncomingMessage, reply: ServerResponse): Promise<void> => {
    const hungUp = new AbortController();
    reply.on("close", () => hungUp.abort());
    if (!hasKey(request, key)) return refuse(reply, 401, "The key is not the one that {proxy_key} stood for.");
    // Clients differ in whether a base address includes the version.
    const path = request.url?.replace(/\?.*/, "").replace(/^(\/+v1)*\/+/, "/");
    const format = request.method === "POST" && formats.find((known) => known.path === path);
    if (!format) {
      const served = formats.map((known) => `POST /v1${known.path}`).join(" and ");
      return refuse(reply, 404, `For the provider ${providerName}, Rouse passes on only ${served}.`);
    }
    const text = await read(request, held);
    if (typeof text !== "string") return refuse(reply, text.status, text.message);
    const body = parsed(text);
    if (typeof body?.model !== "string" || !/^[!-~]{1,200}$/.test(body.model)) {
      return refuse(reply, 400, 'The body must be JSON that names a model. Example: {"model": "qwen3", ...}');
    }
    if (body.background) return refuse(reply, 400, "A call in the background cannot be counted. Leave background out.");

    const call = { provider, format, reply, redact, headers: request.headers, signal: hungUp.signal };
    const spent = context.meter
      .spend(`${providerName}/${body.model}`, (wrapUp) =>
        forward({
          ...call,
          body: withNotice(format, body, wrapUp),
          onOutput: () => context.progress(),
          tokensLeft: () => context.meter.tokensLeft(),
        }),
      )
      .catch((error: unknown) => `Its model call could not be counted: ${messageOf(error)}`);
    spending.add(spent);
    const refusal = await spent;
    spending.delete(spent);
    if (refusal === undefined) return;
    onRefusal(refusal);
    refuse(reply, 403, refusal);
  };

  const server = createServer(
    (request, reply) =>
      void serve(request, reply)
        .catch(() => reply.destroy())
        .finally(() => held.delete(request)),
  );
  server.maxConnections = MOST_CONNECTIONS;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    key,
    async close() {
      server.close();
      server.closeAllConnections();
      await Promise.all(spending);
    },
  };
}

function hasKey({ headers }: IncomingMessage, key: string): boolean {
  const given = [headers["x-api-key"], headers.authorization?.replace(/^Bearer +/i, "")];
  return given
    .map((text) => Buffer.from(String(text)))
    .some((bytes) => bytes.length === key.length && timingSafeEqual(bytes, Buffer.from(key)));
}

async function read(
  request: IncomingMessage,
  held: Map<IncomingMessage, number>,
): Promise<string | { status: number; message: string }> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > LARGEST_REQUEST) return { status: 413, message: "A request may have up to 32 MB." };
    held.set(request, size);
    if ([...held.values()].reduce((sum, bytes) => sum + bytes) > MOST_HELD) {
      return { status: 429, message: "The calls that are under way come to 64 MB. Send this one again later." };
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
