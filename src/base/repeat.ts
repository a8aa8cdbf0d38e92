/** The shape of all recurring work: a thin loop around one bounded pass. */

import { type Clock, SECOND, sleep } from "./clock.ts";
import type { Log } from "./log.ts";

export interface Repeating {
  /** Starts the next pass now, or as soon as the one in progress has ended. */
  wake(): void;
  stop(): Promise<void>;
}

const PAUSE_AFTER_FAILURE = SECOND;

/** `pass` returns how many milliseconds to wait before the next one. */
export function repeat(
  { clock, log }: { clock: Clock; log: Log },
  name: string,
  pass: (stopping: AbortSignal) => Promise<number>,
): Repeating {
  const stopping = new AbortController();
  let alarm = new AbortController();
  let failing = false;

  async function loop(): Promise<void> {
    while (!stopping.signal.aborted) {
      if (alarm.signal.aborted) alarm = new AbortController();
      let wait = PAUSE_AFTER_FAILURE;
      try {
        wait = await pass(stopping.signal);
        failing = false;
      } catch (err) {
        // Once an outage, not once a second.
        if (!failing) log.error({ err }, `${name} failed, and will be tried again`);
        failing = true;
      }
      if (wait > 0) await sleep(clock, wait, alarm.signal);
      // SQLite's awaits never reach the event loop, so busy passes would starve everything else.
      await new Promise(setImmediate);
    }
  }

  const done = loop();
  return {
    wake: () => alarm.abort("woken"),
    stop() {
      stopping.abort();
      alarm.abort();
      return done;
    },
  };
}
