/** Notices a reply that runs far past the tokens that it may have, as from a server that ignores the limit. */

/**
 * About three times the usual, so that no reply within its limit is taken for one.
 * @limit Models: The text that a reply may have for each token of its limit before it is cut off (characters)
 */
const CHARACTERS_PER_TOKEN = 12;
/** @limit Models: The text that a reply may have beyond its allowance for each token (characters) */
const SPARE_CHARACTERS = 16_000;
/**
 * A stream spends a few hundred bytes on each token, and may repeat the request.
 * @limit Models: The stream that a reply may have for each token of its limit before it is cut off (bytes)
 */
const BYTES_PER_TOKEN = 1000;
/** @limit Models: The stream that a reply may have beyond its allowance for each token (bytes) */
const SPARE_BYTES = 4_000_000;
/**
 * The last of a budget still buys a short answer.
 * @limit Models: The reply that even a nearly spent budget allows (tokens)
 */
const LEAST_TOKENS = 1000;

export class Overrun {
  /** The tokens that the reply may have. A reply that is cut counts as this many. */
  limit: number;
  /** Whether the budget set the limit. */
  byBudget = false;
  #tokensLeft: (() => Promise<number>) | undefined;

  constructor(maxOutputTokens: number, tokensLeft?: () => Promise<number>) {
    this.limit = maxOutputTokens;
    this.#tokensLeft = tokensLeft;
  }

  /** By all that has come so far: its characters of output, and its bytes on the wire. */
  async isPast(characters: number, bytes: number): Promise<boolean> {
    if (characters <= SPARE_CHARACTERS && bytes <= SPARE_BYTES) return false;
    // Only now, since it takes a query, and few replies come this far. If that fails, the other limit still holds.
    const left = Math.max(LEAST_TOKENS, (await this.#tokensLeft?.().catch(() => undefined)) ?? Infinity);
    this.#tokensLeft = undefined;
    this.byBudget ||= left < this.limit;
    this.limit = Math.min(this.limit, left);
    return (
      characters > SPARE_CHARACTERS + this.limit * CHARACTERS_PER_TOKEN ||
      bytes > SPARE_BYTES + this.limit * BYTES_PER_TOKEN
    );
  }

  get reason(): string {
    const limit = this.byBudget ? "what is left of the token budget" : "max_output_tokens";
    return `The reply ran far past ${limit}, so Rouse cut it off.`;
  }
}
