/** The state of each tool call: waiting, started or done. It is what keeps a call from being made twice. */
import type { AssistantMessage, ToolMessage } from "../../agent/messages.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { saveMessage } from "../conversations/messages.ts";

type Place = Pick<RowOf<"turns">, "id" | "conversation_id" | "owner_id">;
type State = RowOf<"tool_calls">["state"];

export const CUT_OFF =
  "This call was cut off before its result was saved. It may or may not have taken effect: check before repeating it.";

/** Returns the message's id. */
export async function saveReply(tx: Tx, turn: Place, reply: AssistantMessage): Promise<string> {
  const messageId = await saveMessage(tx, turn, reply);
  if (reply.calls.length === 0) return messageId;
  const shared = { conversation_id: turn.conversation_id, turn_id: turn.id, state: "waiting" } as const;
  await tx.db
    .insertInto("tool_calls")
    .values(reply.calls.map(({ id, name }) => ({ ...shared, call_id: id, name })))
    .execute();
  return messageId;
}

export async function saveResult(tx: Tx, turn: Place, result: ToolMessage): Promise<void> {
  await setCallState(tx, turn, result.call_id, "done");
  await saveMessage(tx, turn, result);
}

export async function setCallState(tx: Tx, turn: Place, callId: string, state: State): Promise<void> {
  await tx.db
    .updateTable("tool_calls")
    .set({ state })
    .where("conversation_id", "=", turn.conversation_id)
    .where("call_id", "=", callId)
    .execute();
}

/** Gives each unanswered call a result, without which no provider would let the conversation go on. */
export async function closeOpenCalls(tx: Tx, turn: Place): Promise<void> {
  const open = await tx.db
    .selectFrom("tool_calls")
    .selectAll()
    .where("turn_id", "=", turn.id)
    .where("state", "!=", "done")
    .execute();
  for (const { conversation_id, call_id, name, state } of open) {
    const text = state === "started" ? CUT_OFF : "The turn ended before this call was made.";
    await saveResult(tx, { ...turn, conversation_id }, { role: "tool", call_id, name, text, is_error: true });
  }
}
