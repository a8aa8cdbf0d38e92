/** Reads the state of a turn out of its messages, which is what lets any worker carry on where another stopped. */
import type { AssistantMessage, Message, ToolCall, ToolMessage, UserMessage } from "./messages.ts";

/** One model reply, and the results that its calls have so far. */
export interface Step {
  reply: AssistantMessage;
  results: ToolMessage[];
}

/** What follows the last thing that a person, or a task's prompt, said. */
export function currentTurn(messages: readonly Message[]): Message[] {
  return messages.slice(messages.findLastIndex((message) => message.role === "user" && !message.notice) + 1);
}

export function sinceLastReply(messages: readonly Message[]): Message[] {
  const turn = currentTurn(messages);
  return turn.slice(turn.findLastIndex(({ role }) => role === "assistant") + 1);
}

export function stepsOf(turn: readonly Message[]): Step[] {
  const steps: Step[] = [];
  for (const message of turn) {
    if (message.role === "assistant") steps.push({ reply: message, results: [] });
    if (message.role === "tool") steps.at(-1)?.results.push(message);
  }
  return steps;
}

export function openCalls({ reply, results }: Step): ToolCall[] {
  return reply.calls.filter((call) => !results.some((result) => result.call_id === call.id));
}

/** @limit Tools: The results of one reply's tool calls together; later calls are not made (characters) */
const MOST_RESULT_CHARACTERS = 2_000_000;

/** What the rest of a reply's calls get in place of being made, once the results so far would fill any window. */
export function overflowOf({ results }: Step): { text: string; isError: true } | undefined {
  if (results.reduce((sum, { text }) => sum + text.length, 0) < MOST_RESULT_CHARACTERS) return undefined;
  return {
    text: "This call was not made: the reply's earlier results are too long. Make fewer at a time.",
    isError: true,
  };
}

export function hasNotice(messages: readonly Message[], notice: UserMessage["notice"]): boolean {
  return messages.some((message) => message.role === "user" && message.notice === notice);
}
