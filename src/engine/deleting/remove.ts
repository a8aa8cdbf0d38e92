/** Removes rows for good. What was spent stays in the totals of its day, task and model. */
import type { Db, Tx } from "../../store/store.ts";
import { endPending } from "../events/pending.ts";
import { clearEndedProblems } from "../notices/faults.ts";

/** Whatever else hangs on a conversation or a run goes by its foreign key. */
export async function removeWork({ db }: Tx, conversations: (string | null)[], runs: (string | null)[]): Promise<void> {
  const spent = db.updateTable("usage").set({ run_id: null, turn_id: null });
  const turns = db.selectFrom("turns").select("id").where("conversation_id", "in", conversations);
  await spent.where("run_id", "in", runs).execute();
  await spent.where("turn_id", "in", turns).execute();
  await db.deleteFrom("conversations").where("id", "in", conversations).execute();
  const trials = await db
    .selectFrom("runs")
    .select("trial_id")
    .where("trial_id", "is not", null)
    .where((eb) => eb("id", "in", runs).or("replay_of", "in", runs))
    .execute();
  await db.deleteFrom("runs").where("id", "in", runs).execute();
  for (const id of new Set(trials.map(({ trial_id }) => trial_id))) await removeIfEmpty(db, id);
}

/** A trial goes with its last pair of runs. Replays that outlive it are plain dry runs. */
async function removeIfEmpty(db: Db, trialId: string | null): Promise<void> {
  const pair = await db
    .selectFrom("runs")
    .leftJoin("runs as original", "original.id", "runs.replay_of")
    .select("runs.id")
    .where("runs.trial_id", "=", trialId)
    .where((eb) => eb("original.id", "is not", null).or("runs.finished_at", "is", null))
    .executeTakeFirst();
  if (pair) return;
  await db.updateTable("runs").set({ trial_id: null }).where("trial_id", "=", trialId).execute();
  await db.deleteFrom("trials").where("id", "=", trialId).execute();
}

/** For a locked task that has no runs. */
export async function removeTask(tx: Tx, id: string): Promise<void> {
  const { db } = tx;
  await db.deleteFrom("cards").where("task_id", "=", id).where("run_id", "is", null).execute();
  for (const table of ["grants", "faults", "branches", "holds", "decisions"] as const) {
    await db.deleteFrom(table).where("task_id", "=", id).execute();
  }
  // Its matches that wait for a forge's answer would keep their events pending for ever.
  const undecided = await db.deleteFrom("undecided").where("task_id", "=", id).returning("event_seq").execute();
  for (const seq of undecided.map(({ event_seq }) => event_seq).sort((one, other) => one - other)) {
    const event = await db.selectFrom("events").select("id").where("seq", "=", seq).executeTakeFirst();
    if (event) await endPending(tx, event.id);
  }
  await db.deleteFrom("tasks").where("id", "=", id).execute();
  await clearEndedProblems(tx);
}
