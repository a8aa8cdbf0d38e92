/** What a kind of webhook source is. Each is one file in kinds/ and one line in the list there, or comes from a plugin. */
import type { Arrival } from "./arrival.ts";
import type { Reading } from "./reading.ts";

export interface WebhookKind {
  /** Only `true` lets it in. To tell the sender what is wrong, throw a `RouseError` with the code `unauthenticated`. */
  verify(arrival: Arrival, secret: string): boolean | Promise<boolean>;
  /** What a repeat has in common with the first, if anything. */
  identify?(arrival: Arrival): string | Buffer | undefined;
  /** That in words, for the list of event types. */
  dedupe?: string;
  /** What is wrong with the source's `secret`, such as "must be base64." */
  checkSecret?(secret: string): string | undefined;
  /** A code host reads its own bodies. Without this, the operator maps their `fields`. */
  read?(body: unknown, arrival: Arrival): Reading;
}
