/** Puts something on its owner's live stream. */
import { inserter } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

const insertEntry = inserter("feed");

export async function announce(tx: Tx, ownerId: string, kind: RowOf<"feed">["kind"], id: string): Promise<void> {
  await insertEntry(tx.db, { owner_id: ownerId, kind, ref_id: id, created_at: tx.now });
  tx.signal("feed", ownerId);
}
