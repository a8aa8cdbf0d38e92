/** The record of a fire. */
import { sql } from "kysely";
import { newId } from "../../base/ids.ts";
import { type NewRow, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { FiredBy } from "../../vocabulary.ts";
import { createConversation } from "../conversations/conversations.ts";
import type { Core } from "../core/core.ts";
import { inheritChanges } from "../state/stored.ts";
import type { Task } from "../tasks/task.ts";
import { type Run, settingsOf } from "./runs.ts";

/**
 * A run lists only the newest of its events. Each event's decision names the run all the same.
 * @limit Events and webhooks: The newest events that a run lists in event_ids (count)
 */
export const LISTED_EVENTS = 100;

export interface Fire {
  by: FiredBy;
  scheduledFor: number;
  /** The tasks whose runs led to this fire. */
  chain: readonly string[];
  /** Set if these due times are only to be accounted for, not run. */
  missedCount?: number;
  /** The events that it answers, all of one subject, with their ids oldest first, and how many older ones have none here. */
  events?: { newest: RowOf<"events">; ids: readonly string[]; unlisted: number };
  /** In a series, it takes the place of the task's. */
  prompt?: string;
  /** A dry run overlaps with nothing. */
  isDry?: boolean;
  /** The failed run that it repeats, whose precheck it need not run again. */
  retryOf?: Pick<Run, "id" | "precheck_output">;
}

const insertRun = prepared((db, row: NewRow<"runs">) => db.insertInto("runs").values(row).returningAll());

/** A run that is to be skipped gets no conversation. Ending it, or queueing its job, is left to the caller. */
export async function createRun(
  { config, catalog }: Core,
  tx: Tx,
  task: Task,
  cause: Fire,
  to: "start" | "block" | "skip",
): Promise<Run> {
  const id = newId("run");
  const { owner_id, title } = task;
  const conversation_id = to === "skip" ? null : await createConversation(tx, { owner_id, run_id: id, title });
  const event = cause.events?.newest;
  const outside = event && catalog.get(event.type)?.outside ? 1 : 0;
  const [run] = await insertRun(tx.db, {
    id,
    created_at: tx.now,
    owner_id,
    task_id: task.id,
    conversation_id,
    status: "queued",
    blocked: to === "start" ? 0 : 1,
    fired_by: cause.by,
    revision: cause.by === "schedule" && !cause.retryOf ? task.revision : null,
    scheduled_for: cause.scheduledFor,
    missed_count: cause.missedCount ?? null,
    chain: JSON.stringify([...cause.chain, task.id]),
    subject: event?.subject,
    event_id: event?.id,
    event_ids: JSON.stringify(cause.events?.ids ?? []),
    unlisted_events: cause.events?.unlisted,
    outside,
    dry_run: cause.isDry ? 1 : 0,
    prompt: cause.prompt,
    retry_of: cause.retryOf?.id,
    precheck_output: cause.retryOf?.precheck_output ?? undefined,
    ...settingsOf(config, task, outside),
  });
  if (cause.retryOf?.precheck_output) await inheritChanges(tx, cause.retryOf.id, id);
  return run as Run;
}

/** How many runs events have given a task since then, leaving out skips and retries. */
export async function countEventRuns(tx: Tx, task: Task, since: number): Promise<number> {
  const { count } = await tx.db
    .selectFrom("runs")
    .select((eb) => eb.fn.countAll<number>().as("count"))
    .where("task_id", "=", task.id)
    .where("created_at", ">", since)
    // Spelled as in the index, which a parameter would not be seen to fit.
    .where(sql<boolean>`fired_by = 'event' and skip_reason is null`)
    .where("retry_of", "is", null)
    .executeTakeFirstOrThrow();
  return count;
}
