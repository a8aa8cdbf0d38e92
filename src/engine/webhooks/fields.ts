/** The kinds of value that an outside event holds. A trusted one is kept only if it has its shape, so it holds no prose. */
import type { Json } from "../../agent/messages.ts";
import { cut } from "../../base/text.ts";
import type { PathInfo } from "../../match/event-type.ts";

type Redact = (text: string) => string;

export interface Field extends PathInfo {
  /** What to store of the sender's value. Nothing, if it is absent or of another kind. */
  keep(value: unknown, redact: Redact): Json | undefined;
}

/** @limit Events and webhooks: What is kept of a name or title in a webhook (characters) */
export const LONGEST_NAME = 500;
/** @limit Events and webhooks: What is kept of a webhook's body field, message or mapped text (characters) */
export const LONGEST_TEXT = 16_000;
/** @limit Events and webhooks: Items that are kept of a list in a webhook (count) */
export const MOST_ITEMS = 500;

/** Secrets go first, or a cut could leave the start of one. PostgreSQL's text cannot hold a NUL. */
function bounded(text: string, length: number, redact: Redact): string {
  return cut(redact(text.replaceAll("\0", "")), length);
}

export function text(description: string, length = LONGEST_NAME): Field {
  const keep: Field["keep"] = (value, redact) =>
    typeof value === "string" && value !== "" ? bounded(value, length, redact) : undefined;
  return { kind: "string", required: false, untrusted: true, description, keep };
}

export function shaped(description: string, shape: RegExp): Field {
  const keep: Field["keep"] = (value, redact) =>
    typeof value === "string" && shape.test(value) ? redact(value) : undefined;
  return { kind: "string", required: false, untrusted: false, description, keep };
}

export function names(description: string): Field {
  const keep: Field["keep"] = (value, redact) =>
    listOf(value)
      .filter((item) => typeof item === "string")
      .slice(0, MOST_ITEMS)
      .map((item) => bounded(item, LONGEST_NAME, redact));
  return { kind: "list", required: true, untrusted: true, description, keep };
}

export function number(description: string): Field {
  const keep: Field["keep"] = (value) => (Number.isSafeInteger(value) ? Number(value) : undefined);
  return { kind: "number", required: false, untrusted: false, description, keep };
}

export function flag(description: string): Field {
  return { kind: "boolean", required: true, untrusted: false, description, keep: (value) => value === true };
}

/** A field that the operator maps. An object is kept as JSON text. */
export function anything(description: string): Field {
  const single = (value: unknown, length: number, redact: Redact): Json => {
    if (typeof value === "number" || typeof value === "boolean") return value;
    return bounded(typeof value === "string" ? value : JSON.stringify(value), length, redact);
  };
  const keep: Field["keep"] = (value, redact) => {
    if (value === undefined || value === null) return undefined;
    if (!Array.isArray(value)) return single(value, LONGEST_TEXT, redact);
    const items = value.slice(0, MOST_ITEMS);
    const length = Math.max(LONGEST_NAME, Math.floor(LONGEST_TEXT / items.length));
    return items.map((item) => single(item, length, redact));
  };
  return { kind: "any", required: false, untrusted: true, description, keep };
}

export function required(field: Field): Field {
  return { ...field, required: true };
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
