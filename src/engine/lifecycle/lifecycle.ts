/** Pausing, resuming, cancelling and running a task. */

import { invalid, notFound, RouseError } from "../../base/errors.ts";
import { parseZone } from "../../schedule/zones.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { Context } from "../core/operation.ts";
import { reaches } from "../events/audience.ts";
import { endMendedFaults } from "../health/needs.ts";
import { completeTask, finishRuns, skipHeldMatches, skipWaitingRuns } from "../runs/finish.ts";
import { fire } from "../runs/fire.ts";
import { type Run, unfinishedRuns } from "../runs/runs.ts";
import { countScheduling } from "../tasks/guards.ts";
import { changeTask, lockTaskRow, type Task } from "../tasks/task.ts";
import { assertTimingAllowed, isOver, timingOf } from "../tasks/timings/index.ts";
import { lockEnabledUser } from "../users/users.ts";
import { fireIfDue } from "./due.ts";
import { decideEvents } from "./matches.ts";
import { requireAdmitted, requireNoWayUp } from "./no-way-up.ts";

type Change<T> = (tx: Tx, task: Task) => Promise<T>;

/** Changes a task under its lock, on the engine's own behalf. */
export function withTask<T>(core: Core, ownerId: string, id: string, change: Change<T>): Promise<T> {
  return core.store.write(async (tx) => change(tx, await lockTask(core, tx, ownerId, id)));
}

/** The same for a caller. The limits span all of a user's tasks, so the user is locked too. */
export function withOwnTask<T>(context: Context, id: string, change: Change<T>): Promise<T> {
  const { userId } = context.caller;
  return context.write(async (tx) => {
    await lockEnabledUser(tx, userId);
    return change(tx, await lockTask(context, tx, userId, id));
  });
}

/** A time that is already due, or an event already heard, fires first, so that no change can swallow it. */
export async function lockTask(core: Core, tx: Tx, ownerId: string, id: string): Promise<Task> {
  const task = await lockTaskRow(tx, id);
  if (task?.owner_id !== ownerId) throw notFound("task", id, "list_tasks");
  await fireIfDue(core, tx, task);
  for (let more = timingOf(task).hearsEvents ?? false; more; )
    more = (await decideEvents(core, tx, task, { heavy: true })) !== "none";
  return task;
}

function assertNotCancelled(task: Task): void {
  if (task.status === "cancelled")
    throw new RouseError("conflict", "The task is cancelled, for good. Create a new one.");
}

/** For updating, snoozing and running. */
export function assertChangeable(task: Task): void {
  assertNotCancelled(task);
  const refusal = timingOf(task).refusal?.(task);
  if (refusal) throw new RouseError("conflict", refusal);
}

export function assertNotDeclared({ declared_name }: Task): void {
  if (declared_name === null) return;
  const where = `The task is declared in the config, as ${declared_name} under tasks.declared or in tasks.folder`;
  throw new RouseError("conflict", `${where}, so it is changed or removed only there. It can be paused.`);
}

/** Sets the next fire. If a run does this, that fire is the next link of its chain; otherwise it starts one. */
export async function scheduleNext(
  context: Context,
  tx: Tx,
  task: Task,
  change: Partial<Task> & Pick<Task, "next_fire_at">,
): Promise<void> {
  const { anchor_at, run_at, starts_at } = { ...task, ...change };
  await changeTask(tx, task, {
    ...change,
    // No success is expected before its start, the end of a snooze, or a one-off's time.
    silent_since: Math.max(tx.now, anchor_at, run_at ?? 0, starts_at ?? 0),
    revision: task.revision + 1,
    next_chain: JSON.stringify(await countScheduling(context, tx)),
  });
  if (task.status === "active" && isOver(task, tx.now)) await completeTask(context, tx, task);
  tx.signal("schedule");
  if (task.expect_success_within_seconds !== null) tx.signal("health");
}

export async function pauseTask(core: Core, tx: Tx, task: Task): Promise<void> {
  assertNotCancelled(task);
  if (task.status === "paused" || task.status === "disabled") return;
  if (task.status === "active") await changeTask(tx, task, { status: "paused" });
  await skipWaitingRuns(core, tx, task);
  await timingOf(task).onChange?.(core, tx, task);
}

export async function resumeTask(context: Context, tx: Tx, task: Task): Promise<void> {
  assertNotCancelled(task);
  if (task.status !== "paused" && task.status !== "disabled") return;
  const timing = timingOf(task);
  await changeTask(tx, task, { failed_at: null });
  await (timing.resume ?? resumeSchedule)(context, tx, task);
  await requireNoWayUp(context, tx, task);
  await timing.onChange?.(context, tx, task);
}

async function resumeSchedule(context: Context, tx: Tx, task: Task): Promise<void> {
  const timing = timingOf(task);
  if (task.declared_name === null) assertTimingAllowed(context, timing);
  // A task that was disabled for its zone must be mended first.
  parseZone(task.timezone);
  // Times that passed meanwhile are not made up, but a one-off has only the one.
  const ahead = task.next_fire_at !== null && task.next_fire_at > tx.now;
  const next = ahead ? task.next_fire_at : (timing.firstFire?.(task, tx.now) ?? null);
  await scheduleNext(context, tx, task, {
    status: "active",
    consecutive_failures: 0,
    disabled_reason: null,
    next_fire_at: next === null ? null : Math.max(next, tx.now),
    snoozed_until: ahead ? task.snoozed_until : null,
  });
}

/** `who` is named in the runs that this ends. */
export async function cancelTask(core: Core, tx: Tx, task: Task, who: string): Promise<void> {
  await skipHeldMatches(core, tx, task);
  await changeTask(tx, task, {
    status: "cancelled",
    next_fire_at: null,
    snoozed_until: null,
    disabled_reason: null,
    overdue_at: null,
    failed_at: null,
  });
  await endMendedFaults(core, tx, task);
  const ending = { status: "cancelled", error: `${who} cancelled its task.` } as const;
  await finishRuns(core, tx, task, await unfinishedRuns(tx, task.id), ending);
  await timingOf(task).onChange?.(core, tx, task);
}

/** With an event it is a rehearsal: the run is as a real fire's, whatever the filters say, and no decision is made. */
export async function runTask(context: Context, tx: Tx, task: Task, eventId?: string, isDry = false): Promise<Run> {
  assertChangeable(task);
  const newest = eventId === undefined ? undefined : await eventToRehearse(context, tx, task, eventId);
  const chain = await countScheduling(context, tx);
  await requireNoWayUp(context, tx, task);
  if (newest) await requireAdmitted(context, tx, task, newest.id);
  return fire(context, tx, task, {
    by: "manual",
    scheduledFor: tx.now,
    chain,
    isDry,
    events: newest && { newest, ids: [newest.id], unlisted: 0 },
  });
}

async function eventToRehearse(core: Core, tx: Tx, task: Task, id: string): Promise<RowOf<"events">> {
  if (!timingOf(task).hearsEvents) throw invalid("event_id", "This task does not fire on events. Leave event_id out.");
  // The lock keeps the sweep from purging it before its run exists.
  const event = await tx.db.selectFrom("events").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
  if (!event || !(await reaches(core, tx.db, event, task.owner_id))) throw notFound("event", id, "list_events");
  if (event.type !== task.on_type) {
    throw invalid("event_id", `The task listens to ${task.on_type}, and that event is ${event.type}.`);
  }
  if (event.owner_id !== null && event.owner_id !== task.owner_id) {
    throw invalid("event_id", "That event is about another user's task, so it cannot reach this one.");
  }
  return event;
}
