/** Requests to a forge's API. Every answer is bounded, and the token goes to the forge's own address alone. */
import { z } from "zod";
import { type Clock, MINUTE } from "../base/clock.ts";
import { messageOf, RouseError } from "../base/errors.ts";
import { proxiedFetch } from "../base/proxy.ts";
import { redactor } from "../base/redact.ts";
import { type Body, endOf, lastLines, startOf } from "./body.ts";
import { MOST_DIFF_BYTES } from "./diff.ts";
import { failureOf } from "./failure.ts";
import { ForgeDown } from "./forge.ts";

/** @limit Repositories: The time for a forge to answer before it counts as down (ms) */
const TIME_LIMIT = MINUTE;
const MOST_REDIRECTS = 5;
const MOST_JSON_BYTES = 16_000_000;
/** @limit Repositories: The end of a failed check's log that is read (bytes) */
const LOG_BYTES = 8000;
/** Kept while a log is read, so that enough is left once it is tidied. */
const RAW_LOG_BYTES = 100_000;
/** @limit Repositories: Comments of each sort, or changed files, read from a forge for one thread (count) */
const MOST_ITEMS = 2000;
const MOST_PAGES = 100;

export interface ApiSettings {
  /** The forge's name, for messages. */
  name: string;
  base: string;
  clock: Clock;
  token(signal: AbortSignal): Promise<string>;
  /** Forgets a token that the forge has refused, so that the request is made once more with a new one. */
  forget?(token: string): void;
  headers?: Record<string, string>;
  /** The part of a query that asks for the largest page. */
  pageSize: string;
}

interface Call {
  method: string;
  path: string;
  body?: object;
  accept?: string;
  /** Whether a redirect may lead to another host, which then gets no token. */
  mayLeave?: boolean;
}

export interface Listed<T> {
  items: T[];
  isCut: boolean;
}

export class Api {
  readonly #settings: ApiSettings;

  constructor(settings: ApiSettings) {
    this.#settings = settings;
  }

  get<T>(shape: z.ZodType<T>, path: string, signal: AbortSignal): Promise<T> {
    return this.#ask({ method: "GET", path }, signal, (response) => this.#json(shape, response));
  }

  post<T>(shape: z.ZodType<T>, path: string, body: object, signal: AbortSignal): Promise<T> {
    return this.#ask({ method: "POST", path, body }, signal, (response) => this.#json(shape, response));
  }

  change(
    method: "PATCH" | "PUT" | "DELETE",
    path: string,
    body: object | undefined,
    signal: AbortSignal,
  ): Promise<void> {
    return this.#ask({ method, path, body }, signal, async (response) => response.body?.cancel());
  }

  /** Page by page, until there is no more, or too much, or `enough` says so. `page` gives the items of one. */
  async list<T>(
    page: z.ZodType<T[]>,
    path: string,
    signal: AbortSignal,
    enough?: (items: T[]) => boolean,
  ): Promise<Listed<T>> {
    const items: T[] = [];
    let bytes = 0;
    for (let number = 1; ; number++) {
      // Counted here, since the address in a Link header is wrong behind many a reverse proxy.
      const paged = `${path}${path.includes("?") ? "&" : "?"}${this.#settings.pageSize}&page=${number}`;
      const hasMore = await this.#ask({ method: "GET", path: paged }, signal, async (response) => {
        const body = await startOf(response, MOST_JSON_BYTES);
        const more = this.#parse(page, body);
        for (const item of more) items.push(item);
        bytes += body.text.length;
        return goesOn(response.headers, more.length, items.length);
      });
      const isFull = items.length >= MOST_ITEMS || bytes >= MOST_JSON_BYTES || number >= MOST_PAGES;
      if (!hasMore || isFull || enough?.(items))
        return { items: items.slice(0, MOST_ITEMS), isCut: hasMore || items.length > MOST_ITEMS };
    }
  }

  diff(path: string, signal: AbortSignal): Promise<Body> {
    return this.#ask({ method: "GET", path, accept: "text/plain" }, signal, (response) =>
      startOf(response, MOST_DIFF_BYTES),
    );
  }

  /** Nothing for a log that has expired or may not be read. Nor does its store, if down, hold up the rest. */
  async log(path: string, signal: AbortSignal, tidy = (log: string): string => log): Promise<string | undefined> {
    const call = { method: "GET", path, accept: "*/*", mayLeave: true };
    const log = await this.#ask(call, signal, (response) => endOf(response, RAW_LOG_BYTES)).catch(() => undefined);
    signal.throwIfAborted();
    return log && lastLines(Buffer.from(tidy(log)), LOG_BYTES);
  }

  async #ask<T>(call: Call, signal: AbortSignal, read: (response: Response) => Promise<T>, isFirst = true): Promise<T> {
    const { name, clock, forget } = this.#settings;
    const token = await this.#settings.token(signal);
    const late = new AbortController();
    const cancel = clock.after(TIME_LIMIT, () => late.abort());
    try {
      const response = await this.#follow(call, token, AbortSignal.any([signal, late.signal]));
      if (response.ok) return await read(response);
      if (response.status === 401 && forget && isFirst) {
        forget(token);
        await response.body?.cancel();
        return await this.#ask(call, signal, read, false);
      }
      const said = redactor([token])((await startOf(response, 64_000)).text);
      throw failureOf(name, `${call.method} ${call.path.replace(/\?.*/, "")}`, response, said, clock.now());
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof RouseError || error instanceof ForgeDown) throw error;
      if (late.signal.aborted) throw new ForgeDown(`The forge ${name} did not answer within a minute.`);
      const cause = error instanceof Error && error.cause ? error.cause : error;
      const reason = messageOf(cause instanceof AggregateError ? cause.errors[0] : cause);
      throw new ForgeDown(`The forge ${name} cannot be reached: ${reason}`);
    } finally {
      cancel();
    }
  }

  async #follow(call: Call, token: string, signal: AbortSignal): Promise<Response> {
    const { method, accept = "application/json" } = call;
    const { name, base } = this.#settings;
    const body = call.body && JSON.stringify(call.body);
    const own = {
      ...this.#settings.headers,
      ...(body && { "content-type": "application/json" }),
      authorization: `Bearer ${token}`,
    };
    let url = new URL(base + call.path);
    let hasLeft = false;
    for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
      const headers: Record<string, string> = { accept, "user-agent": "rouse", ...(!hasLeft && own) };
      const response = await proxiedFetch(url, { method, body, headers, signal, redirect: "manual" });
      const location = response.status >= 300 && response.status < 400 && response.headers.get("location");
      const next: URL | null = location ? URL.parse(location, url.href) : null;
      if (!next) return response;
      await response.body?.cancel();
      hasLeft ||= next.origin !== url.origin;
      // Only these two ask for the same request again. After another, a write may have been made already.
      const isRepeatable = method === "GET" || response.status === 307 || response.status === 308;
      if (!isRepeatable || (hasLeft && !call.mayLeave) || !/^https?:$/.test(next.protocol)) {
        const message = `The forge ${name} redirects to ${next.origin}${next.pathname}, which Rouse does not follow. Check forges.${name}.url, and the repository's name.`;
        throw new RouseError("invalid", message);
      }
      url = next;
    }
    throw new RouseError("invalid", `The forge ${name} redirects without end. Check forges.${name}.url.`);
  }

  async #json<T>(shape: z.ZodType<T>, response: Response): Promise<T> {
    return this.#parse(shape, await startOf(response, MOST_JSON_BYTES));
  }

  #parse<T>(shape: z.ZodType<T>, { text, isCut }: Body): T {
    const { name } = this.#settings;
    if (isCut)
      throw new RouseError("too_large", `The forge ${name} gave an answer of over ${MOST_JSON_BYTES / 1e6} MB.`);
    try {
      return shape.parse(JSON.parse(text));
    } catch (error) {
      const fault =
        error instanceof z.ZodError ? `has no fitting ${error.issues[0]?.path.join(".") || "shape"}` : "is not JSON";
      throw new RouseError("invalid", `The answer of the forge ${name} ${fault}. Check its kind and url.`);
    }
  }
}

/** GitLab may give an empty page before the last, having left out what is hidden. Some of Gitea's lists give only a total. */
function goesOn(headers: Headers, onPage: number, inAll: number): boolean {
  return /rel="next"/.test(headers.get("link") ?? "") || (onPage > 0 && Number(headers.get("x-total-count")) > inAll);
}

/** For `catch`: nothing, in place of the forge's refusal with one of these codes. */
export function unless(...codes: RouseError["code"][]): (error: unknown) => undefined {
  return (error) => {
    if (error instanceof RouseError && codes.includes(error.code)) return undefined;
    throw error;
  };
}
