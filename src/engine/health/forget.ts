/** A trouble that no later run or setting can end must not stay on the first page for ever. */
import { sql } from "kysely";
import { DAY } from "../../base/clock.ts";
import type { Core } from "../core/core.ts";
import { clearEndedProblems, endedProblems } from "../notices/faults.ts";
import { NEVER } from "../tasks/task.ts";

const WEEK = 7 * DAY;

export async function forgetOldTroubles({ store, clock }: Core): Promise<void> {
  const before = (age: number): number => clock.now() - age;
  const faults = sql<boolean>`(kind = 'declared' and created_at < ${before(DAY)})
    or (created_at < ${before(WEEK)} and (kind = 'default'
      or (select status from tasks where id = faults.task_id) = 'completed'))`;
  const oneOffs = sql<boolean>`status = 'completed' and id in (
    select id from tasks where failed_at < ${before(WEEK)}
    union all select id from tasks where overdue_at < ${before(WEEK)})`;
  const { db } = store;

  for (const { id } of await db.selectFrom("tasks").select("id").where(oneOffs).limit(100).execute()) {
    const change = { failed_at: null, overdue_at: null, silent_since: NEVER };
    await store.write(({ db }) => db.updateTable("tasks").set(change).where("id", "=", id).where(oneOffs).execute());
  }
  // Two machines that end a problem's last two faults at once each still see the other's.
  const ended = db.selectFrom("faults").select("problem as key").where(faults).unionAll(endedProblems(db));
  if (!(await ended.limit(1).executeTakeFirst())) return;
  await store.write(async (tx) => {
    await tx.db.deleteFrom("faults").where(faults).execute();
    await clearEndedProblems(tx);
  });
}
