/** The switches of the task tools plugin. */

import { parseZone, RouseError, z } from "../../plugin.ts";

/** A century: long enough to mean never, and short enough for date arithmetic. */
const MOST_DAYS = 36_500;
const seconds = z.int().max(MOST_DAYS * 86_400);

const zone = z.string().transform((name, context) => {
  try {
    return parseZone(name);
  } catch (error) {
    if (!(error instanceof RouseError)) throw error;
    context.addIssue({ code: "custom", message: error.message });
    return z.NEVER;
  }
});

export const taskToolsArgs = z.strictObject({
  enabled: z
    .boolean()
    .default(true)
    .describe("With `false`, agents get no task tools. Stored tasks still fire, and people still manage them."),
  allow_cron: z
    .boolean()
    .default(true)
    .describe("With `false`, only `run_at` tasks are allowed, and stored tasks of other kinds are disabled."),
  default_timezone: zone
    .default("UTC")
    .describe("The IANA zone of a task that names none, unless its creator has their own."),
  run_history_retention_days: z
    .number()
    .max(MOST_DAYS)
    .default(365)
    .describe("How long finished runs are kept. Fractions are allowed, and 0 or less keeps them for ever."),
  retention_sweep_interval_seconds: seconds
    .min(1)
    .default(86_400)
    .describe("The time between maintenance sweeps. One also runs at every start."),
  stale_run_threshold_seconds: seconds
    .min(1)
    .default(3600)
    .describe("A run that makes no progress for this long fails as `stale`."),
  parked_run_ttl_seconds: seconds
    .min(0)
    .default(604_800)
    .describe("A run that waits this long for approval fails as `stale`. 0 lets it wait for ever."),
  target_agents: z
    .enum(["main", "subagent", "all"])
    .default("main")
    .describe("Who is offered the task tools. Chats and scheduled runs count as `main`."),
});

export type TaskToolsArgs = z.output<typeof taskToolsArgs>;
