/** Putting off a task's next fire, and undoing that. */
import { SECOND } from "../../base/clock.ts";
import { invalid, RouseError } from "../../base/errors.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import type { Tx } from "../../store/store.ts";
import type { Context } from "../core/operation.ts";
import { postponeHolds, wakeForHolds } from "../runs/held-matches.ts";
import { delayOf } from "../tasks/bounds.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { nextFires, timingOf } from "../tasks/timings/index.ts";
import { assertChangeable, scheduleNext } from "./lifecycle.ts";
import { requireNoWayUp } from "./no-way-up.ts";

export async function snoozeTask(context: Context, tx: Tx, task: Task, until: number): Promise<void> {
  assertChangeable(task);
  const timing = timingOf(task);
  if (task.status !== "active") {
    const revive = timing.repeats ? "Raise its ends_at or max_runs" : "Give it a new run_at";
    const advice = task.status === "completed" ? revive : "Resume it first";
    throw new RouseError("conflict", `The task is ${task.status}, so it has no next fire to put off. ${advice}.`);
  }
  const words = (time: number): string => wordsInZone(time, task.timezone);
  const [next = until] = nextFires(task, 1);
  if (until < next) {
    throw invalid("until", `A snooze only delays, and ${words(until)} is before the next fire, on ${words(next)}.`);
  }
  if (task.ends_at !== null && until > task.ends_at) {
    throw invalid("until", `The task ends on ${words(task.ends_at)}, before that. Change ends_at, or pause it.`);
  }
  const { anchor_at, run_at } = task;
  await scheduleNext(context, tx, task, {
    next_fire_at: until,
    anchor_at: until,
    snoozed_until: until,
    ...(task.snoozed_until === null && { before_snooze: JSON.stringify({ anchor_at, run_at }) }),
    ...timing.snoozed?.(until),
  });
  if (timing.hearsEvents) await postponeHolds(tx, task, until);
  await requireNoWayUp(context, tx, task);
}

/** Cron times that the snooze passed over are not made up, but a one-off has only the one. */
export async function unsnoozeTask(context: Context, tx: Tx, task: Task): Promise<void> {
  assertChangeable(task);
  if (task.snoozed_until === null) return;
  const timing = timingOf(task);
  await changeTask(tx, task, { anchor_at: tx.now, ...JSON.parse(task.before_snooze ?? "{}"), snoozed_until: null });
  const next = timing.firstFire?.(task, Math.max(tx.now - delayOf(task), task.anchor_at)) ?? null;
  if (timing.hearsEvents) await postponeHolds(tx, task, tx.now + (task.debounce_seconds ?? 0) * SECOND);
  await scheduleNext(context, tx, task, { next_fire_at: next === null ? null : Math.max(next, tx.now) });
  if (timing.hearsEvents) await wakeForHolds(tx, task);
  await requireNoWayUp(context, tx, task);
}
