/** Waiting for a run to end, as `wait_seconds` does. */
import { SECOND, sleep } from "../../base/clock.ts";
import { isUnfinished } from "../../vocabulary.ts";
import type { Context } from "../core/operation.ts";
import { ownRun, type Run } from "./runs.ts";

/** It passes up to the worker, which makes the calling run wait. */
export class WaitsForRun extends Error {
  readonly runId: string;
  readonly seconds: number;

  constructor(runId: string, seconds: number) {
    super(`It waits for ${runId}.`);
    this.runId = runId;
    this.seconds = seconds;
  }
}

const LOOK_AGAIN = 2 * SECOND;

export async function waitForEnd(
  { store, clock, caller, signal }: Context,
  runId: string,
  seconds: number,
): Promise<Run> {
  const deadline = clock.elapsed() + (caller.agent?.wait === "over" ? 0 : seconds * SECOND);
  const woken = new AbortController();
  const wake = (): void => woken.abort();
  const stopListening = store.signals.on("run", (id) => id === runId && wake());
  signal.addEventListener("abort", wake);
  try {
    for (;;) {
      const lastLook = woken.signal.aborted || signal.aborted;
      const run = await ownRun(store.db, caller.userId, runId);
      const left = deadline - clock.elapsed();
      if (!isUnfinished(run.status) || left <= 0 || lastLook) return run;
      if (caller.agent?.wait === "parks") throw new WaitsForRun(run.id, seconds);
      await sleep(clock, Math.min(left, LOOK_AGAIN), woken.signal);
    }
  } finally {
    stopListening();
    signal.removeEventListener("abort", wake);
  }
}
