/** What a task's choices are called, on its page and in its form. */
import type { Health, MissedRule, OverlapMode, TaskKind } from "../../../src/vocabulary.ts";
import type { OutputOf } from "../api/client.ts";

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

export function defaultChannels({ channels }: OutputOf<"list_task_options">): string {
  return channels.flatMap((channel) => (channel.default ? channel.name : [])).join(", ");
}
