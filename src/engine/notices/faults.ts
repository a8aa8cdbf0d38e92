/**
 * A fault is something that one task needs and lacks. An owner's faults with one cause are one problem, which is told
 * once and ends with the last of them.
 */
import { type SelectQueryBuilder, sql } from "kysely";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf, Tables } from "../../store/tables.ts";

export type Fault = Pick<RowOf<"faults">, "kind" | "name">;
export type TaskFault = Omit<RowOf<"faults">, "created_at">;

/** Well within what either database lets one statement carry. */
const ROWS_AT_ONCE = 500;

function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let from = 0; from < items.length; from += ROWS_AT_ONCE) yield items.slice(from, from + ROWS_AT_ONCE);
}

export function faultOf(task: { id: string; owner_id: string }, { kind, name }: Fault): TaskFault {
  return { task_id: task.id, kind, name, problem: `${task.owner_id}:${kind}:${name}` };
}

export async function addFaults({ db, now }: Tx, faults: readonly TaskFault[]): Promise<void> {
  for (const some of batches(faults)) {
    await db
      .insertInto("faults")
      .values(some.map((fault) => ({ ...fault, created_at: now })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function endFaults(tx: Tx, faults: readonly TaskFault[]): Promise<void> {
  for (const problem of new Set(faults.map((fault) => fault.problem))) {
    const tasks = faults.flatMap((fault) => (fault.problem === problem ? fault.task_id : []));
    for (const some of batches(tasks)) {
      await tx.db.deleteFrom("faults").where("problem", "=", problem).where("task_id", "in", some).execute();
    }
  }
  if (faults.length > 0) await clearEndedProblems(tx);
}

/** Owners' problems that have no fault left. */
export function endedProblems(db: Db): SelectQueryBuilder<Tables, "problems", { key: string }> {
  const faults = db.selectFrom("faults").select("problem").where("problem", "=", sql.ref<string>("problems.key"));
  return db
    .selectFrom("problems")
    .select("key")
    .where("owner_id", "is not", null)
    .where(({ not, exists }) => not(exists(faults)));
}

export async function clearEndedProblems({ db }: Tx): Promise<void> {
  await db.deleteFrom("problems").where("key", "in", endedProblems(db)).execute();
}
