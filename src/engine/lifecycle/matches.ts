/** Accounts for the events that a task heard: each gets a decision, and each match a run. The task must be locked. */

import { messageOf } from "../../base/errors.ts";
import { decide, LIGHT, type Verdict, weightOf } from "../../match/trigger.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { happeningOf } from "../events/happening.ts";
import type { Fire } from "../runs/create.ts";
import { disableTask } from "../runs/finish.ts";
import { fire } from "../runs/fire.ts";
import { eventFire, holdMatch, releaseHolds, whatCameOf } from "../runs/held-matches.ts";
import type { Run } from "../runs/runs.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { listenerOf } from "../tasks/trigger.ts";

type Event = RowOf<"events">;
type Decision = Pick<RowOf<"decisions">, "fired" | "reason"> & Partial<Omit<RowOf<"decisions">, "seq">>;

const BATCH = 50;

/**
 * Decides the task's oldest undecided events, in the ledger's order, and says what is left. It stops at one that takes
 * long to decide, unless that is the first and `heavy` is set.
 */
export async function decideEvents(
  core: Core,
  tx: Tx,
  task: Task,
  { heavy }: { heavy: boolean },
): Promise<"none" | "more" | "heavy"> {
  const events = await tx.db
    .selectFrom("undecided")
    .innerJoin("events", "events.seq", "undecided.event_seq")
    .selectAll("events")
    .where("task_id", "=", task.id)
    .orderBy("event_seq")
    .limit(BATCH)
    .execute();
  let weight = 0;
  for (const [index, event] of events.entries()) {
    weight += weightOn(task, event);
    if (weight > LIGHT && index > 0) return "more";
    if (weight > LIGHT && !heavy) return "heavy";
    const decision = await decideEvent(core, tx, task, event);
    await tx.db
      .insertInto("decisions")
      .values({ event_id: event.id, task_id: task.id, owner_id: task.owner_id, ...decision })
      .execute();
    await tx.db.deleteFrom("undecided").where("task_id", "=", task.id).where("event_seq", "=", event.seq).execute();
  }
  return events.length === BATCH ? "more" : "none";
}

function weightOn(task: Task, event: Event): number {
  try {
    return weightOf(listenerOf(task).when, event.payload.length);
  } catch {
    // `decideEvent` deals with a task that cannot be read.
    return 0;
  }
}

async function decideEvent(core: Core, tx: Tx, task: Task, event: Event): Promise<Decision> {
  const happening = happeningOf(event);
  let verdict: Verdict;
  try {
    verdict = decide(core.catalog, listenerOf(task), happening, core.config.tasks.max_chain_depth);
  } catch (error) {
    const reason = `The stored task cannot be read: ${messageOf(error)}`;
    if (task.status === "active") await disableTask(core, tx, task, reason);
    return { fired: 0, stage: "paused", reason };
  }
  if (verdict.outcome !== "match") return { fired: 0, stage: verdict.stage, reason: verdict.reason };
  if (await holdMatch(tx, task, event.subject)) {
    const reason = `It matched, and waits for the ${task.snoozed_until === null ? "debounce" : "snooze"} to end.`;
    return { fired: 1, reason, held_subject: event.subject };
  }
  const events = { newest: event, ids: [event.id], unlisted: 0 };
  const run = await fireMatch(core, tx, task, eventFire(task, events, event.created_at));
  return { fired: 1, reason: whatCameOf(run), run_id: run.id };
}

/** For an event task whose next fire has come. Holds beyond one batch leave it due. */
export async function fireHeldMatches(core: Core, tx: Tx, task: Task): Promise<void> {
  if (task.snoozed_until !== null) await changeTask(tx, task, { snoozed_until: null });
  await releaseHolds(tx, task, { due: BATCH }, (cause) => fireMatch(core, tx, task, cause));
}

async function fireMatch(core: Core, tx: Tx, task: Task, cause: Fire): Promise<Run> {
  if (task.next_chain !== null) await changeTask(tx, task, { next_chain: null });
  return fire(core, tx, task, cause);
}
