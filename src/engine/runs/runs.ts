/** Finding and locking runs. Locks always go task, run, turn, and no transaction waits for a second task. */

import { sql } from "kysely";
import { notFound } from "../../base/errors.ts";
import type { Config } from "../../config/config.ts";
import type { Flag } from "../../store/columns.ts";
import { type ById, prepared, updater } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { Task } from "../tasks/task.ts";
import { beforeStart, type State } from "../turns/state.ts";
import { effectiveBudget } from "../usage/budget.ts";

export type Run = RowOf<"runs">;

export async function ownRun(db: Db, ownerId: string, id: string): Promise<Run> {
  const run = await db.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
  if (run?.owner_id !== ownerId) throw notFound("run", id, "list_task_runs");
  return run;
}

const lockTaskOfRun = prepared((db, { id }: ById) =>
  db
    .selectFrom("tasks")
    .selectAll()
    .where("id", "=", (eb) => eb.selectFrom("runs").select("task_id").where("runs.id", "=", id))
    .forUpdate(),
);
const selectRun = prepared((db, { id }: ById) => db.selectFrom("runs").selectAll().where("id", "=", id));

/** Locks a run and, first, its task. Returns nothing if the run has finished. */
export async function lockUnfinishedRun(tx: Tx, id: string): Promise<{ task: Task; run: Run } | undefined> {
  // Every change to a run is made under its task's lock, which therefore serves for both. They are made in this order.
  const [[task], [run]] = await Promise.all([lockTaskOfRun(tx.db, { id }), selectRun(tx.db, { id })]);
  return task && run?.finished_at === null ? { task, run } : undefined;
}

const selectUnfinished = prepared((db, { id }: ById) =>
  db.selectFrom("runs").selectAll().where("task_id", "=", id).where("finished_at", "is", null).orderBy("seq"),
);
const selectOfSubject = prepared((db, { id, subject }: ById & { subject: string | null }) =>
  db
    .selectFrom("runs")
    .selectAll()
    .where("task_id", "=", id)
    .where("subject", "is not distinct from", subject)
    .where("dry_run", "=", sql.lit(0))
    .where("finished_at", "is", null)
    .orderBy("seq"),
);

/** Oldest first. */
export function unfinishedRuns(tx: Tx, taskId: string): Promise<Run[]> {
  return selectUnfinished(tx.db, { id: taskId });
}

/** The unfinished runs that a fire of this subject overlaps with, oldest first. */
export function runsOfSubject(tx: Tx, taskId: string, subject: string | null): Promise<Run[]> {
  return selectOfSubject(tx.db, { id: taskId, subject });
}

const updateRun = updater("runs");

/** It also changes the row in hand, so that later steps of the transaction see what earlier ones did. */
export async function changeRun(tx: Tx, run: Run, change: Partial<Omit<Run, "seq" | "id">>): Promise<void> {
  await updateRun(tx.db, { ...change, id: run.id });
  Object.assign(run, change);
}

/** For a run that has not started. */
export async function queueRun({ queue }: Core, tx: Tx, run: Run, at?: number): Promise<void> {
  const { id, owner_id, task_id, trial_id } = run;
  await queue.send(tx, trial_id ? "trials" : "runs", id, at, { owner_id, task_id });
}

/** Until a run starts. From then on its turn has the state. */
export function stateOf({ blocked }: Run): State {
  return beforeStart(blocked ? "blocked" : "queued");
}

/** What a run of this task would get, if it started now. */
export function settingsOf(config: Config, task: Task, outside: Flag): Pick<Run, "model" | "token_budget"> {
  return {
    model: task.model ?? config.model,
    token_budget: effectiveBudget(config.tasks, task.token_budget, outside === 1),
  };
}
