/** Conversations: chatting, and reading any transcript. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { headline } from "../../base/text.ts";
import { idPrefix, idStartsWith } from "../../store/id-prefix.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db } from "../../store/store.ts";
import { type Conversation, childrenOf, createConversation, ownConversation } from "../conversations/conversations.ts";
import { messagesOf, messageView, viewMessage } from "../conversations/messages.ts";
import { summaryOf } from "../conversations/summaries.ts";
import { operation } from "../core/operation.ts";
import { cardView, viewCards } from "../runs/cards.ts";
import { ownersOf, teamField } from "../teams/acting.ts";
import type { Turn } from "../turns/turns.ts";
import { tokensOfReplies, tokensView } from "../usage/usage.ts";
import { finishChatTurn, startChatTurn, turnView, viewTurn } from "./chat.ts";

/** A chat that created a frequent task gathers cards without end. Its task's runs keep the whole history. */
const MAX_CARDS = 200;

const byId = z.strictObject({ conversation_id: z.string() });

const conversationView = z.object({
  conversation_id: z.string(),
  kind: z.enum(["chat", "run", "subagent"]),
  parent_conversation_id: z.string().nullable(),
  title: z.string().nullable(),
  run_id: z.string().nullable(),
  created_at: z.string(),
});

function viewConversation({
  id,
  title,
  run_id,
  parent_id,
  created_at,
}: Conversation): z.infer<typeof conversationView> {
  const kind = parent_id ? "subagent" : run_id ? "run" : "chat";
  return { conversation_id: id, kind, parent_conversation_id: parent_id, title, run_id, created_at: iso(created_at) };
}

function lastTurn(db: Db, conversationId: string): Promise<Turn | undefined> {
  return db
    .selectFrom("turns")
    .selectAll()
    .where("conversation_id", "=", conversationId)
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
}

export const chatOperations = [
  operation({
    name: "create_conversation",
    description: "Opens an empty chat. Without a title, it gets one after the first answer.",
    route: { method: "POST", path: "/v1/conversations" },
    audience: "people",
    effect: "create",
    input: z.strictObject({ title: z.string().trim().max(200).optional() }),
    output: conversationView,
    handle: ({ title }, { caller, write, redact }) =>
      write(async (tx) => {
        const fields = { owner_id: caller.userId, run_id: null, title: title ? headline(redact(title), 200) : null };
        return viewConversation(await ownConversation(tx.db, caller.userId, await createConversation(tx, fields)));
      }),
  }),
  operation({
    name: "list_conversations",
    description: "The caller's chats, and the conversations of their runs.",
    route: { method: "GET", path: "/v1/conversations" },
    audience: "people",
    effect: "read",
    input: z.strictObject({
      kind: z.enum(["chat", "run"]).optional(),
      id_prefix: idPrefix,
      team: teamField,
      ...pageFields,
    }),
    output: pageOf(conversationView),
    handle({ kind, id_prefix, ...page }, { store, caller }) {
      let query = store.db
        .selectFrom("conversations")
        .selectAll()
        .where("owner_id", "in", ownersOf(caller))
        .where("parent_id", "is", null)
        .where("deleted_at", "is", null);
      if (kind) query = query.where("run_id", kind === "chat" ? "is" : "is not", null);
      if (id_prefix) query = query.where(idStartsWith("conversations", id_prefix));
      return readPage(query, page, (rows) => rows.map(viewConversation));
    },
  }),
  operation({
    name: "get_conversation",
    description: `A conversation's messages and its newest ${MAX_CARDS} cards, oldest first, and its turns.`,
    route: { method: "GET", path: "/v1/conversations/{conversation_id}" },
    audience: "people",
    effect: "read",
    input: byId,
    output: conversationView.extend({
      turn: turnView.nullable().describe("The latest"),
      turns: z.array(turnView.extend({ system: z.string().describe("The system prompt") })),
      messages: z.array(
        messageView.extend({ tokens: tokensView.optional().describe("What a reply cost") }).meta({ id: "Message" }),
      ),
      cards: z.array(cardView),
      more_cards: z.boolean().describe("Older cards were left out"),
      subagents: z.array(z.object({ call_id: z.string().nullable(), conversation_id: z.string() })),
      summary: z
        .object({ covers: z.int(), text: z.string() })
        .nullable()
        .describe("What the model is sent in place of the first `covers` messages"),
    }),
    async handle({ conversation_id: id }, { store: { db }, caller }) {
      const conversation = await ownConversation(db, caller.userId, id);
      // Read first, so that a turn shown as ended always comes with all of its messages.
      const turns = await db.selectFrom("turns").selectAll().where("conversation_id", "=", id).orderBy("seq").execute();
      const run = await db.selectFrom("runs").selectAll().where("id", "=", conversation.run_id).executeTakeFirst();
      const turn = turns.at(-1);
      const messages = await messagesOf(db, id);
      const tokens = await tokensOfReplies(db, id);
      const cards = await db
        .selectFrom("cards")
        .selectAll()
        .where((eb) => eb.or([eb("origin_conversation_id", "=", id), eb("run_id", "=", conversation.run_id ?? "")]))
        .orderBy("seq", "desc")
        .limit(MAX_CARDS + 1)
        .execute();
      return {
        ...viewConversation(conversation),
        turn: turn ? viewTurn(turn, run) : null,
        turns: turns.map((row) => ({ ...viewTurn(row, run), system: row.system })),
        messages: messages.map((row) => ({ ...viewMessage(row), tokens: tokens.get(row.id) })),
        cards: await viewCards(db, cards.slice(0, MAX_CARDS).reverse()),
        more_cards: cards.length > MAX_CARDS,
        subagents: (await childrenOf(db, id)).map((child) => ({
          call_id: child.parent_call_id,
          conversation_id: child.id,
        })),
        summary: (await summaryOf(db, id)) ?? null,
      };
    },
  }),
  operation({
    name: "update_conversation",
    description: "Gives a chat another title.",
    route: { method: "PATCH", path: "/v1/conversations/{conversation_id}" },
    audience: "people",
    effect: "change",
    input: byId.extend({ title: z.string().trim().min(1).max(200) }),
    output: conversationView,
    handle: ({ conversation_id: id, title }, { caller, write, redact }) =>
      write(async ({ db }) => {
        const chat = await ownConversation(db, caller.userId, id);
        if (chat.run_id ?? chat.parent_id) throw new RouseError("conflict", "Only a chat has a title of its own.");
        const change = { title: headline(redact(title), 200), wants_title: 0 as const };
        await db.updateTable("conversations").set(change).where("id", "=", id).execute();
        return viewConversation({ ...chat, ...change });
      }),
  }),
  operation({
    name: "post_message",
    description:
      "Says something in a chat or after a finished run, which starts a turn. The answer comes on the stream.",
    route: { method: "POST", path: "/v1/conversations/{conversation_id}/messages" },
    audience: "people",
    effect: "create",
    input: byId.extend({
      text: z
        .string()
        .max(100_000)
        .meta({ examples: ["Remind me tomorrow at 9 to renew the certificate."] }),
    }),
    output: turnView,
    handle: ({ conversation_id, text }, context) =>
      context.write(async (tx) => {
        const conversation = await ownConversation(tx.db, context.caller.userId, conversation_id);
        if (conversation.parent_id) {
          const message = `A subagent's conversation can only be read. Its parent is ${conversation.parent_id}.`;
          throw new RouseError("conflict", message);
        }
        return viewTurn(await startChatTurn(context, tx, conversation, text));
      }),
  }),
  operation({
    name: "cancel_turn",
    description: "Stops the agent's work on the latest message of a chat.",
    route: { method: "POST", path: "/v1/conversations/{conversation_id}/cancel" },
    audience: "people",
    effect: "change",
    input: byId,
    output: turnView,
    handle: ({ conversation_id }, context) =>
      context.write(async (tx) => {
        await ownConversation(tx.db, context.caller.userId, conversation_id);
        const turn = await lastTurn(tx.db, conversation_id);
        if (!turn || turn.run_id) {
          throw new RouseError("conflict", "This conversation has no chat turn. To stop a run, use cancel_run.");
        }
        await finishChatTurn(context, tx, turn.id, { status: "cancelled", error: "Its owner cancelled it." });
        return viewTurn((await lastTurn(tx.db, conversation_id)) ?? turn);
      }),
  }),
] as const;
