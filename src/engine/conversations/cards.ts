/** Posts a card: in its run's conversation, in the one where its task was created, and on its owner's stream. */
import { newOrderedId } from "../../base/ids.ts";
import { inserter } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { CardPhase } from "../../vocabulary.ts";
import { announce } from "./feed.ts";

const insertCard = inserter("cards");

/** Returns the card's id. */
export async function postCard(
  tx: Tx,
  phase: CardPhase,
  task: RowOf<"tasks">,
  run: RowOf<"runs"> | undefined,
  approvalId?: string,
  reason = phase === "disabled" ? task.disabled_reason : null,
): Promise<string> {
  const id = newOrderedId("card");
  const { owner_id, origin_conversation_id } = task;
  await insertCard(tx.db, {
    id,
    created_at: tx.now,
    owner_id,
    phase,
    task_id: task.id,
    run_id: run?.id,
    approval_id: approvalId,
    origin_conversation_id,
    reason,
  });
  await announce(tx, owner_id, "card", id);
  return id;
}
