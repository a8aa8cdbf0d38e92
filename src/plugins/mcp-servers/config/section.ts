/** The `mcp_servers` key: its schema, and the rule between its values. Other clients' spellings are in pasted/. */

import { dirname, resolve } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import { z } from "zod";
import { problemAt } from "../../../base/input/validate.ts";
import { expandTilde } from "../../../base/paths.ts";
import { isSecretName, secretsInArgs, secretsInEnv, secretsInHeader, secretsInUrl } from "../../../config/secrets.ts";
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
  schema: z
    .record(z.string(), serverSchema.meta({ examples: [{ url: "https://example.com/mcp" }] }))
    .default({})
    .describe(
      "Programs whose tools runs can use. Each has either `command` or `url`. Other clients' spellings, such " +
        "as `mcpServers`, are read too.",
    ),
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
      ...secretsInEnv(server.env ?? {}),
      ...Object.values(server.headers ?? {}).flatMap(secretsInHeader),
      ...secretsInUrl(server.url ?? ""),
      ...secretsInArgs(server.args ?? [], (name) => isSecretName(name) || /key$/i.test(name)),
      ...keysInPaths(server),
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

function keysInPaths({ url = "", args = [] }: McpServerConfig): string[] {
  // A bridge takes the server's address as an argument. A long part of another address may be a repository's name.
  const isBridge = args.some((arg) => /mcp-(remote|proxy)|supergateway/.test(arg));
  const addresses = [url, ...args.filter((arg) => isBridge || /\/(mcp|sse)\b/.test(arg))];
  const segments = addresses.flatMap((address) => /https?:\/\/[^/]+([^?#]*)/.exec(address)?.[1]?.split("/") ?? []);
  return segments.filter((segment) => segment.length >= 20).flatMap((segment) => [segment, percentDecode(segment)]);
}
