/** The fields of a task as callers write them. The descriptions are all that an agent is taught. */
import { z } from "zod";
import { MISSED_RULES, OVERLAP_MODES } from "../../vocabulary.ts";
import { costLimit } from "./config.ts";

export const taskId = z.string().trim();

const prompt = z
  .string()
  .max(100_000)
  .describe("What each run must do. A run starts blank, with none of this conversation, so this must stand alone")
  .meta({ examples: ["Summarise yesterday's failed builds."] });

const timeoutSeconds = z
  .int()
  .min(1)
  .max(21_600)
  .meta({ examples: [600] });

const tokenBudget = z
  .int()
  .min(1000, "token_budget must be at least 1000, such as 100000. Leave it out for the default: 0 is not unlimited.");

const optional = {
  run_at: z
    .string()
    .max(200)
    .optional()
    .describe('Fire once: ISO 8601, "now", "in 20m", "tomorrow 9am" or "friday 17:00"'),
  cron: z.string().max(1000).optional().describe('Fire repeatedly: "30 8 * * mon-fri", "@daily" or "@every 90m"'),
  on: z.string().max(200).optional().describe("Fire on this type of event. See list_event_types first"),
  scope: z.string().max(1000).optional().describe("With on: the event's scope, such as a task id; * is a wildcard"),
  when: z.array(z.string()).optional().describe('With on: clauses that must all hold, like "tokens.total > 500"'),
  bind: z.record(z.string(), z.string()).optional().describe("With on: {name: payload path}, for {{name}} in prompt"),
  debounce_seconds: z.int().min(0).max(86_400).optional().describe("With on: fire once after this much quiet"),
  timezone: z.string().max(100).optional().describe("IANA name, such as Europe/Berlin, for run_at and cron"),
  title: z.string().trim().max(200).optional(),
  mode: z.enum(OVERLAP_MODES).optional().describe("What a fire does while an earlier run is unfinished"),
  missed: z.enum(MISSED_RULES).optional().describe("What to do about a time that passed while the server was down"),
  access_profile: z.string().max(200).optional().describe("What its runs may do. See list_task_options"),
  notify: z.array(z.string().max(1000)).max(100).optional().describe("Channels for its results. See list_task_options"),
  precheck: z
    .string()
    .trim()
    .max(40_000)
    .refine((command) => !command.includes("\0"), "must not hold a NUL character")
    .optional()
    .describe(
      "Shell command run first. If it prints nothing the run is skipped for free; else the run gets its output",
    ),
  model: z.string().trim().max(200).optional().describe('provider/model, or "default"'),
};

export const createFields = z.strictObject({
  prompt,
  ...optional,
  timeout_seconds: timeoutSeconds.optional(),
  token_budget: tokenBudget.optional().describe("Tokens that one run may spend"),
  daily_cost_limit_usd: costLimit.optional().describe("Dollars that its runs may spend in 24 hours"),
});

export const updateFields = z.strictObject({
  task_id: taskId,
  prompt: prompt.optional(),
  ...optional,
  clear: z
    .array(z.enum(["scope", "when", "bind", "debounce_seconds", "precheck", "notify"]))
    .optional()
    .describe("Fields to remove"),
  timeout_seconds: timeoutSeconds.nullable().optional().describe("null restores the default"),
  token_budget: tokenBudget.nullable().optional().describe("null restores the default"),
  daily_cost_limit_usd: costLimit.nullable().optional().describe("null removes the limit"),
});

export type TaskFields = Omit<z.output<typeof updateFields>, "task_id">;
