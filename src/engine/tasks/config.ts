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
    allow_agent_created: z.boolean().default(true),
    default_run_token_budget: tokenBudget.nullable().default(2_000_000),
    default_webhook_run_token_budget: tokenBudget.nullable().default(null),
    max_run_token_budget: tokenBudget.nullable().default(null),
    daily_cost_limit_usd: costLimit.nullable().default(null),
    instance_daily_cost_limit_usd: costLimit.nullable().default(null),
    auto_disable_after: z.int().min(0).default(5),
    min_interval_seconds: z.int().min(0).default(60),
    max_per_user: z.int().min(1).default(10_000),
    max_scheduled_per_run: z.int().min(0).default(5),
    max_chain_depth: z.int().min(1).default(10),
    max_event_runs_per_hour: z.int().min(1).default(60),
    event_retention_days: z.number().positive().max(36_500).default(90),
    on_restart: z.enum(["resume", "fail"]).default("resume"),
    folder: z
      .string()
      .optional()
      .meta({ examples: ["tasks"] }),
    // They are checked once the plugins are loaded, whose event types they may name.
    declared: z.array(z.unknown()).default([]),
  })
  .prefault({});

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
