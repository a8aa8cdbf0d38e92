/** One HTTP request to a provider, and how far it got. */
import { type Agent, request as http, type IncomingMessage } from "node:http";
import { request as https } from "node:https";
import { ReadableStream as NodeStream } from "node:stream/web";
import { agentFor } from "../base/proxy.ts";
import { inPieces } from "./pieces.ts";

/** How long a provider that has marked the end gets to finish its response, so that the connection can be kept. */
const LINGER_MS = 1000;

/**
 * Node's own `fetch` gives up after 300 s of silence, which a local model can spend on reading a long prompt.
 * This waits until the caller aborts, and follows no redirect, which would hand the key to another host.
 */
export class Exchange {
  /** Where the request went, without any credentials. Unset if it failed before that. */
  address: string | undefined;
  /** Whether the whole request has left. */
  sent = false;
  incoming: IncomingMessage | undefined;

  readonly #controller = new AbortController();
  readonly #caller: AbortSignal;
  readonly #onPeer: ((address: string) => void) | undefined;

  /** `onPeer` is told the server's IP address, or behind a proxy its host. */
  constructor(caller: AbortSignal, onPeer?: (address: string) => void) {
    caller.throwIfAborted();
    caller.addEventListener("abort", this.hangUp);
    this.#caller = caller;
    this.#onPeer = onPeer;
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  get status(): number | undefined {
    return this.incoming?.statusCode;
  }

  get ok(): boolean {
    return this.status !== undefined && this.status >= 200 && this.status < 300;
  }

  readonly hangUp = (): void => this.#controller.abort();

  /** Hangs up, if the provider is still talking. With `linger`, it has said all that it has to. */
  close(linger = false): void {
    const { incoming } = this;
    this.#caller.removeEventListener("abort", this.hangUp);
    if (incoming?.closed) return;
    if (incoming && (linger || incoming.complete)) {
      const timer = setTimeout(this.hangUp, LINGER_MS).unref();
      incoming.resume().once("close", () => clearTimeout(timer));
    } else this.hangUp();
  }

  /** Gives the response's body. */
  async post(url: URL, headers: Headers, body: string): Promise<AsyncIterable<Buffer>> {
    const incoming = await this.#post(url, Object.fromEntries(headers), body, await agentFor(url));
    return inPieces({ [Symbol.asyncIterator]: () => incoming.iterator({ destroyOnReturn: false }) });
  }

  /** The response, with this as its body. */
  response(body: AsyncIterable<Uint8Array>): Response {
    const { statusCode: status, headers = {} } = this.incoming ?? {};
    // Given the iterable itself, a Response throws where nothing can catch it if its reader cancels early.
    const stream = NodeStream.from(body) as ReadableStream;
    return new Response([204, 205, 304].includes(status ?? 0) ? null : stream, {
      status,
      headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
  }

  #post(url: URL, headers: Record<string, string>, body: string, agent: Agent | undefined): Promise<IncomingMessage> {
    const send = url.protocol === "https:" ? https : http;
    const outgoing = send(url, { method: "POST", headers, agent, signal: this.signal });
    this.address = url.origin + url.pathname;
    return new Promise((resolve, reject) => {
      outgoing.on("socket", (socket) => {
        const tell = (): void => this.#onPeer?.((agent ? url.hostname : socket.remoteAddress) ?? "");
        if (socket.connecting) socket.once("connect", tell);
        else tell();
      });
      outgoing.on("response", (incoming) => {
        this.incoming = incoming;
        resolve(incoming);
      });
      outgoing.on("error", (error: NodeJS.ErrnoException) => {
        // llama.cpp, for one, closes a connection that it had offered to keep, just as the next request takes it.
        const stale =
          outgoing.reusedSocket && !this.incoming && (error.code === "ECONNRESET" || error.code === "EPIPE");
        if (stale) resolve(this.#post(url, headers, body, agent));
        else reject(error);
      });
      // Node reports nothing else of a server that answers by switching protocols.
      outgoing.on("close", () => reject(new Error("the connection was closed")));
      outgoing.end(body, () => {
        this.sent = true;
      });
    });
  }
}
