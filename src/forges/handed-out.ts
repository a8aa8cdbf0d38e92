/** The secrets that forges have handed to this process. They are masked like those of the configuration. */
import { HOUR, systemClock } from "../base/clock.ts";

/** Twice as long as GitHub's tokens last. */
const KEPT_FOR = 2 * HOUR;

let kept: { secret: string; since: number }[] = [];
let secrets: readonly string[] = [];

export function hide(more: string[]): void {
  const now = systemClock.elapsed();
  kept = [...kept.filter(({ since }) => now - since < KEPT_FOR), ...more.map((secret) => ({ secret, since: now }))];
  secrets = kept.map(({ secret }) => secret);
}

/** The same list until there is another secret. */
export function handedOut(): readonly string[] {
  return secrets;
}
