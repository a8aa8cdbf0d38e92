/** The background queue carries several kinds of job, told apart by a prefix on the id. */
import { MINUTE } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "./core.ts";

type BackgroundKind = "title" | "stop_user";

/** It must be safe to repeat. The signal aborts at shutdown, or when the job has taken too long. */
type BackgroundHandler = (id: string, signal: AbortSignal) => Promise<void>;

const SLOTS = 4;
const TIMEOUT = 2 * MINUTE;

export async function sendBackground({ queue }: Core, tx: Tx, kind: BackgroundKind, id: string): Promise<void> {
  await queue.send(tx, "background", `${kind}:${id}`);
}

export function workBackground(
  { queue, clock }: Core,
  handlers: Record<BackgroundKind, BackgroundHandler>,
  stopping: AbortSignal,
): void {
  const byKind = new Map<string, BackgroundHandler>(Object.entries(handlers));
  queue.work("background", SLOTS, async ({ subject }) => {
    const colon = subject.indexOf(":");
    const handler = byKind.get(subject.slice(0, colon));
    if (!handler) throw new Error(`This version has no handler for the job ${subject}.`);
    const job = new AbortController();
    const abort = (): void => job.abort();
    const cancelTimeout = clock.after(TIMEOUT, abort);
    stopping.addEventListener("abort", abort);
    try {
      await handler(subject.slice(colon + 1), job.signal);
    } finally {
      cancelTimeout();
      stopping.removeEventListener("abort", abort);
    }
  });
}
