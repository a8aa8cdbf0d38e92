/** A change whose reply never came may have been made. Asked for again, it goes with the same Idempotency-Key. */
import { HOUR } from "../../../src/base/clock.ts";
import { hasCode } from "../../../src/base/errors.ts";
import { newIdempotencyKey } from "../../../src/client/client.ts";
import { keep, readKept } from "./kept.ts";

interface Unanswered {
  request: string;
  /** The ids of what it changes. */
  about: unknown[];
  key: string;
  at: number;
}

/** After this, the same request is taken for a new wish. */
const RETRY_WITHIN = HOUR;

function unanswered(): Unanswered[] {
  return (readKept<Unanswered[]>("unanswered") ?? []).filter(({ at }) => Date.now() - at < RETRY_WITHIN);
}

function forget(settled: (entry: Unanswered) => boolean): void {
  const left = unanswered().filter((entry) => !settled(entry));
  keep("unanswered", left.length > 0 ? left : undefined);
}

export async function once<Output>(
  name: string,
  input: object,
  send: (key: string) => Promise<Output>,
): Promise<Output> {
  const request = JSON.stringify([name, input]);
  const about = Object.entries(input).flatMap(([field, value]) => (field.endsWith("_id") && value ? [value] : []));
  const earlier = unanswered().find((entry) => entry.request === request);
  const key = earlier?.key ?? newIdempotencyKey();
  // Before it is sent, since the page may be reloaded while it waits.
  if (!earlier) keep("unanswered", [...unanswered(), { request, about, key, at: Date.now() }]);
  try {
    const output = await send(key);
    // A pause that follows a resume is no retry of the pause before that.
    forget((entry) => entry.key === key || entry.about.some((id) => about.includes(id)));
    return output;
  } catch (error) {
    if (!hasCode(error, "unavailable") && !hasCode(error, "unauthenticated")) forget((entry) => entry.key === key);
    throw error;
  }
}
