/**
 * The handler of the actors queue, whose job is a task with matches that wait for the stage `actor`. The forge is asked
 * outside any write, and in a queue of its own, so a slow one holds up only the tasks that need its answer.
 */
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { admitsOnlyWriters, LookUps, type Refusal } from "../access/outsiders.ts";
import type { Core } from "../core/core.ts";
import { type ForgeEvent, forgeEventOf } from "../events/forge-event.ts";
import { endPending } from "../events/pending.ts";
import { fireIfDue } from "../lifecycle/due.ts";
import { decideMatch, waitingMatches } from "../lifecycle/matches.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";
import { lockTaskRow } from "../tasks/task.ts";

/** A task has one job at a time, and the job mostly waits. */
const SLOTS = 200;
const BATCH = 50;

export function workActors(core: Core, stopping: AbortSignal): void {
  core.queue.work("actors", SLOTS, async ({ subject }) => {
    while (await admitSome(core, subject, stopping));
  });
}

/** Says whether any are left. If none is, the task's next match sends a new job. */
async function admitSome(core: Core, taskId: string, stopping: AbortSignal): Promise<boolean> {
  const { db } = core.store;
  // Only events that have arrived already share an answer, so none is decided on one that is older than itself.
  const events = await waitingMatches(db, taskId).selectAll("events").limit(BATCH).execute();
  const lookUps = new LookUps(core, stopping);
  for (const event of events) {
    const task = await db.selectFrom("tasks").selectAll().where("id", "=", taskId).executeTakeFirstOrThrow();
    const where = admitsOnlyWriters(core.config, task) ? forgeEventOf(core.config, event) : undefined;
    const refusal = where && (await lookUps.refusalOf(where));
    const next = await core.store.write((tx) => decideFirst(core, tx, taskId, event, where, refusal));
    if (next !== "on") return next === "again";
  }
  return events.length > 0;
}

/** `where` is set if the forge was asked. */
async function decideFirst(
  core: Core,
  tx: Tx,
  taskId: string,
  event: RowOf<"events">,
  where: ForgeEvent | undefined,
  refusal: Refusal | undefined,
): Promise<"on" | "again" | "done"> {
  const task = await lockTaskRow(tx, taskId);
  const [first, second] = await waitingMatches(tx.db, taskId).select("events.id").limit(2).execute();
  if (!task || !first) return "done";
  // The job may have been handed out twice, or the task changed meanwhile.
  if (first.id !== event.id || admitsOnlyWriters(core.config, task) !== (where !== undefined)) return "again";
  await fireIfDue(core, tx, task);
  await decideMatch(core, tx, task, event, refusal?.reason);
  await endPending(tx, event.id);
  if (where?.actor) await reportLookUp(core, tx, where, refusal?.failure);
  return second ? "on" : "done";
}

/** With a token that has expired, every event would else be stopped, and only the ledger would say so. */
async function reportLookUp(core: Core, tx: Tx, { repo }: ForgeEvent, failure: string | undefined): Promise<void> {
  const [forge] = repo.split("/");
  const key = `actors:${forge}`;
  if (failure === undefined) return clearProblem(tx, key);
  await tellAdmins(core, tx, {
    key,
    heading: `Events from ${forge} are being stopped`,
    text: `Who can write to ${repo} could not be looked up. ${failure}\n\n"rouse event list" shows them, and "rouse task run TASK --event-id ID" runs a task on one.`,
  });
}
