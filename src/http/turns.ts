/**
 * Users and sources take turns, so that one's flood of requests waits behind itself. Each round of the event loop
 * starts a few of each: more while rounds are short, and one at a time while they are long.
 */

const SHORT_ROUND_MS = 25;
const MOST_IN_A_ROUND = 64;

const lines = new Map<string, (() => void)[]>();

export function takeTurn(holder: string): Promise<void> | undefined {
  const line = lines.get(holder);
  if (line) return new Promise((start) => line.push(start));
  lines.set(holder, []);
  setImmediate(nextRound, holder, 1, busyMs());
  return undefined;
}

function nextRound(holder: string, before: number, since: number): void {
  const now = busyMs();
  const count = now - since > SHORT_ROUND_MS ? Math.ceil(before / 4) : Math.min(2 * before, MOST_IN_A_ROUND);
  const starting = lines.get(holder)?.splice(0, count) ?? [];
  if (starting.length === 0) return void lines.delete(holder);
  for (const start of starting) start();
  setImmediate(nextRound, holder, starting.length, now);
}

/** The processor's time, since a round that waits for a slow disk is better off with many writes in it. */
function busyMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
