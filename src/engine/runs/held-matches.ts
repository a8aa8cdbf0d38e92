/** Matches that a debounce, a snooze or jitter holds back, by subject. Their task must be locked. */

import type { SelectQueryBuilder } from "kysely";
import { SECOND } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import { delayOf } from "../tasks/bounds.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { type Fire, LISTED_EVENTS } from "./create.ts";
import type { Run } from "./runs.ts";

/** In debounces: events that never pause cannot put a fire off for longer. */
const LONGEST_HOLD = 10;

/** Opens or prolongs the subject's hold. False if nothing holds the match back. */
export async function holdMatch(tx: Tx, task: Task, subject: string): Promise<boolean> {
  const open = await tx.db
    .selectFrom("holds")
    .select("opened_at")
    .where("task_id", "=", task.id)
    .where("subject", "=", subject)
    .executeTakeFirst();
  const quiet = (task.debounce_seconds ?? 0) * SECOND;
  // A hold that outlived its debounce still takes the match, which must not overtake the older ones.
  if (!open && quiet === 0 && !task.jitter_seconds && task.snoozed_until === null) return false;
  const opened_at = open?.opened_at ?? tx.now;
  const due_at = task.snoozed_until ?? Math.min(tx.now + quiet, opened_at + LONGEST_HOLD * quiet) + delayOf(task);
  await tx.db
    .insertInto("holds")
    .values({ task_id: task.id, subject, opened_at, due_at })
    .onConflict((conflict) => conflict.columns(["task_id", "subject"]).doUpdateSet({ due_at }))
    .execute();
  await wakeForHolds(tx, task);
  return true;
}

/** Makes the earliest hold, or else its end, the task's next fire, so that the scheduler finds it as it finds any other. */
export async function wakeForHolds(tx: Tx, task: Task): Promise<void> {
  const first = await holdsOf(tx, task).select("due_at").limit(1).executeTakeFirst();
  const soonest = Math.min(task.snoozed_until ?? first?.due_at ?? Infinity, task.ends_at ?? Infinity);
  const next_fire_at = soonest === Infinity ? null : soonest;
  if (next_fire_at === task.next_fire_at) return;
  if (next_fire_at !== null && next_fire_at < (task.next_fire_at ?? Infinity)) tx.signal("schedule");
  await changeTask(tx, task, { next_fire_at });
}

export async function postponeHolds(tx: Tx, task: Task, until: number): Promise<void> {
  await tx.db.updateTable("holds").set({ due_at: until }).where("task_id", "=", task.id).execute();
}

/** Ends the holds that are due, or all of them, each in the run that `runFor` gives. */
export async function releaseHolds(
  tx: Tx,
  task: Task,
  which: "all" | { due: number },
  runFor: (cause: Fire) => Promise<Run>,
): Promise<void> {
  const all = holdsOf(tx, task).select(["subject", "due_at"]);
  const holds = await (which === "all" ? all : all.where("due_at", "<=", tx.now).limit(which.due)).execute();
  for (const { subject, due_at } of holds) {
    const held = await tx.db
      .selectFrom("decisions")
      .select((eb) => ["event_id", eb.fn.countAll<number>().over().as("count")])
      .where("task_id", "=", task.id)
      .where("held_subject", "=", subject)
      .orderBy("seq", "desc")
      .limit(LISTED_EVENTS)
      .execute();
    const ids = held.map(({ event_id }) => event_id).reverse();
    const unlisted = (held[0]?.count ?? 0) - ids.length;
    const newest = await tx.db
      .selectFrom("events")
      .selectAll()
      .where("id", "=", String(ids.at(-1)))
      .executeTakeFirstOrThrow();
    const run = await runFor(eventFire(task, { newest, ids, unlisted }, Math.min(due_at, tx.now)));
    await tx.db
      .updateTable("decisions")
      .set({ run_id: run.id, held_subject: null, reason: whatCameOf(run) })
      .where("task_id", "=", task.id)
      .where("held_subject", "=", subject)
      .execute();
    await tx.db.deleteFrom("holds").where("task_id", "=", task.id).where("subject", "=", subject).execute();
  }
  await wakeForHolds(tx, task);
}

function holdsOf(tx: Tx, task: Task): SelectQueryBuilder<Tables, "holds", object> {
  return tx.db.selectFrom("holds").where("task_id", "=", task.id).orderBy("due_at").orderBy("opened_at");
}

/** The fire continues the event's chain, and that of any run which set the task up. */
export function eventFire(task: Task, events: Required<Fire>["events"], scheduledFor: number): Fire {
  const causes: string[] = JSON.parse(events.newest.chain);
  const makers: string[] = JSON.parse(task.next_chain ?? task.chain);
  const chain = [...makers.filter((id) => !causes.includes(id)), ...causes];
  return { by: "event", scheduledFor, chain, events };
}

/** The reason in the decision on a match. */
export function whatCameOf({ skip_reason }: Run): string {
  return skip_reason ? `It matched, but its run was skipped (${skip_reason}).` : "It matched, and has a run.";
}
