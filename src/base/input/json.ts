/** Reads JSON from outside, within the limits on nesting and on the number of values. */

import { messageOf, RouseError } from "../errors.ts";

/** @limit Sign-in and the API: The deepest nesting of a request's JSON (count) */
const MAX_DEPTH = 64;
/**
 * Each takes far more memory than its few bytes of text.
 * @limit Sign-in and the API: The values in a request's JSON (count)
 */
const MAX_VALUES = 500_000;

export function parseJson(text: string): unknown {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  checkBrackets(trimmed);
  try {
    return JSON.parse(trimmed);
  } catch (cause) {
    // The engine's own message quotes the input, which may hold a secret, so only its position is kept.
    const position = /at position (\d+)/.exec(messageOf(cause))?.[1];
    const where =
      position === undefined
        ? ""
        : ` at character ${Math.min(Number(position) + 1, trimmed.length)} of ${trimmed.length}`;
    throw new RouseError(
      "invalid",
      `Expected JSON, but the text is broken or cut off${where}. Example: {"name": "value", "list": ["a", "b"]}`,
    );
  }
}

/** Before parsing, since megabytes of brackets would take the parser seconds. */
function checkBrackets(text: string): void {
  let depth = 0;
  let values = 0;
  let quoted = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') quoted = !quoted;
    else if (quoted) index += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_DEPTH) throw tooDeep();
    else if ((character === "," || character === "[" || character === "{") && ++values > MAX_VALUES)
      throw tooMany(MAX_VALUES);
  }
}

function tooDeep(): RouseError {
  return new RouseError("invalid", `The input is nested more than ${MAX_DEPTH} levels deep. Send a flatter value.`);
}

function tooMany(most: number): RouseError {
  return new RouseError("too_large", `The input holds more than ${most.toLocaleString("en-US")} values. Send less.`);
}

export function checkCount(value: unknown, most: number): void {
  const values = [value];
  for (const one of values) {
    const children = typeof one === "object" && one !== null ? Object.values(one) : [];
    if (values.length + children.length > most) throw tooMany(most);
    for (const child of children) values.push(child);
  }
}

export function checkDepth(value: unknown, depth = 1): void {
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw tooDeep();
  for (const child of Object.values(value)) checkDepth(child, depth + 1);
}
