/** The `mcp_servers` key: its schema, and the rule between its values. Other clients' spellings are in pasted/. */

import { dirname, resolve } from "node:path";
import { z } from "zod";
import { verbatim } from "../base/input/coerce.ts";
import { type Problem, problemAt } from "../base/input/validate.ts";
import { expandTilde } from "../base/paths.ts";

export const serverSchema = z.strictObject({
  type: z.enum(["stdio", "http", "sse"]).optional(),
  command: z.string().optional(),
  // Dropping an empty argument would give its flag the next one.
  args: z.array(verbatim).optional(),
  env: z
    .record(z.string().regex(/^\w[\w.:-]*$/, { error: "a variable's name is letters, digits, _ . : and -." }), verbatim)
    .optional(),
  cwd: z.string().optional(),
  url: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), { error: "must not hold a user name or password; use headers" })
    .optional(),
  headers: z
    .record(
      z.string().regex(/^[\w-]+$/, { error: "a header's name is letters, digits, _ and -." }),
      z.string().regex(/^[\t -~]*$/, { error: "must be one line of ASCII text" }),
    )
    .optional(),
  timeout: z
    .number()
    .min(0)
    .optional()
    .meta({ examples: [60] }),
  disabled: z.boolean().optional(),
});

export type McpServerConfig = z.output<typeof serverSchema>;
type Servers = Record<string, McpServerConfig>;

/** By the start of its tools' names. */
export const mcpServersSchema = z
  .record(z.string(), serverSchema.meta({ examples: [{ url: "https://example.com/mcp" }] }))
  .default({});

export function checkMcpServers(servers: Servers, problems: Problem[]): void {
  for (const [name, { command, url, disabled }] of Object.entries(servers)) {
    if (disabled || !command !== !url) continue;
    problems.push(problemAt(["mcp_servers", name], "takes either command (with args and env) or url (with headers)."));
  }
}

/** A relative `cwd` starts at the configuration's file, as a plugin's path does. */
export function withFullPaths(servers: Servers, file: string | null): Servers {
  const full = ({ command, cwd, ...rest }: McpServerConfig): McpServerConfig => ({
    ...rest,
    ...(command && { command: expandTilde(command) }),
    ...(cwd && { cwd: resolve(dirname(file ?? "."), expandTilde(cwd)) }),
  });
  return Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, full(server)]));
}

/** Vendors put keys in an address's path, and in arguments such as `--api-key KEY` or `Authorization: Bearer KEY`. */
export function keysInServer({ url = "", args = [] }: McpServerConfig): string[] {
  // A bridge takes the server's address as an argument. A long part of another address may be a repository's name.
  const addresses = [url, ...args.filter((arg) => /\/(mcp|sse)\b/.test(arg))];
  const segments = addresses.flatMap((address) => /^https?:\/\/[^/]+([^?#]*)/.exec(address)?.[1]?.split("/") ?? []);
  return [
    ...segments.filter((segment) => segment.length >= 20),
    ...args.filter((_, index) => /^-[\w-]*(key|secret|password|token)$/i.test(args[index - 1] ?? "")),
    ...args.flatMap(
      (arg) => /^[\w-]*(?:key|secret|password|token|authorization)[=:] *(?:\w+ +)?(.+)/i.exec(arg)?.[1] ?? [],
    ),
  ];
}
