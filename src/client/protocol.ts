/** What the server and the client agree on, beyond the routes. */
import { invalid } from "../base/errors.ts";
import type { Route } from "../engine/core/operation.ts";

/** On every response, so that a client can tell Rouse from whatever else answers at an address. */
export const API_HEADER = "Rouse-API";
export const KEY_HEADER = "Idempotency-Key";
export const LONGEST_KEY = 255;
export const STREAM_PATH = "/v1/stream";
export const SESSION_PATH = "/v1/session";
export const SIGN_IN_PATH = "/v1/sign-in";
export const PATH_FIELD = /\{(\w+)\}/g;

/** Otherwise its input is in the query. */
export function hasBody({ method }: Route): boolean {
  return method === "POST" || method === "PATCH";
}

/** Some clients put a key in quotes. A blank one is none. */
export function readKey(text = ""): string | undefined {
  const key = text.trim().replace(/^"(.*)"$/, "$1");
  if (key.length <= LONGEST_KEY && !/[^ -~]/.test(key)) return key || undefined;
  throw invalid(KEY_HEADER, `An ${KEY_HEADER} is up to ${LONGEST_KEY} ASCII characters, such as a UUID.`);
}
