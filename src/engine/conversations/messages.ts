/** The messages of conversations: saving, loading and showing them. */
import { z } from "zod";
import type { Message } from "../../agent/messages.ts";
import { iso } from "../../base/clock.ts";
import { newOrderedId } from "../../base/ids.ts";
import { type ById, inserter, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { announce } from "./feed.ts";

export type MessageRow = RowOf<"messages">;

const insertMessage = inserter("messages");
const selectMessages = prepared((db, { id }: ById) =>
  db.selectFrom("messages").selectAll().where("conversation_id", "=", id).orderBy("seq"),
);

type Place = Pick<RowOf<"turns">, "id" | "conversation_id" | "owner_id">;

/** Returns the message's id. */
export async function saveMessage(tx: Tx, turn: Place, message: Message): Promise<string> {
  const id = await saveUnannounced(tx, turn, message);
  await announce(tx, turn.owner_id, "message", id);
  return id;
}

export async function saveUnannounced(tx: Tx, turn: Place, message: Message): Promise<string> {
  const id = newOrderedId("msg");
  const { conversation_id } = turn;
  await insertMessage(tx.db, {
    id,
    created_at: tx.now,
    conversation_id,
    turn_id: turn.id,
    body: JSON.stringify(message),
  });
  return id;
}

export function messagesOf(db: Db, conversationId: string): Promise<MessageRow[]> {
  return selectMessages(db, { id: conversationId });
}

export function bodyOf(row: MessageRow): Message {
  return JSON.parse(row.body);
}

export const messageView = z.object({
  message_id: z.string(),
  conversation_id: z.string(),
  turn_id: z.string(),
  role: z.enum(["user", "assistant", "tool"]),
  text: z.string(),
  notice: z.string().optional().describe("On a user message that Rouse wrote: why"),
  briefing: z.string().optional().describe("On the first message of a turn: what Rouse told the model with it"),
  tool_calls: z.array(z.object({ call_id: z.string(), name: z.string(), arguments: z.string() })).optional(),
  call_id: z.string().optional().describe("On a tool message: the call that it answers"),
  name: z.string().optional(),
  is_error: z.boolean().optional(),
  created_at: z.string(),
});
export type MessageView = z.infer<typeof messageView>;

export function viewMessage(row: MessageRow): MessageView {
  const message = bodyOf(row);
  const view = {
    message_id: row.id,
    conversation_id: row.conversation_id,
    turn_id: row.turn_id,
    role: message.role,
    text: message.text,
    created_at: iso(row.created_at),
  };
  switch (message.role) {
    case "user":
      return { ...view, notice: message.notice, briefing: message.briefing };
    case "assistant":
      return {
        ...view,
        tool_calls: message.calls.map((call) => ({ call_id: call.id, name: call.name, arguments: call.arguments })),
      };
    case "tool":
      return { ...view, call_id: message.call_id, name: message.name, is_error: message.is_error };
  }
}
