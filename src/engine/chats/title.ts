/** Gives a chat a title after its first answer. Until then, and if this fails, its first words serve. */
import type { Models } from "../../agent/models/models.ts";
import { cut, headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import { bodyOf, messagesOf } from "../conversations/messages.ts";
import { sendBackground } from "../core/background.ts";
import type { Core } from "../core/core.ts";
import { auxiliaryCall } from "../model-calls/auxiliary.ts";

export async function queueTitle(core: Core, tx: Tx, conversationId: string): Promise<void> {
  const { numUpdatedRows } = await tx.db
    .updateTable("conversations")
    .set({ wants_title: 0 })
    .where("id", "=", conversationId)
    .where("wants_title", "=", 1)
    .executeTakeFirst();
  if (numUpdatedRows) await sendBackground(core, tx, "title", conversationId);
}

export async function writeTitle(core: Core, models: Models, id: string, signal: AbortSignal): Promise<void> {
  const { db } = core.store;
  const conversation = await db
    .selectFrom("conversations")
    .select(["owner_id", "title"])
    .where("id", "=", id)
    .executeTakeFirst();
  const [first] = await messagesOf(db, id);
  if (!conversation || !first) return;
  const answer = await auxiliaryCall(core, models, {
    payer: { owner_id: conversation.owner_id, task_id: null, run_id: null, purpose: "title" },
    system:
      "Write a title of at most six words for a conversation that begins with this message. Reply with the title alone.",
    prompt: cut(bodyOf(first).text, 2000),
    // A reasoning model spends most of this before its first word.
    maxOutputTokens: 1000,
    signal,
  });
  const title = headline(answer?.split("\n")[0]?.replace(/^["'*#\s]+|["'*\s]+$/g, "") ?? "", 80);
  if (!title) return;
  // Its owner may have renamed it meanwhile.
  await core.store.write(({ db }) =>
    db
      .updateTable("conversations")
      .set({ title })
      .where("id", "=", id)
      .where("title", "=", conversation.title)
      .execute(),
  );
}
