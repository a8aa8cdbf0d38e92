/** `expect_success_within_seconds`: going overdue, and recovering. */
import { sql } from "kysely";
import { SECOND } from "../../base/clock.ts";
import { formatDuration } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { recordTaskEvent } from "../events/task-events.ts";
import { queueNotice } from "../notices/deliveries.ts";
import { changeTask, lockTaskRow, NEVER, type Task } from "../tasks/task.ts";

/** Both are spelled as in their index. */
const DEADLINE = sql<number>`silent_since + expect_success_within_seconds * 1000`;
const WATCHED = sql<boolean>`expect_success_within_seconds is not null and overdue_at is null
  and status not in ('paused', 'cancelled')`;

const BATCH = 100;

/** Nothing is expected during a snooze, nor any more of a one-off that has fired. */
function afresh({ now }: Tx, task: Task): number {
  return task.status === "completed" ? NEVER : Math.max(now, task.silent_since);
}

function deadlineOf({ silent_since, expect_success_within_seconds }: Task): number {
  return silent_since + (expect_success_within_seconds ?? Infinity) * SECOND;
}

/** Returns how long it is until the next deadline. */
export async function tellOverdue(core: Core): Promise<number> {
  const soonest = await core.store.db
    .selectFrom("tasks")
    .select(["id", DEADLINE.as("deadline")])
    .where(WATCHED)
    .orderBy(DEADLINE)
    .limit(BATCH)
    .execute();
  for (const { id, deadline } of soonest) {
    if (deadline > core.clock.now()) return deadline - core.clock.now();
    await core.store.write((tx) => markOverdue(core, tx, id));
  }
  return soonest.length < BATCH ? Infinity : 0;
}

async function markOverdue(core: Core, tx: Tx, id: string): Promise<void> {
  const task = await lockTaskRow(tx, id);
  if (task?.overdue_at !== null || deadlineOf(task) > tx.now) return;
  if (task.status === "paused" || task.status === "cancelled") return;
  await changeTask(tx, task, { overdue_at: tx.now });
  const [silent, expected] = [tx.now, deadlineOf(task)].map((time) => formatDuration(time - task.silent_since));
  await queueNotice(core, tx, task, {
    type: "overdue",
    heading: `Overdue: ${task.title}`,
    text: `It has had no success for ${silent}, and one is expected within ${expected}. ${await lastNews(tx, task)}`,
    note: "You will be told when it recovers.",
    path: `/tasks/${id}`,
    facts: {},
  });
  await recordTaskEvent(core, tx, "task.overdue", `${id}:${tx.now}`, task, undefined);
}

async function lastNews({ db }: Tx, task: Task): Promise<string> {
  if (task.disabled_reason) return `It is disabled: ${task.disabled_reason}`;
  const runs = db.selectFrom("runs").select(["status", "error_kind", "skip_reason"]).where("task_id", "=", task.id);
  const last = await runs
    .where("dry_run", "=", 0)
    .where("created_at", ">=", task.silent_since)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  if (!last || last.status === "succeeded" || last.skip_reason === "precheck") return "It has not fired meanwhile.";
  const cause = last.error_kind ?? last.skip_reason;
  return `Its last run: ${last.status}${cause ? ` (${cause})` : ""}.`;
}

/** For a locked task, whose run has succeeded or had a quiet precheck. */
export async function endSilence(core: Core, tx: Tx, task: Task, runId: string): Promise<void> {
  if (task.expect_success_within_seconds === null) return;
  const { overdue_at } = task;
  await changeTask(tx, task, { silent_since: afresh(tx, task), overdue_at: null });
  if (overdue_at === null) return;
  tx.signal("health");
  await queueNotice(core, tx, task, {
    type: "recovered",
    heading: `Recovered: ${task.title}`,
    text: `It works again, after being overdue for ${formatDuration(Math.max(tx.now - overdue_at, SECOND))}.`,
    path: `/runs/${runId}`,
    facts: { run_id: runId },
  });
}

/** For a locked task that has skipped a day off, on which no success is expected. */
export async function excuseSilence(tx: Tx, task: Task): Promise<void> {
  if (task.expect_success_within_seconds === null || task.overdue_at !== null) return;
  await changeTask(tx, task, { silent_since: afresh(tx, task) });
}

/** For a locked task that has been saved. A new expectation counts from now. */
export async function followExpectation(tx: Tx, task: Task, before: Task): Promise<void> {
  if (task.expect_success_within_seconds === before.expect_success_within_seconds) return;
  if (before.expect_success_within_seconds === null) await changeTask(tx, task, { silent_since: afresh(tx, task) });
  if (task.overdue_at !== null && deadlineOf(task) > tx.now) await changeTask(tx, task, { overdue_at: null });
  tx.signal("health");
}
