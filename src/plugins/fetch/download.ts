/** One request, to an address that the profile permits, with a bounded body. */
import type { Socket } from "node:net";
import { promisify } from "node:util";
import { Agent, buildConnector, fetch } from "undici";
import { hostRules, MOST_PDF_BYTES, proxiedFetch, proxyFor } from "../../plugin.ts";

/**
 * Counted after decompression.
 * @limit Tools: How much of a page fetch_url reads, once unpacked (bytes)
 */
export const MOST_BYTES = 5_000_000;

const REDIRECTS = [301, 302, 303, 307, 308];
const TEXT = /^text\/|[/+](json|xml|yaml)$|^application\/(x-)?(javascript|ndjson|jsonl|yaml|toml|sh)$/;
/** These are told by their content, and are of no use in part. */
const FILE = /^image\/(png|jpe?g|gif|webp)$|\/((x-)?pdf|octet-stream)$/;
const HEADERS = { "user-agent": "Rouse", accept: "text/html, text/*;q=0.9, application/json;q=0.9, */*;q=0.5" };

export interface Download {
  status: number;
  /** Where a redirect leads. */
  location: string | null;
  type: string;
  charset: string | undefined;
  /** Absent for a redirect, and for a type that cannot be read. */
  body?: Buffer;
  isText: boolean;
}

export async function download(url: URL, hosts: readonly string[], signal: AbortSignal): Promise<Download> {
  const request = { signal, redirect: "manual", headers: HEADERS } as const;
  const proxied = proxyFor(url) !== undefined;
  if (proxied && hostRules.needsNoLookup(hosts, url)) return read(proxiedFetch(url, request));
  const connect = proxied
    ? throughTunnel(url, hosts, signal)
    : { lookup: hostRules.checkedLookup(url, hosts), autoSelectFamily: true };
  // An agent of its own, so that a connection that one profile was allowed is never used by another.
  const dispatcher = new Agent({ connect });
  try {
    return await read(fetch(url, { ...request, dispatcher }));
  } finally {
    await dispatcher.destroy();
  }
}

async function read(response: Promise<Response> | ReturnType<typeof fetch>): Promise<Download> {
  try {
    const { status, headers, body } = await response;
    const declared = headers.get("content-type")?.toLowerCase() || "text/plain";
    const type = declared.replace(/[;,].*/, "").trim();
    const head = {
      status,
      location: REDIRECTS.includes(status) ? headers.get("location") : null,
      type,
      isText: TEXT.test(type),
      charset: /charset="?([\w:.-]+)/.exec(declared)?.[1],
    };
    if (head.location !== null || !(head.isText || FILE.test(head.type))) {
      await body?.cancel().catch(() => {});
      return head;
    }
    const chunks: Uint8Array[] = [];
    const most = FILE.test(head.type) ? MOST_PDF_BYTES + 1 : MOST_BYTES;
    let size = 0;
    for await (const chunk of body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= most) break;
    }
    return { ...head, body: Buffer.concat(chunks, Math.min(size, most)) };
  } catch (error) {
    // All that fetch itself says is "fetch failed".
    throw (error instanceof TypeError && error.cause) || error;
  }
}

/** The URL keeps its name, so TLS and the Host header use that. */
function throughTunnel(url: URL, hosts: readonly string[], signal: AbortSignal): buildConnector.connector {
  const secure = promisify(buildConnector({}));
  return (options, done) =>
    hostRules
      .connectTo(url, hosts, signal)
      .then((httpSocket) => (url.protocol === "https:" ? secure({ ...options, httpSocket }) : httpSocket))
      .then(
        (socket) => done(null, socket as Socket),
        (error: Error) => done(error, null),
      );
}
