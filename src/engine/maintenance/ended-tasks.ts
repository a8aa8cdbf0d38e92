/** Removes undeclared tasks that ended longer ago than runs are kept, once their runs are gone. */

import { type SelectQueryBuilder, sql } from "kysely";
import { DAY } from "../../base/clock.ts";
import { hasCode } from "../../base/errors.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { removeTask } from "../deleting/remove.ts";
import { withTask } from "../lifecycle/lifecycle.ts";

const ENDED = sql<boolean>`status in ('cancelled', 'completed')`;

function expired(db: Db, before: number): SelectQueryBuilder<Tables, "tasks", { id: string; owner_id: string }> {
  return db
    .selectFrom("tasks")
    .select(["id", "owner_id"])
    .where(ENDED)
    .where("ended_at", "<", before)
    .where("declared_name", "is", null)
    .where("series_job", "is", null)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("runs").select("seq").whereRef("task_id", "=", "tasks.id"))),
    );
}

export async function purgeEndedTasks(core: Core, limit: number): Promise<number> {
  const { store, policy, clock } = core;
  if (policy.run_history_retention_days <= 0) return 0;
  // Format 1 did not keep the time, so those count from now.
  const undated = await store.db
    .selectFrom("tasks")
    .select("id")
    .where(ENDED)
    .where("ended_at", "is", null)
    .limit(limit)
    .execute();
  if (undated.length > 0) {
    const ids = undated.map(({ id }) => id);
    // Hidden from the indexes, or SQLite would look for these few among all that have ended.
    const stillEnded = sql<boolean>`status || '' in ('cancelled', 'completed')`;
    await store.write(({ db, now }) =>
      db.updateTable("tasks").set({ ended_at: now }).where("id", "in", ids).where(stillEnded).execute(),
    );
  }
  const before = Math.floor(clock.now() - policy.run_history_retention_days * DAY);
  const old = await expired(store.db, before).limit(limit).execute();
  for (const { id, owner_id } of old) {
    await withTask(core, owner_id, id, async (tx) => {
      if (await expired(tx.db, before).where("id", "=", id).executeTakeFirst()) await removeTask(tx, id);
      // Another machine's sweep got there first.
    }).catch((error: unknown) => (hasCode(error, "not_found") ? undefined : Promise.reject(error)));
  }
  return Math.max(undated.length, old.length);
}
