/** The `mcp_servers` key: its schema, and the rule between its values. Other clients' spellings are in pasted/. */

import { dirname, resolve } from "node:path";
import { z } from "zod";
import { problemAt } from "../../../base/input/validate.ts";
import { expandTilde } from "../../../base/paths.ts";
import { secretsInHeader, secretsInUrl } from "../../../config/secrets.ts";
import { defineSection } from "../../../config/section.ts";
import { withPastedServers } from "./pasted/servers.ts";
import { type McpServerConfig, serverSchema } from "./schema.ts";

type Servers = Record<string, McpServerConfig>;

declare module "../../../config/config.ts" {
  interface Config {
    /** By the start of its tools' names. */
    mcp_servers: Servers;
  }
}

export const mcpServersSection = defineSection({
  key: "mcp_servers",
  schema: z.record(z.string(), serverSchema.meta({ examples: [{ url: "https://example.com/mcp" }] })).default({}),
  gather: withPastedServers,
  resolve(servers, { file, problems }) {
    for (const [name, { command, url, disabled }] of Object.entries(servers)) {
      if (disabled || !command !== !url) continue;
      problems.push(
        problemAt(["mcp_servers", name], "takes either command (with args and env) or url (with headers)."),
      );
    }
    return withFullPaths(servers, file);
  },
  secrets: (servers) =>
    Object.values(servers).flatMap((server) => [
      ...Object.values(server.env ?? {}),
      ...Object.values(server.headers ?? {}).flatMap(secretsInHeader),
      ...[server.url ?? "", ...(server.args ?? [])].flatMap(secretsInUrl),
      ...keysInServer(server),
    ]),
  hides: () => true,
});

/** A relative `cwd` starts at the configuration's file, as a plugin's path does. */
function withFullPaths(servers: Servers, file: string | null): Servers {
  const full = ({ command, cwd, ...rest }: McpServerConfig): McpServerConfig => ({
    ...rest,
    ...(command && { command: expandTilde(command) }),
    ...(cwd && { cwd: resolve(dirname(file ?? "."), expandTilde(cwd)) }),
  });
  return Object.fromEntries(Object.entries(servers).map(([name, server]) => [name, full(server)]));
}

/** Vendors put keys in an address's path, and in arguments such as `--api-key KEY` or `Authorization: Bearer KEY`. */
function keysInServer({ url = "", args = [] }: McpServerConfig): string[] {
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
