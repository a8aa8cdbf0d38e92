/** Keeps what is shown in step with the server. */
import { useEffect, useState } from "react";
import { SECOND, sleep, systemClock } from "../../../src/base/clock.ts";
import { client } from "./client.ts";
import { refresh } from "./queries.ts";
import { addDelta } from "./written.ts";

/** A thousand runs that end together must not cause a thousand reads. */
const BETWEEN_READS = SECOND / 2;
/** A slow read, such as of months of spend, earns the server a longer rest, up to this. */
const LONGEST_REST = 5 * SECOND;

function throttled(work: () => Promise<void>): () => void {
  let busy = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (busy) return;
    for (busy = true; wanted; ) {
      wanted = false;
      const start = systemClock.elapsed();
      await work();
      const took = systemClock.elapsed() - start;
      await sleep(systemClock, Math.max(BETWEEN_READS, Math.min(4 * took, LONGEST_REST)));
    }
    busy = false;
  };
}

async function follow(signal: AbortSignal, setLost: (lost: boolean) => void): Promise<void> {
  const readAgain = throttled(refresh);
  const onConnection = (connected: boolean): void => {
    setLost(!connected);
    if (connected) readAgain();
  };
  while (!signal.aborted) {
    try {
      for await (const _event of client.stream({ signal, onConnection, onDelta: addDelta })) readAgain();
    } catch {
      setLost(true);
      // If the session has ended, this finds out.
      readAgain();
      await sleep(systemClock, 2 * SECOND, signal);
    }
  }
}

/** True while the server cannot be reached. A hidden tab lets go, as a browser allows a server only six connections. */
export function useLive(): boolean {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    let following: AbortController | undefined;
    const restart = (): void => {
      following?.abort();
      following = new AbortController();
      if (!document.hidden) void follow(following.signal, setLost);
    };
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      document.removeEventListener("visibilitychange", restart);
      following?.abort();
    };
  }, []);
  return lost;
}
