/** The secrets that other services have handed to this process. They are masked like those of the configuration. */
import { HOUR, systemClock } from "./clock.ts";

/**
 * From a secret's last use. Twice as long as GitHub's tokens last.
 * @limit The server: How long, at least, a secret that a plugin passes to hide stays masked (ms)
 */
const KEPT_FOR = 2 * HOUR;

const usedAt = new Map<string, number>();
let secrets: readonly string[] = [];

export function hide(more: string[]): void {
  const now = systemClock.elapsed();
  const isNews = more.some((secret) => !usedAt.has(secret));
  for (const secret of more) usedAt.set(secret, now);
  if (!isNews) return;
  for (const [secret, at] of usedAt) if (now - at >= KEPT_FOR) usedAt.delete(secret);
  secrets = [...usedAt.keys()];
}

/** The same list until there is another secret. */
export function handedOut(): readonly string[] {
  return secrets;
}
