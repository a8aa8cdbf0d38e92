/** A problem lasts, and is about no single run. It is told once, and stays on the first page until it is cleared. */
import { prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { masked } from "./deliveries.ts";
import type { Notice } from "./notice.ts";

/** False if it is known already, so of several machines one tells it. With no owner, it is the admins'. */
export async function noteProblem(
  core: Core,
  tx: Tx,
  key: string,
  owner_id: string | null,
  notice: Notice,
): Promise<boolean> {
  const { type, heading, text, path } = masked(core, notice);
  const added = await tx.db
    .insertInto("problems")
    .values({ key, owner_id, type, heading, text, path, created_at: tx.now })
    .onConflict((conflict) => conflict.column("key").doNothing())
    .returning("key")
    .executeTakeFirst();
  return added !== undefined;
}

const deleteProblem = prepared((db, { key }: { key: string }) => db.deleteFrom("problems").where("key", "=", key));

/** If it comes back, it is told again. Where there is none, this costs one look-up and changes nothing. */
export async function clearProblem(tx: Tx, key: string): Promise<void> {
  await deleteProblem(tx.db, { key });
}
