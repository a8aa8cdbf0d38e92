/** The `mcp_servers` key: its schema, and the rule between its values. */

import { z } from "zod";
import { type Problem, problemAt } from "../input/validate.ts";
import { programVariables } from "./variables.ts";

const serverSchema = z.strictObject({
  command: z.string().optional(),
  args: z.array(z.string()).optional(),
  env: programVariables.optional(),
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
});

export type McpServerConfig = z.output<typeof serverSchema>;

export const mcpServersSchema = z
  .record(
    z.string().regex(/^[A-Za-z][\w-]{0,31}$/, {
      error: "a server's name is a letter, then up to 31 letters, digits, _ or -.",
    }),
    serverSchema.meta({ examples: [{ url: "https://example.com/mcp" }] }),
  )
  .default({});

export function checkMcpServers(servers: Record<string, McpServerConfig>, problems: Problem[]): void {
  for (const [name, { command, args, env, url, headers }] of Object.entries(servers)) {
    if ((command && !url && !headers) || (url && !command && !args && !env)) continue;
    problems.push(problemAt(["mcp_servers", name], "takes either command (with args and env) or url (with headers)."));
  }
}
