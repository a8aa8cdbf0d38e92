/** Finds the secrets in a value, and keeps them out of error messages. */

import { unescape as percentDecode } from "node:querystring";
import { isMapping, type Path, valueAt } from "../base/input/schema.ts";
import { type Problem, shown } from "../base/input/validate.ts";

const SECRET_NAME = /(key|secret|password|token|url|env)$/i;
const SECRET_LOOK = /:\/\/|key|\w{20}/i;

/** The endings that no ordinary word has, as in PGPASSWORD and apikey. "monkey" and "compat" are ordinary words. */
const RUN_TOGETHER = /(secret|password|token|credential|authorization|(api|access|secret|private|auth|app)key)$/i;
const LAST_WORD = /(^|[^A-Za-z])(key|auth|dsn|pat)$/i;
/** Wider, for the places where a name has always been read in this way. */
const ANY_ENDING = /(key|secret|password|token)s?$/i;
/** Shorter values are ordinary words, such as "production". */
const SHORTEST_UNNAMED_SECRET = 20;

/** For a key, a flag, a variable or a name in a query: api_key, --access-token, SENTRY_DSN, githubPat. */
export function isSecretName(name: string): boolean {
  return (
    RUN_TOGETHER.test(name) || LAST_WORD.test(name.replace(/(?<=[A-Za-z])(?=[A-Z][a-z])|(?<=[a-z])(?=[A-Z])/g, "_"))
  );
}

/** By pattern, since PostgreSQL takes addresses that `URL` refuses, such as one with no host. */
export function secretsInUrl(url: string): string[] {
  const passwords = [...url.matchAll(/^[\w+]+:\/\/[^:/]*:(.*)@/g)].map(([, password = ""]) => password);
  const named = [...url.matchAll(/[?&]([\w.-]+)=(?=([^&]*))/g)].flatMap(([, name = "", value = ""]) =>
    isSecretName(name) || /key$/i.test(name) ? [value, value.replace(/[#\s].*/s, "")] : [],
  );
  return [...passwords, ...named].flatMap((secret) => [secret, percentDecode(secret)]);
}

/** A server that quotes a token leaves out the "Bearer" before it. */
export function secretsInHeader(value: string): string[] {
  return [value, value.replace(/^\w+ +/, "")];
}

/** For what a plugin or a provider defines, whose secrets are told by their names. */
export function secretsByName(value: unknown, name = "", named = hasSecretEnding): string[] {
  if (typeof value === "string") return [...(named(name) ? [value] : []), ...secretsInUrl(value)];
  if (Array.isArray(value)) return value.flatMap((item) => secretsByName(item, name, named));
  return isMapping(value) ? Object.entries(value).flatMap(([key, item]) => secretsByName(item, key, named)) : [];
}

function hasSecretEnding(name: string): boolean {
  return ANY_ENDING.test(name) || isSecretName(name);
}

/** For the `env` of a program. */
export function secretsInEnv(env: Record<string, string>): string[] {
  return Object.entries(env).flatMap(([name, value]) => {
    const named = isSecretName(name.replace(/s$/i, "")) || /(^|_)(pass|passwd|pwd|passphrase)$/i.test(name);
    const whole = named ? secretsInHeader(value) : value.length >= SHORTEST_UNNAMED_SECRET ? [value] : [];
    return [...whole, ...secretsInUrl(value)];
  });
}

/** In a program's arguments: `--api-key KEY`, `--token=KEY`, `API_KEY=KEY`, `Authorization: Bearer KEY`, or an address. */
export function secretsInArgs(args: readonly string[], named = isSecretName): string[] {
  return args.flatMap((arg, index) => {
    const flag = /^-[\w.-]+$/.exec(args[index - 1] ?? "")?.[0];
    // A flag may carry a pair of its own, as in --env=API_KEY=KEY.
    const pairs = [arg, arg.replace(/^-[\w-]+=/, "")].map((text) => /^([\w.-]+)[=:] *(?:\w+ +)?(.+)/.exec(text) ?? []);
    return [
      // Otherwise the flag was a switch, as in --no-auth --read-only.
      ...(flag && named(flag) && !/^--[a-z-]+(=|$)/.test(arg) ? secretsInHeader(arg) : []),
      ...pairs.flatMap(([, name = "", value = ""]) => (named(name) ? [value] : [])),
      ...secretsInUrl(arg.replace(/^[\w-]+=/, "")),
    ];
  });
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

/** Any variable or file may hold a secret, so a message names it in place of quoting its value. */
export function withVariableHidden(problem: Problem, written: unknown, expanded: unknown): Problem {
  const text = valueAt(written, problem.path);
  const variable = typeof text === "string" ? /\$\{(\w+|file:.+?)\}(?![^{]*\})/.exec(text)?.[1] : undefined;
  if (variable === undefined) return problem;
  const quoted = shown(valueAt(expanded, problem.path));
  return { ...problem, message: problem.message.replaceAll(quoted, `the value made from ${variable}`) };
}
