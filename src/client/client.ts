/** The typed HTTP client. It needs only fetch, so it also runs in a browser. */
import type { z } from "zod";
import { invalid, RouseError } from "../base/errors.ts";
import type { StreamEvent } from "../engine/stream/stream.ts";
import { Connection, type Server } from "./connection.ts";
import { hasBody, KEY_HEADER, PATH_FIELD, readKey } from "./protocol.ts";
import { type BuiltInOperation, routes } from "./routes.ts";
import { followStream, type StreamOptions } from "./stream.ts";

export { RouseError, type StreamEvent, type StreamOptions };

export type OperationName = BuiltInOperation["name"];
export type InputOf<Name extends OperationName> = z.input<Extract<BuiltInOperation, { name: Name }>["input"]>;
export type OutputOf<Name extends OperationName> = z.output<Extract<BuiltInOperation, { name: Name }>["output"]>;

export interface CallOptions {
  signal?: AbortSignal;
  /** Give the same one again to repeat a POST whose reply was lost. Default: a new one. */
  idempotencyKey?: string;
}

export interface Client {
  /** Throws a RouseError, or the signal's reason once it aborts. */
  call<Name extends OperationName>(name: Name, input: InputOf<Name>, options?: CallOptions): Promise<OutputOf<Name>>;
  /** Connects when the iteration starts. Throws if that first attempt fails, or the token is refused later. */
  stream(options?: StreamOptions): AsyncIterable<StreamEvent>;
}

export function createClient(server: Server): Client {
  const connection = new Connection(server);

  async function call(
    name: OperationName,
    input: object,
    { signal, idempotencyKey }: CallOptions = {},
  ): Promise<unknown> {
    if (!Object.hasOwn(routes, name)) {
      throw new RouseError("not_found", `There is no operation named ${JSON.stringify(name)}.`);
    }
    const route = routes[name];
    const fields: Record<string, unknown> = { ...input };
    const path = route.path.replace(PATH_FIELD, (_, field: string) => {
      const segment = segmentOf(field, fields[field]);
      delete fields[field];
      return segment;
    });
    const { method } = route;
    if (name === "get_run_file") return connection.file(path, (input as InputOf<typeof name>).name, signal);
    if (!hasBody(route)) return connection.json(`${path}${queryOf(fields)}`, { method, signal });
    const headers: Record<string, string> = { "Content-Type": "application/json" };
    if (method === "POST") headers[KEY_HEADER] = readKey(idempotencyKey) ?? newIdempotencyKey();
    return connection.json(path, { method, signal, headers, body: JSON.stringify(fields) });
  }

  return { call: call as Client["call"], stream: (options = {}) => followStream(connection, options) };
}

/** A page that is served over plain HTTP has no `randomUUID`. */
export function newIdempotencyKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function segmentOf(field: string, value: unknown): string {
  const text = String(value ?? "").trim();
  // In a URL, these would lead to another route.
  if (/^\.{0,2}$/.test(text)) throw invalid(field, `${field} must be an id; got ${JSON.stringify(text)}.`);
  return encodeURIComponent(text);
}

function queryOf(fields: Record<string, unknown>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined || value === null) continue;
    query.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return query.size > 0 ? `?${query}` : "";
}
