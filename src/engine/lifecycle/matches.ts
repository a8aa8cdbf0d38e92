/** Accounts for the events that a task heard: each gets a decision, and each match a run. The task must be locked. */

import type { SelectQueryBuilder } from "kysely";
import { messageOf } from "../../base/errors.ts";
import { decide, LIGHT, type Verdict, weightOf } from "../../match/trigger.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf, Tables } from "../../store/tables.ts";
import { admitsOnlyWriters } from "../access/outsiders.ts";
import type { Core } from "../core/core.ts";
import { reaches } from "../events/audience.ts";
import { isForgeType } from "../events/forge-event.ts";
import { happeningOf } from "../events/happening.ts";
import type { Fire } from "../runs/create.ts";
import { completeTask, disableTask } from "../runs/finish.ts";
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
 * long to decide, unless that is the first and `heavy` is set. A match that needs a forge's answer is left to `decideMatch`.
 */
export async function decideEvents(
  core: Core,
  tx: Tx,
  task: Task,
  { heavy }: { heavy: boolean },
): Promise<"none" | "more" | "heavy"> {
  const events = await undecided(tx.db, task.id).where("matched", "=", 0).selectAll("events").limit(BATCH).execute();
  let weight = 0;
  for (const [index, event] of events.entries()) {
    weight += weightOn(task, event);
    if (weight > LIGHT && index > 0) return "more";
    if (weight > LIGHT && !heavy) return "heavy";
    const decision = await decideEvent(core, tx, task, event);
    if (decision) await record(tx, task, event, decision);
  }
  return events.length === BATCH ? "more" : "none";
}

type Undecided = SelectQueryBuilder<Tables, "undecided" | "events", object>;

function undecided(db: Db, taskId: string): Undecided {
  return db
    .selectFrom("undecided")
    .innerJoin("events", "events.seq", "undecided.event_seq")
    .where("task_id", "=", taskId)
    .orderBy("event_seq");
}

/** Those that wait for the stage `actor`, oldest first. */
export function waitingMatches(db: Db, taskId: string): Undecided {
  return undecided(db, taskId).where("matched", "=", 1);
}

async function record({ db }: Tx, task: Task, event: Event, decision: Decision): Promise<void> {
  await db
    .insertInto("decisions")
    .values({ event_id: event.id, task_id: task.id, owner_id: task.owner_id, ...decision })
    .execute();
  await db.deleteFrom("undecided").where("task_id", "=", task.id).where("event_seq", "=", event.seq).execute();
}

function weightOn(task: Task, event: Event): number {
  try {
    return weightOf(listenerOf(task).when, event.payload.length);
  } catch {
    // `decideEvent` deals with a task that cannot be read.
    return 0;
  }
}

async function decideEvent(core: Core, tx: Tx, task: Task, event: Event): Promise<Decision | undefined> {
  if (!(await reaches(core, tx.db, event, task.owner_id))) {
    return { fired: 0, stage: "scope", reason: `The task's owner was not in webhooks.${event.source}.users.` };
  }
  const happening = happeningOf(event);
  let verdict: Verdict;
  try {
    verdict = decide(core.catalog, listenerOf(task, event.created_at), happening, core.config.tasks.max_chain_depth);
  } catch (error) {
    const reason = `The stored task cannot be read: ${messageOf(error)}`;
    if (task.status === "active") await disableTask(core, tx, task, reason);
    return { fired: 0, stage: "paused", reason };
  }
  if (verdict.outcome !== "match") return { fired: 0, stage: verdict.stage, reason: verdict.reason };
  return (await leaveForForge(core, tx, task, event)) ? undefined : accept(core, tx, task, event);
}

/** A match that needs no answer itself still waits behind one that does, which it must not overtake. */
async function leaveForForge(core: Core, tx: Tx, task: Task, event: Event): Promise<boolean> {
  if (!isForgeType(event.type)) return false;
  const earlier = await waitingMatches(tx.db, task.id).select("event_seq").limit(1).executeTakeFirst();
  if (!earlier && !admitsOnlyWriters(core.config, task)) return false;
  const row = tx.db.updateTable("undecided").where("task_id", "=", task.id).where("event_seq", "=", event.seq);
  await row.set({ matched: 1 }).execute();
  if (!earlier) await core.queue.send(tx, "actors", task.id);
  return true;
}

/** Ends the wait of the task's oldest match. Like a held one, it has passed the filters as they were when it came. */
export async function decideMatch(core: Core, tx: Tx, task: Task, event: Event, refusal?: string): Promise<void> {
  const stop = (stage: string, reason: string): Promise<void> => record(tx, task, event, { fired: 0, stage, reason });
  if (task.on_type !== event.type)
    return stop("event_type", "The event fitted, but the task now listens to another type.");
  if (task.status !== "active") return stop("paused", "The event fitted, but the task is no longer active.");
  return refusal ? stop("actor", refusal) : record(tx, task, event, await accept(core, tx, task, event));
}

async function accept(core: Core, tx: Tx, task: Task, event: Event): Promise<Decision> {
  if (await holdMatch(tx, task, event.subject)) {
    const delay = task.jitter_seconds && !task.debounce_seconds ? "jitter" : "debounce";
    const reason = `It matched, and waits for the ${task.snoozed_until === null ? delay : "snooze"} to end.`;
    return { fired: 1, reason, held_subject: event.subject };
  }
  const events = { newest: event, ids: [event.id], unlisted: 0 };
  const run = await fireMatch(core, tx, task, eventFire(task, events, event.created_at));
  return { fired: 1, reason: whatCameOf(run), run_id: run.id };
}

/** For an event task whose next fire has come. Holds beyond one batch leave it due. */
export async function fireHeldMatches(core: Core, tx: Tx, task: Task): Promise<void> {
  if (task.snoozed_until !== null) await changeTask(tx, task, { snoozed_until: null });
  const ends = task.ends_at !== null && task.ends_at <= tx.now;
  // What it heard before its end still fires, and waits no longer.
  while (ends && (await decideEvents(core, tx, task, { heavy: true })) !== "none");
  await releaseHolds(tx, task, ends ? "all" : { due: BATCH }, (cause) => fireMatch(core, tx, task, cause));
  if (ends && task.status === "active") await completeTask(core, tx, task);
}

async function fireMatch(core: Core, tx: Tx, task: Task, cause: Fire): Promise<Run> {
  if (task.next_chain !== null) await changeTask(tx, task, { next_chain: null });
  return fire(core, tx, task, cause);
}
