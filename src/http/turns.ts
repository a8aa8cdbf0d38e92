/**
 * Users and sources take turns, so that one's flood of requests waits behind itself. In each round of the event loop,
 * one's requests start until they have used its slice of time.
 */
import { afterConnections } from "../base/connections.ts";

const SLICE_MS = 10;
const MOST_IN_A_ROUND = 32;

const lines = new Map<string, (() => void)[]>();

/** Nothing, if it can start at once. */
export function takeTurn(holder: string): Promise<void> | undefined {
  const line = lines.get(holder);
  if (line) return new Promise((start) => line.push(start));
  const waiting: (() => void)[] = [];
  lines.set(holder, waiting);
  void planRound(holder, waiting);
  return undefined;
}

/** Each start is a callback of its own, since what a request does without waiting is over before the next callback. */
async function planRound(holder: string, line: (() => void)[]): Promise<void> {
  await afterConnections();
  let began: number | undefined;
  for (let left = Math.min(line.length, MOST_IN_A_ROUND); left > 0; left--) {
    setImmediate(() => {
      began ??= performance.now();
      if (performance.now() - began < SLICE_MS) line.shift()?.();
    });
  }
  setImmediate(() => (line.length > 0 || began !== undefined ? planRound(holder, line) : lines.delete(holder)));
}
