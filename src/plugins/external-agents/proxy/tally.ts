/** Counts one model call from what passes through the proxy. */
import { type CallTokens, countTokens } from "../../../plugin.ts";
import { isObject, type Json } from "../json.ts";
import type { Format } from "./formats.ts";

/** Labels and encoded files: their length says nothing of tokens. */
const NOT_TEXT = /^(type|role|id|finish_reason|stop_reason|signature|encrypted_content|data|file_data|image_url)$/;

export class Tally {
  readonly #format: Format;
  readonly #request: Json;
  readonly #usage: Json = {};
  #output = "";
  #sawLast = false;

  constructor(format: Format, request: Json) {
    this.#format = format;
    this.#request = request;
  }

  /** Of output, so far. */
  get characters(): number {
    return this.#output.length;
  }

  add(event: Json): void {
    const usage = this.#format.usage(event);
    // Later figures are totals so far, and leave out what has not changed.
    for (const [key, value] of Object.entries(isObject(usage) ? usage : {})) if (value) this.#usage[key] = value;
    this.#output += textsOf(this.#format.output(event)).join("");
    this.#sawLast ||= this.#format.isLast(event);
  }

  /** `whole` is for an answer that came in one piece. */
  tokens(whole: boolean): CallTokens {
    const texts = { input: () => textsOf(this.#request), output: () => [this.#output] };
    return countTokens(this.#format.tokens(this.#usage), texts, whole || this.#sawLast);
  }
}

function textsOf(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]) => (NOT_TEXT.test(key) ? [] : textsOf(item)));
}
