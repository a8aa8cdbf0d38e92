/** A conversation belongs to one run, or is a chat, or is a subagent's and belongs to another conversation. */
import { notFound } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { inserter } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

export type Conversation = RowOf<"conversations">;

const insertConversation = inserter("conversations");

/** Returns its id. */
export async function createConversation(
  tx: Tx,
  fields: Pick<Conversation, "owner_id" | "run_id" | "title"> &
    Partial<Pick<Conversation, "parent_id" | "parent_call_id" | "channel">>,
): Promise<string> {
  const made = { id: newId("conv"), created_at: tx.now, wants_title: fields.title ? 0 : 1, deleted_at: null } as const;
  await insertConversation(tx.db, { ...made, ...fields });
  return made.id;
}

export async function ownConversation(db: Db, ownerId: string, id: string): Promise<Conversation> {
  const conversation = await db
    .selectFrom("conversations")
    .selectAll()
    .where("id", "=", id)
    .where("owner_id", "=", ownerId)
    .where("deleted_at", "is", null)
    .executeTakeFirst();
  if (!conversation) throw notFound("conversation", id, "list_conversations");
  // It is hidden as soon as its parent is, and purged with it.
  if (conversation.parent_id) await ownConversation(db, ownerId, conversation.parent_id);
  return conversation;
}

/** The conversations of the subagents that were spawned in this one, oldest first. */
export function childrenOf(db: Db, parentId: string): Promise<Conversation[]> {
  return db.selectFrom("conversations").selectAll().where("parent_id", "=", parentId).orderBy("seq").execute();
}
