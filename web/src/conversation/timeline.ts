/** Puts a conversation's messages, cards and endings in one order. */
import type { OutputOf } from "../api/client.ts";

export type Conversation = OutputOf<"get_conversation">;
export type Message = Conversation["messages"][number];
export type Card = Conversation["cards"][number];
export type Turn = Conversation["turns"][number];

export type Entry = { key: string; at: string } & (
  | { kind: "message"; message: Message }
  | { kind: "card"; card: Card }
  | { kind: "system" | "briefing" | "summary"; text: string }
  | { kind: "ending"; turn: Turn }
);

export function timelineOf({ kind, run_id, turns, messages, cards, summary }: Conversation): Entry[] {
  const entries: Entry[] = [];
  // Later turns have the same system prompt as these.
  const briefed = turns.slice(0, kind === "run" ? 2 : 1);
  for (const [index, message] of messages.entries()) {
    const { message_id: key, created_at: at, turn_id } = message;
    const turn = turns.find((one) => one.turn_id === turn_id);
    if (turn && briefed.includes(turn) && messages[index - 1]?.turn_id !== turn_id) {
      entries.push({ kind: "system", key: `system ${key}`, at, text: turn.system });
    }
    if (message.role !== "tool") entries.push({ kind: "message", key, at, message });
    if (message.briefing && kind !== "chat") {
      entries.push({ kind: "briefing", key: `briefing ${key}`, at, text: message.briefing });
    }
    if (summary?.covers === index + 1) entries.push({ kind: "summary", key: "summary", at, text: summary.text });
    if ((turn?.status === "failed" || turn?.status === "cancelled") && messages[index + 1]?.turn_id !== turn_id) {
      entries.push({ kind: "ending", key: turn_id, at, turn });
    }
  }
  for (const card of cards) {
    const entry = { kind: "card", key: card.card_id, at: card.created_at, card } as const;
    if (card.phase === "started" && card.run_id === run_id) entries.unshift({ ...entry, at: "" });
    else entries.push(entry);
  }
  return entries.sort((a, b) => Number(a.at > b.at) - Number(a.at < b.at));
}
