/** What Rouse itself says to a model in the course of a turn. */
import type { Message, UserMessage } from "./messages.ts";
import type { Sink } from "./types.ts";

export async function tell(
  sink: Sink,
  messages: Message[],
  notice: UserMessage["notice"],
  text: string,
): Promise<void> {
  const message: UserMessage = { role: "user", notice, text: `[Notice from Rouse] ${text}` };
  await sink.notice(message);
  messages.push(message);
}
