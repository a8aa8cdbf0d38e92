/** The `tasks` key: the defaults and limits for all tasks. */

import { dirname, resolve } from "node:path";
import { z } from "zod";
import { valueAt } from "../../base/input/schema.ts";
import { problemAt } from "../../base/input/validate.ts";
import { expandTilde } from "../../base/paths.ts";
import { defineSection } from "../../config/section.ts";
import { secretsInCommands, secretWarnings } from "./declared-text.ts";
import { inItsFile, readFolder } from "./folder.ts";
import { placeholderWarnings } from "./placeholders.ts";
import type { TaskFile } from "./task-file.ts";

const tokenBudget = z.int().min(1000, { error: "must be at least 1,000 tokens, or null" });
const costLimit = z
  .number()
  .positive({ error: "must be more than 0 US dollars. For no limit, leave it out" })
  .max(1_000_000)
  .meta({ examples: [2.5] });

const schema = z
  .strictObject({
    allow_agent_created: z.boolean().default(true).describe("With `false`, only people can create tasks."),
    default_run_token_budget: tokenBudget
      .nullable()
      .default(2_000_000)
      .describe("Tokens for a run whose task sets no budget. `null` is unlimited."),
    default_webhook_run_token_budget: tokenBudget
      .nullable()
      .default(null)
      .describe("Takes the place of `default_run_token_budget` for a run that an outside event fires."),
    max_run_token_budget: tokenBudget
      .nullable()
      .default(null)
      .describe("Caps every run's budget, an unlimited one included."),
    daily_cost_limit_usd: costLimit
      .nullable()
      .default(null)
      .describe("US dollars that each user may spend in 24 hours."),
    instance_daily_cost_limit_usd: costLimit
      .nullable()
      .default(null)
      .describe("US dollars that all users together may spend in 24 hours."),
    auto_disable_after: z
      .int()
      .min(0)
      .default(5)
      .describe("How many failed runs in a row disable a task. 0 never disables one."),
    min_interval_seconds: z.int().min(0).default(60).describe("A schedule that fires more often than this is refused."),
    max_per_user: z.int().min(1).default(10_000).describe("How many tasks that can still fire one user may have."),
    max_scheduled_per_run: z
      .int()
      .min(0)
      .default(5)
      .describe("How many times one run may create, run, resume or retime a task."),
    max_chain_depth: z.int().min(1).default(10).describe("The longest chain of runs in which each schedules the next."),
    max_event_runs_per_hour: z
      .int()
      .min(1)
      .default(60)
      .describe("How many runs events may start for one task in an hour. Further matches are skipped as `rate_limit`."),
    event_retention_days: z.number().positive().max(36_500).default(90).describe("How long events are kept."),
    on_restart: z
      .enum(["resume", "fail"])
      .default("resume")
      .describe("Whether a start continues interrupted runs, or ends them as `stale`. `fail` needs SQLite."),
    folder: z
      .string()
      .optional()
      .meta({ examples: ["tasks"] })
      .describe("A folder of task files. A relative path starts at the folder of this file."),
    // They are checked once the plugins are loaded, whose event types they may name.
    declared: z.array(z.unknown()).default([]).describe("Tasks that are kept in this file."),
  })
  .prefault({})
  .describe("The defaults and limits for all tasks.");

declare module "../../config/config.ts" {
  interface Config {
    tasks: z.output<typeof schema> & {
      /** `declared`, before its variables and files were filled in. */
      asWritten: unknown[];
      /** The files in `folder`. Their fields are the last entries of `declared`, and have no variables. */
      files: Omit<TaskFile, "fields">[];
      /** Those of them that are links to somewhere outside the folder. */
      links: string[];
    };
  }
}

export const tasksSection = defineSection({
  key: "tasks",
  schema,
  resolve(tasks, reading) {
    const { section, problems, written } = reading;
    if (section("database").url && tasks.on_restart === "fail") {
      const fault = "must be resume with PostgreSQL, where other servers may be at work; got fail.";
      problems.push(problemAt(["tasks", "on_restart"], fault));
    }
    const declared = valueAt(written, ["tasks", "declared"]);
    const folder = tasks.folder && resolve(dirname(reading.file ?? "."), expandTilde(tasks.folder));
    const { files = [], links = [] } = folder ? readFolder(folder, reading) : {};
    return {
      ...tasks,
      folder,
      declared: [...tasks.declared, ...files.map(({ fields }) => fields)],
      asWritten: tasks.declared.length > 0 ? [declared].flat() : [],
      files: files.map(({ file, lines }) => ({ file, lines })),
      links,
    };
  },
  place: (problem, { declared, files }) => inItsFile(problem, declared, files),
  secrets: ({ declared }) => secretsInCommands(declared),
  review: (config) => [...secretWarnings(config), ...placeholderWarnings(config.tasks.declared)],
});
