/** An event is pending until each task that heard it has decided. */
import type { Tx } from "../../store/store.ts";

export async function endPending({ db }: Tx, eventId: string): Promise<void> {
  // Of two that end the last decisions at once, the lock lets one see both.
  const event = await db.selectFrom("events").select("seq").where("id", "=", eventId).forUpdate().executeTakeFirst();
  if (!event) return;
  const undecided = db.selectFrom("undecided").select("task_id").where("event_seq", "=", event.seq);
  await db
    .updateTable("events")
    .set({ pending: 0 })
    .where("seq", "=", event.seq)
    .where(({ not, exists }) => not(exists(undecided)))
    .execute();
}
