/** One request to a server, with every way that it can fail turned into a RouseError. */
import { type ErrorBody, invalid, messageOf, RouseError } from "../base/errors.ts";
import { API_HEADER } from "./protocol.ts";

export interface Server {
  url: string;
  /** Left out only in a page that Rouse serves, where the session's cookie stands in for it. */
  token?: string;
  /** Used in place of the global `fetch`, such as to go through a proxy. */
  fetch?: Send;
}

/** As much of a `Response` as the client reads. */
export interface Reply extends Pick<Response, "ok" | "status" | "body" | "json" | "blob"> {
  headers: Pick<Headers, "get">;
}

/** As much of `fetch` as the client uses. */
export type Send = (url: string, init: Sent & { redirect: "manual" }) => Promise<Reply>;

interface Sent {
  method?: string;
  headers?: Record<string, string>;
  body?: string;
  signal?: AbortSignal;
}

export class Connection {
  readonly #url: string;
  readonly #token: string;
  readonly #fetch: Send | undefined;

  constructor({ url, token = "", fetch }: Server) {
    this.#fetch = fetch;
    const parsed = URL.canParse(url) ? new URL(url) : undefined;
    if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.username || parsed.password) {
      const wanted = "must start with http:// or https://, and hold no user name or password";
      throw invalid("url", `The server's address ${wanted}. Example: http://127.0.0.1:7687`);
    }
    this.#url = `${parsed.origin}${parsed.pathname.replace(/\/+$/, "")}`;
    this.#token = token.trim();
    // fetch would refuse it too, but with the token in its message.
    if (/[^ -~]/.test(this.#token)) {
      throw invalid("token", "The token holds a line break or a character that is not ASCII. Copy it again.");
    }
  }

  /** Resolves only with a success from Rouse. */
  async open(path: string, { headers, ...sent }: Sent): Promise<Reply> {
    const response = await (this.#fetch ?? fetch)(`${this.#url}${path}`, {
      ...sent,
      headers: this.#token ? { ...headers, Authorization: `Bearer ${this.#token}` } : headers,
      // Following a redirect would turn a POST into a GET.
      redirect: "manual",
    }).catch((error: unknown) => this.#lost(error, sent.signal));
    if (response.headers.get(API_HEADER) === null) {
      await response.body?.cancel().catch(() => {});
      const location = response.headers.get("Location");
      const answer = `HTTP ${response.status}${location ? `, pointing to ${encodeURI(location.slice(0, 200))}` : ""}`;
      const advice = "Check the address, and that Rouse is running behind it.";
      throw new RouseError("unavailable", `What answers at ${this.#url} is not Rouse (${answer}). ${advice}`);
    }
    if (response.ok) return response;
    const { error } = (await this.#read(response, sent.signal)) as { error: ErrorBody };
    throw new RouseError(error.code, error.message, { field: error.field });
  }

  async json(path: string, sent: Sent): Promise<unknown> {
    return this.#read(await this.open(path, sent), sent.signal);
  }

  async file(path: string, name: string, signal?: AbortSignal): Promise<File> {
    const response = await this.open(path, { signal });
    const blob = await response.blob().catch((error: unknown) => this.#lost(error, signal));
    return new File([blob], name, { type: blob.type });
  }

  #read(response: Reply, signal?: AbortSignal): Promise<unknown> {
    return response.json().catch((error: unknown) => this.#lost(error, signal));
  }

  #lost(error: unknown, signal?: AbortSignal): never {
    signal?.throwIfAborted();
    const cause = (error as Error).cause ?? error;
    // It is about the way to the server, such as a proxy, and has its own advice.
    if (cause instanceof RouseError) {
      const message = `Cannot reach Rouse at ${this.#url}. ${cause.message.replace(/\.?$/, ".")}`;
      throw new RouseError(cause.code, message, { cause: error });
    }
    const why = messageOf(cause).trim() || "no connection";
    const advice = "Start it with `rouse serve`, or check the address.";
    throw new RouseError("unavailable", `Cannot reach Rouse at ${this.#url} (${why}). ${advice}`, { cause: error });
  }
}
