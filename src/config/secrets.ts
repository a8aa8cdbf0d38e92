/** Finds the secrets in a value, and keeps them out of error messages. */

import { unescape as percentDecode } from "node:querystring";
import { isMapping, type Path, valueAt } from "../base/input/schema.ts";
import { type Problem, shown } from "../base/input/validate.ts";

const SECRET_NAME = /(key|secret|password|token|url|env)$/i;
const SECRET_LOOK = /:\/\/|key|\w{20}/i;

/** By pattern, since PostgreSQL takes addresses that `URL` refuses, such as one with no host. */
export function secretsInUrl(url: string): string[] {
  const matches = [
    ...url.matchAll(/^\w+:\/\/[^:/]*:(.*)@/g),
    ...url.matchAll(/[?&][\w-]*(?:key|password|token)=([^&]*)/gi),
  ];
  return matches.flatMap(([, secret = ""]) => [secret, percentDecode(secret)]);
}

/** A server that quotes a token leaves out the "Bearer" before it. */
export function secretsInHeader(value: string): string[] {
  return [value, value.replace(/^\w+ +/, "")];
}

/** For what a plugin defines, whose secrets are told by their names. */
export function secretsByName(value: unknown, name = ""): string[] {
  if (typeof value === "string") return /(key|secret|password|token)s?$/i.test(name) ? [value] : secretsInUrl(value);
  if (Array.isArray(value)) return value.flatMap((item) => secretsByName(item, name));
  return isMapping(value) ? Object.entries(value).flatMap(([key, item]) => secretsByName(item, key)) : [];
}

/** A misplaced secret cannot be known as one, so a bad value is quoted only where it is plainly harmless. */
export function shownSafely(value: unknown, path: Path, hidden = false): string {
  if (Array.isArray(value)) return "a list";
  if (isMapping(value)) return "a section";
  const risky =
    hidden ||
    path.includes("headers") ||
    SECRET_NAME.test(String(path.findLast((key) => typeof key === "string"))) ||
    SECRET_LOOK.test(String(value));
  return risky ? "other text (not shown, as it may hold a secret)" : shown(value);
}

/** Any variable may hold a secret, so a message names the variable in place of quoting its value. */
export function withVariableHidden(problem: Problem, written: unknown, expanded: unknown): Problem {
  const text = valueAt(written, problem.path);
  const variable = typeof text === "string" ? /\$\{(\w+)\}/.exec(text)?.[1] : undefined;
  if (variable === undefined) return problem;
  const quoted = shown(valueAt(expanded, problem.path));
  return { ...problem, message: problem.message.replaceAll(quoted, `the value made from ${variable}`) };
}
