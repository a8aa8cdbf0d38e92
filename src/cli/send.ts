/** How commands send a request. Loading `fetch` takes longer than starting Node, so a server on this machine is asked without it. */
import { type IncomingMessage, request } from "node:http";
import { Readable } from "node:stream";
import { MINUTE } from "../base/clock.ts";
import type { Reply, Send } from "../client/connection.ts";

const LOCAL = /^http:\/\/(127\.0\.0\.1|localhost)[:/]/;
/** As long as `fetch` bears. */
const LONGEST_SILENCE = 5 * MINUTE;

export const send: Send = async (url, init) => {
  if (!LOCAL.test(url)) return (await import("../base/proxy.ts")).proxiedFetch(url, init);
  const { method, headers, body, signal } = init;
  return new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, signal, timeout: LONGEST_SILENCE });
    sent.on("response", (response) => resolve(replyOf(response))).on("error", reject);
    sent.on("timeout", () => sent.destroy(new Error("no answer"))).end(body);
  });
};

function replyOf(response: IncomingMessage): Reply {
  const { statusCode: status = 0, headers } = response;
  const bytes = async (): Promise<Buffer<ArrayBuffer>> => Buffer.concat(await response.toArray());
  let body: Reply["body"] | undefined;
  return {
    status,
    ok: status < 300,
    headers: { get: (name) => headers[name.toLowerCase()]?.toString() ?? null },
    json: async () => JSON.parse((await bytes()).toString()),
    blob: async () => new Blob([await bytes()], { type: headers["content-type"] }),
    get body() {
      return (body ??= Readable.toWeb(response) as Reply["body"]);
    },
  };
}
