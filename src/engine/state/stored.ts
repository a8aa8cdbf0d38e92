/** A task's state in the database. A run's changes are kept apart from it, until the run's ending says what they are worth. */
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { applied, type Changes, type Files, fits, fromJson, stillCurrent, toJson } from "./files.ts";

type Run = RowOf<"runs">;

/** The state as a run sees it, or as it is saved if there is no run. */
export async function stateOf(
  db: Db,
  taskId: string,
  runId: string | null,
): Promise<{ files: Files; changes: Changes }> {
  const task = await db.selectFrom("task_states").select("files").where("task_id", "=", taskId).executeTakeFirst();
  const run = await db.selectFrom("run_states").selectAll().where("run_id", "=", runId).executeTakeFirst();
  const saved = fromJson<Files>(task?.files);
  const inherited = stillCurrent(fromJson<Changes>(run?.for_retry), saved);
  const changes = fromJson<Changes>(run?.changes);
  return { files: applied(saved, new Map([...inherited, ...changes])), changes };
}

/** The turn must be locked. */
export async function saveChanges(
  { db }: Tx,
  turn: { id: string; run_id: string },
  changes: Changes,
  { forRetry }: { forRetry: boolean },
): Promise<void> {
  const json = toJson(changes);
  const row = { changes: json, ...(forRetry && { for_retry: json }) };
  await db
    .insertInto("run_states")
    .values({ run_id: turn.run_id, for_retry: "[]", ...row })
    .onConflict((conflict) => conflict.column("run_id").doUpdateSet(row))
    .execute();
  await db.updateTable("turns").set({ changed_state: 1 }).where("id", "=", turn.id).execute();
}

/** For a retry that takes over the output of a precheck. */
export async function inheritChanges({ db }: Tx, failedId: string, run_id: string): Promise<void> {
  const row = await db.selectFrom("run_states").select("for_retry").where("run_id", "=", failedId).executeTakeFirst();
  if (!row) return;
  await db
    .insertInto("run_states")
    .values({ run_id, changes: "[]", ...row })
    .execute();
}

/** For a run of a locked task that has just ended. One that has changed nothing costs no statement. */
export async function settleState(core: Core, { db }: Tx, run: Run, turn?: RowOf<"turns">): Promise<void> {
  if (!turn?.changed_state && run.retry_of === null) return;
  const own = db.selectFrom("run_states").select("run_id").where("run_id", "=", run.id);
  if (!(await own.executeTakeFirst())) return;
  if (run.status === "failed" && run.precheck_output !== null) {
    await db.updateTable("run_states").set({ changes: "[]" }).where("run_id", "=", run.id).execute();
    return;
  }
  if (!run.dry_run && (run.status === "succeeded" || run.skip_reason === "precheck")) await saveState(core, db, run);
  await db.deleteFrom("run_states").where("run_id", "=", run.id).execute();
}

async function saveState({ log }: Core, db: Db, { id: run_id, task_id }: Run): Promise<void> {
  const { files } = await stateOf(db, task_id, run_id);
  if (!fits(files)) {
    log.warn({ run_id, task_id }, "a run's state is not saved: with what other runs saved meanwhile, it is too large");
    return;
  }
  const row = { files: toJson(files) };
  await db
    .insertInto("task_states")
    .values({ task_id, ...row })
    .onConflict((conflict) => conflict.column("task_id").doUpdateSet(row))
    .execute();
}
