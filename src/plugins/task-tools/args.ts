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
  enabled: z.boolean().default(true),
  allow_cron: z.boolean().default(true),
  default_timezone: zone.default("UTC"),
  /** 0 or less keeps runs for ever. */
  run_history_retention_days: z.number().max(MOST_DAYS).default(365),
  retention_sweep_interval_seconds: seconds.min(1).default(86_400),
  stale_run_threshold_seconds: seconds.min(1).default(3600),
  /** 0 lets a run wait for ever. */
  parked_run_ttl_seconds: seconds.min(0).default(604_800),
  target_agents: z.enum(["main", "subagent", "all"]).default("main"),
});

export type TaskToolsArgs = z.output<typeof taskToolsArgs>;
