/**
 * Node accepts one connection in each round of the event loop. Behind a burst of them a newcomer would wait for hundreds
 * of busy rounds, so the work that makes rounds long stands back while connections come in.
 */
import { setImmediate } from "node:timers/promises";

const LONGEST_MS = 100;

let accepted = 0;
let accepting: Promise<void> | undefined;

export function noteConnection(): void {
  accepted++;
  accepting ??= untilNoMore();
}

/** Nothing, if none is coming in. */
export function afterConnections(): Promise<void> | undefined {
  return accepting;
}

async function untilNoMore(): Promise<void> {
  const deadline = performance.now() + LONGEST_MS;
  await setImmediate();
  for (let seen = 0; seen < accepted && performance.now() < deadline; await setImmediate()) seen = accepted;
  accepting = undefined;
}
