/** Finds the secrets in a configuration, and keeps them out of its error messages. */

import { unescape as percentDecode } from "node:querystring";
import { isMapping, type Path, valueAt } from "../base/input/schema.ts";
import { type Problem, shown } from "../base/input/validate.ts";
import { proxySecrets } from "../base/proxy/variables.ts";
import { HOSTED } from "../providers/config.ts";
import type { Config } from "./config.ts";
import { keysInServer } from "./mcp-servers.ts";
import { readVariable } from "./variables.ts";

const SECRET_NAME = /(key|secret|password|token|url|env)$/i;
const SECRET_HEADER = /(key|secret|password|token|auth|authorization|credential|cookie)$/i;
const CLOUD_SECRETS = ["AWS_SECRET_ACCESS_KEY", "AWS_SESSION_TOKEN"];
const SECRET_LOOK = /:\/\/|key|\w{20}/i;

export function secretsOf(
  {
    providers = {},
    access_profiles = [],
    mcp_servers = {},
    external_agents = {},
    webhooks = {},
    channels = {},
    plugins = [],
    database,
  }: Partial<Config>,
  env: NodeJS.ProcessEnv,
): string[] {
  const variables = [
    ...HOSTED.map(({ variable }) => variable),
    "ROUSE_ADMIN_TOKEN",
    "ROUSE_TOKEN",
    "PGPASSWORD",
    ...CLOUD_SECRETS,
  ];
  const found = [
    ...[...variables, ...access_profiles.flatMap(({ shell }) => shell.env)].map((name) => readVariable(env, name)),
    ...Object.values(providers).flatMap(({ api_key, base_url, headers = {} }) => [
      api_key,
      ...secretsInUrl(base_url ?? ""),
      // Other headers hold ordinary words, such as a team's name.
      ...Object.entries(headers).flatMap(([name, value]) =>
        SECRET_HEADER.test(name) ? [value, value.replace(/^\w+ +/, "")] : [],
      ),
    ]),
    ...Object.values(mcp_servers).flatMap((server) => [
      ...Object.values(server.env ?? {}),
      // A server that quotes a token leaves out the "Bearer" before it.
      ...Object.values(server.headers ?? {}).flatMap((value) => [value, value.replace(/^\w+ +/, "")]),
      ...[server.url ?? "", ...(server.args ?? [])].flatMap(secretsInUrl),
      ...keysInServer(server),
    ]),
    ...Object.values(external_agents).flatMap((agent) =>
      Object.values(agent.env).filter((value) => !value.includes("{proxy_")),
    ),
    ...Object.values(webhooks).flatMap(({ secret }) => [secret, secret.replace(/^whsec_/, "")]),
    ...Object.values(channels).flatMap(({ url, token, secret }) => [
      url,
      ...secretsInUrl(url),
      // A mail server's address may name a proxy, and each may have a login.
      ...url.split(/[?&]proxy=/).flatMap(secretsInUrl),
      // The key at the end of a path such as Slack's. A shorter ending may be an ordinary word.
      /\/([\w-]{20,})\/?(?:\?|$)/.exec(url)?.[1],
      token,
      secret,
      secret?.replace(/^whsec_/, ""),
    ]),
    ...plugins.flatMap(({ args }) => secretsInArgs(args)),
    ...proxySecrets(env),
    ...secretsInUrl(database?.url ?? ""),
  ];
  return [...new Set(found.filter((secret): secret is string => Boolean(secret)))];
}

/** A plugin's schema is not known yet, so its secrets are told by their names. */
function secretsInArgs(value: unknown, name = ""): string[] {
  if (typeof value === "string") return /(key|secret|password|token)s?$/i.test(name) ? [value] : secretsInUrl(value);
  if (Array.isArray(value)) return value.flatMap((item) => secretsInArgs(item, name));
  return isMapping(value) ? Object.entries(value).flatMap(([key, item]) => secretsInArgs(item, key)) : [];
}

/** By pattern, since PostgreSQL takes addresses that `URL` refuses, such as one with no host. */
function secretsInUrl(url: string): string[] {
  const matches = [
    ...url.matchAll(/^\w+:\/\/[^:/]*:(.*)@/g),
    ...url.matchAll(/[?&][\w-]*(?:key|password|token)=([^&]*)/gi),
  ];
  return matches.flatMap(([, secret = ""]) => [secret, percentDecode(secret)]);
}

/** A misplaced secret cannot be known as one, so a bad value is quoted only where it is plainly harmless. */
export function shownSafely(value: unknown, path: Path): string {
  if (Array.isArray(value)) return "a list";
  if (isMapping(value)) return "a section";
  const wholeEntry = ["providers", "webhooks", "channels"].includes(String(path[0])) && path.length <= 2;
  const risky =
    wholeEntry ||
    path.includes("headers") ||
    ["mcp_servers", "external_agents"].includes(String(path[0])) ||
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
