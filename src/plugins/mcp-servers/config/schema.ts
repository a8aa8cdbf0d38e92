/** One MCP server, as Rouse spells it. */

import { z } from "zod";
import { verbatim } from "../../../base/input/coerce.ts";

export const serverSchema = z.strictObject({
  type: z
    .enum(["stdio", "http", "sse"])
    .optional()
    .describe(
      "The transport. For a `url`, the other one is tried if the server refuses this one. Default: follows " +
        "from `command` or `url`.",
    ),
  command: z.string().optional().describe("A program that speaks MCP on standard input and output. No shell reads it."),
  // Dropping an empty argument would give its flag the next one.
  args: z.array(verbatim).optional().describe("The program's arguments."),
  env: z
    .record(z.string().regex(/^\w[\w.:-]*$/, { error: "a variable's name is letters, digits, _ . : and -." }), verbatim)
    .optional()
    .describe("The program's environment variables."),
  cwd: z
    .string()
    .optional()
    .describe("The folder where it starts. A relative path starts at the folder of this file. Default: Rouse's own."),
  url: z
    .url({ protocol: /^https?$/, error: "must be an address that starts with http:// or https://" })
    .refine((url) => !/^\w+:\/\/[^/?#]*@/.test(url), { error: "must not hold a user name or password; use headers" })
    .optional()
    .describe("A server that speaks streamable HTTP, or the older SSE."),
  headers: z
    .record(
      z.string().regex(/^[\w-]+$/, { error: "a header's name is letters, digits, _ and -." }),
      z.string().regex(/^[\t -~]*$/, { error: "must be one line of ASCII text" }),
    )
    .optional()
    .describe("Sent with every request to that address."),
  timeout: z
    .number()
    .min(0)
    .optional()
    .meta({ examples: [60] })
    .describe("How many seconds a call may stay silent. A number above 3,600 is read as milliseconds. Default: 300."),
  disabled: z
    .boolean()
    .optional()
    .describe("With `true`, the server is not used, and its other keys are not read. Default: `false`."),
});

export type McpServerConfig = z.output<typeof serverSchema>;
