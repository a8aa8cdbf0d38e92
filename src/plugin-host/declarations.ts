/** Checks what a plugin declares, since one in plain JavaScript has had no compiler to tell it. */
import { z } from "zod";
import { isMapping } from "../base/input/schema.ts";
import { shown } from "../base/input/validate.ts";
import { PATH_KINDS } from "../match/event-type.ts";

type Rule = [wanted: string, fits: (value: unknown) => boolean];
type Shape = { readonly [field: string]: Rule | Shape };

const oneOf = (...words: readonly unknown[]): Rule => [`one of ${words.join(", ")}`, (value) => words.includes(value)];
const TEXT: Rule = ["text", (value) => typeof value === "string"];
const OBJECT: Rule = ["an object", isMapping];
const Z_OBJECT: Rule = ["a z.object", (value) => value instanceof z.ZodObject];
export const FUNCTION: Rule = ["a function", (value) => typeof value === "function"];
export const LIST: Rule = ["a list", Array.isArray];

export const OPERATION: Shape = {
  name: TEXT,
  description: TEXT,
  route: { method: oneOf("GET", "POST", "PATCH", "DELETE"), path: TEXT },
  // A misspelt one would be open to every user.
  audience: oneOf("tool", "people", "admins"),
  effect: oneOf("read", "create", "change"),
  input: Z_OBJECT,
  output: ["a Zod schema, such as z.object({})", (value) => value instanceof z.ZodType],
  handle: FUNCTION,
};

export const EVENT_TYPE: Shape = {
  type: TEXT,
  description: TEXT,
  paths: OBJECT,
  example: { scope: TEXT, payload: OBJECT },
};
export const EVENT_PATH: Shape = {
  kind: oneOf(...PATH_KINDS),
  required: oneOf(true, false),
  untrusted: oneOf(true, false),
};
export const CHECK: Shape = { name: TEXT, run: FUNCTION };
export const JOB: Shape = { kind: TEXT, run: FUNCTION };
export const CHANNEL_KIND: Shape = { keys: Z_OBJECT, format: TEXT, send: FUNCTION };
export const WEBHOOK_KIND: Shape = { verify: FUNCTION };
export const PROVIDER_KIND: Shape = { connect: FUNCTION };
export const CONNECTION: Shape = {
  sdk: { specificationVersion: oneOf("v3"), doStream: FUNCTION },
  outputTokens: ["a whole number", Number.isInteger],
};

/** `name` is what the message calls the value. */
export function assertFits(name: string, value: unknown, rule: Rule | Shape): void {
  const [wanted, fits] = Array.isArray(rule) ? rule : [`{${Object.keys(rule).join(", ")}}`, isMapping];
  if (!fits(value))
    throw new Error(`${name} must be ${wanted}; got ${value === undefined ? "nothing" : shown(value)}.`);
  if (Array.isArray(rule)) return;
  for (const [field, inner] of Object.entries(rule)) assertFits(`${name}.${field}`, Object(value)[field], inner);
}
