/** What the server and the client agree on, beyond the routes. */
import type { Route } from "../engine/core/operation.ts";

/** On every response, so that a client can tell Rouse from whatever else answers at an address. */
export const API_HEADER = "Rouse-API";
export const STREAM_PATH = "/v1/stream";
export const SESSION_PATH = "/v1/session";
export const SIGN_IN_PATH = "/v1/sign-in";
export const PATH_FIELD = /\{(\w+)\}/g;

/** Otherwise its input is in the query. */
export function hasBody({ method }: Route): boolean {
  return method === "POST" || method === "PATCH";
}
