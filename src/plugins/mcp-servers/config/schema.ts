/** One MCP server, as Rouse spells it. */

import { z } from "zod";
import { verbatim } from "../../../base/input/coerce.ts";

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
