/** What a reload answers. engine/reload/ does the work. */
import { z } from "zod";

const change = z.object({ key: z.string(), change: z.enum(["added", "changed", "removed"]) });

const machine = z.object({
  name: z.string().describe("Its host name and process id"),
  status: z.enum(["reloaded", "differs", "failed", "silent"]),
  detail: z.string().nullable().describe("The keys that differ, or why it failed"),
});

export const reloadView = z.object({
  dry_run: z.boolean(),
  changes: z.array(change).describe("Keys only, never their values"),
  needs_restart: z.array(z.string()).describe("The keys whose new values are not in force"),
  machines: z.array(machine).describe("The other machines, with PostgreSQL"),
  warnings: z.array(z.string()),
});

export type Change = z.infer<typeof change>;
export type MachineReport = z.infer<typeof machine>;
export type Reloaded = z.infer<typeof reloadView>;
