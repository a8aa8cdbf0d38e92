/** Replies that cannot be used, through the model's own fault. Each has words for the model, and words for its owner. */
import { MOST_CALLS } from "../../providers/repairs/chat-calls.ts";
import type { AssistantMessage } from "../messages.ts";
import type { ModelFailure, ToolSpec } from "../model.ts";
import { isCallAsText } from "./markup.ts";

const mistake = (error: string, correction: string): ModelFailure => ({ error, correction, retryable: false });

export function cutOff(reason: string): ModelFailure {
  return mistake(
    `The answer was cut off (${reason}). Raise the provider's max_output_tokens, or ask for less.`,
    "Your last reply was cut off at the output limit, so it was dropped, and none of its tool calls was made. " +
      "Write less at a time: think briefly, and split a long call into several.",
  );
}

export function badCall(words: string): ModelFailure {
  return mistake(
    `The model wrote a tool call that the provider refused: ${words}`,
    `Your last tool call was not made. Correct it, keeping to the tool's schema. The provider said: ${words}`,
  );
}

/** For a reply that arrived whole. */
export function mistakeIn({ text, calls }: AssistantMessage, tools: readonly ToolSpec[]): ModelFailure | undefined {
  if (calls.length > MOST_CALLS) {
    return mistake(
      `The model made more than ${MOST_CALLS} tool calls in one reply.`,
      "Your last reply had too many tool calls, so none was made. Make a few at a time.",
    );
  }
  if (calls.length > 0) return undefined;
  if (text.trim() === "") {
    return mistake(
      "The model gave an empty answer.",
      "Your last reply had no answer and no tool call. Go on with the work, or if it is done, write your answer.",
    );
  }
  const names = tools.map(({ name }) => name);
  if (!isCallAsText(text, names)) return undefined;
  return mistake(
    "The model wrote a tool call as text. Most likely its server does not read this model's calls: " +
      "start llama.cpp with --jinja, or vLLM with a --tool-call-parser, or choose a model that supports tools.",
    "Your last reply was a tool call written as text, so it was not made. Make it as a real tool call, or write your answer.",
  );
}
