/** What a task's choices are called, on its page and in its form. */
import type { FieldName } from "../../../src/engine/tasks/fields.ts";
import type { Actors, Health, MissedRule, OverlapMode, SkipReason, TaskKind } from "../../../src/vocabulary.ts";
import type { OutputOf } from "../api/client.ts";

export const LABELS: Record<FieldName, string> = {
  prompt: "Prompt",
  title: "Title",
  run_at: "Time",
  cron: "Schedule",
  timezone: "Time zone",
  on: "Event type",
  scope: "Scope",
  when: "Conditions",
  bind: "Bound names",
  debounce_seconds: "Debounce",
  mode: "If a run is unfinished",
  missed: "If a time is missed",
  access_profile: "Access profile",
  notify: "Notify",
  model: "Model",
  fallback_models: "Fallback models",
  timeout_seconds: "Timeout",
  token_budget: "Token budget",
  daily_cost_limit_usd: "Daily cost limit",
  retries: "Retries",
  expect_success_within_seconds: "Expect a success within",
  question_timeout_seconds: "Wait for an answer",
  repo: "Repository",
  ref: "Branch, tag or commit",
  setup: "Setup",
  precheck: "Precheck",
  verify: "Verify",
  actors: "Who can fire it",
  starts_at: "Starts",
  ends_at: "Ends",
  max_runs: "Most runs",
  jitter_seconds: "Jitter",
  skip_on: "Days off",
};

export const KIND_WORDS: Record<TaskKind, string> = { once: "Once", cron: "Repeating", event: "On an event" };

export const TROUBLE_WORDS: Record<Exclude<Health, "ok">, string> = {
  failing: "Failing: its last run to finish failed.",
  overdue: "Overdue: it has gone too long without a success.",
  blocked: "Blocked: its fires are held up by a run that waits for you.",
  undelivered: "Undelivered: its notices do not reach a channel.",
};

export const MODE_WORDS: Record<OverlapMode, string> = {
  skip: "Skip the new fire",
  queue: "Queue the new fire",
  coalesce: "Coalesce into one waiting run",
  replace: "Replace the earlier run",
  parallel: "Run in parallel",
};

export const MISSED_WORDS: Record<MissedRule, string> = { run_once: "Run once, late", skip: "Skip it" };

export const ACTOR_WORDS: Record<Actors, string> = { writers: "People who can write", anyone: "Anyone" };

export const SKIP_WORDS: Record<SkipReason, string> = {
  overlap: "Another run of the task was unfinished.",
  missed: "Its time passed while Rouse was down.",
  paused: "The task was stopped before the run began.",
  precheck: "The precheck printed nothing.",
  rate_limit: "The task had fired too often that hour.",
  cost_limit: "A daily cost limit was reached.",
  calendar: "It was a day off.",
};

export function defaultChannels({ channels }: OutputOf<"list_task_options">): string {
  return channels.flatMap((channel) => (channel.default ? channel.name : [])).join(", ");
}
