/** How a question reads, in a notice and in a terminal. */
import { expiryLine } from "../expiry-text.ts";
import type { QuestionView } from "./questions.ts";

/** "Answered by ops: Yes." Nothing while it is pending. */
export function outcomeOf({ status, answer, answered_by }: QuestionView): string | undefined {
  if (status === "pending") return undefined;
  return status === "answered" ? `Answered by ${answered_by}: ${answer}` : "Nobody answered in time.";
}

export function askedText({ question, choices }: QuestionView): string {
  return [question, choices.map((choice) => `- ${choice}`).join("\n")].filter(Boolean).join("\n\n");
}

export function howToAnswer({ question_id, expires_at }: QuestionView): string {
  return `rouse question answer ${question_id} "..."\n${expiryLine(expires_at)}`;
}
