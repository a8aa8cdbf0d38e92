/** Accounts for a task's due times: each gets a run, or is counted in a skipped one. */
import { MINUTE } from "../../base/clock.ts";
import { messageOf } from "../../base/errors.ts";
import { parseZone } from "../../schedule/zones.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { completeTask, disableTask } from "../runs/finish.ts";
import { fire } from "../runs/fire.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { fireHeldMatches } from "./matches.ts";

/** With `missed: skip`, a fire may be this late and still run. */
const GRACE = MINUTE;

interface Due {
  newest: number;
  olderCount: number;
  next: number | null;
  chain: string[];
}

/** Does nothing unless the task, which must be locked, is due. The schedule advances with the fire, or neither does. */
export async function fireIfDue(core: Core, tx: Tx, task: Task): Promise<void> {
  const first = task.next_fire_at;
  if (task.status !== "active" || first === null || first > tx.now) return;
  if (timingOf(task).hearsEvents) return fireHeldMatches(core, tx, task);
  let due: Due;
  try {
    due = readDue(task, first, tx.now);
  } catch (error) {
    return disableTask(core, tx, task, `The stored task cannot be read: ${messageOf(error)}`);
  }
  const { newest, olderCount, next, chain } = due;
  const status = next === null ? "completed" : "active";
  await changeTask(tx, task, { next_fire_at: next, next_chain: null, snoozed_until: null, status });
  if (next === null && timingOf(task).repeats) await completeTask(core, tx, task);
  if (olderCount > 0)
    await fire(core, tx, task, { by: "schedule", scheduledFor: first, chain, missedCount: olderCount });
  const tooLate = task.missed === "skip" && tx.now - newest > GRACE;
  await fire(core, tx, task, { by: "schedule", scheduledFor: newest, chain, missedCount: tooLate ? 1 : undefined });
}

function readDue(task: Task, first: number, now: number): Due {
  const chain: string[] = [...JSON.parse(task.next_chain ?? task.chain)];
  // Every run is told the time in this zone.
  parseZone(task.timezone);
  return { newest: first, olderCount: 0, next: null, ...timingOf(task).due?.(task, first, now), chain };
}
