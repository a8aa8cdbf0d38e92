/** The summary that is sent in place of a long conversation's start. Each takes in, and replaces, the one before. */
import type { Summary } from "../../agent/types.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";

const selectSummary = prepared((db, { id }: ById) =>
  db.selectFrom("summaries").select(["covers", "text"]).where("conversation_id", "=", id),
);

export async function summaryOf(db: Db, conversationId: string): Promise<Summary | undefined> {
  return (await selectSummary(db, { id: conversationId }))[0];
}

export async function saveSummary(tx: Tx, conversationId: string, summary: Summary): Promise<void> {
  await tx.db
    .insertInto("summaries")
    .values({ conversation_id: conversationId, ...summary })
    .onConflict((conflict) => conflict.column("conversation_id").doUpdateSet(summary))
    .execute();
}
