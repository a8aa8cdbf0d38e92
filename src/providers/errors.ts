/** Reads the errors that providers send. They agree on little but JSON. */
import { SECOND } from "../base/clock.ts";
import { checkDepth } from "../base/input/json.ts";
import { type Fields, fieldsOf, listOf, numberOf, parsed, textOf } from "./json.ts";

/** An error in a response's body, or in a stream that began well. */
export class ProviderError extends Error {
  /** The provider's name for it, or its status. */
  readonly code: string;
  readonly retryAfterMs: number | undefined;

  constructor(body: unknown) {
    const outer = fieldsOf(Array.isArray(body) ? body[0] : body);
    const error = { ...outer, ...fieldsOf(outer.error) };
    super(wordsOf(error) || (typeof body === "string" ? body : JSON.stringify(body)));
    this.code = String(error.code ?? error.status_code ?? error.type ?? "");
    // Gemini says it here, as "34s", and not in a header.
    const delay = listOf(error.details).find((detail) => detail.retryDelay)?.retryDelay;
    this.retryAfterMs = Math.ceil(numberOf(textOf(delay).replace(/s$/, "")) * SECOND) || undefined;
  }
}

function wordsOf(error: Fields): string {
  const message = textOf(error.message) || textOf(error.Message) || textOf(error.error) || textOf(error.detail);
  // OpenRouter's own words are only "Provider returned error".
  const { raw } = fieldsOf(error.metadata);
  const cause = raw ? new ProviderError(parsed(textOf(raw)) ?? raw).message : "";
  return [message, cause].filter(Boolean).join(": ");
}

/** One event of a stream. */
export function eventOf(data: string): Fields {
  const value = parsed(data);
  if (value === undefined) throw new Error(`it sent something that is not JSON: ${data}`);
  checkDepth(value);
  return fieldsOf(value);
}
