/** How work ended: an agent's, a step's, a chat turn's or a run's. */
import type { ErrorKind, SkipReason } from "../vocabulary.ts";

export interface Failure {
  status: "failed";
  errorKind: ErrorKind;
  error: string;
  /** It says nothing about the task, and so does not lead toward disabling it. */
  blameless?: boolean;
  /** It came from a `finish` that named files. */
  hasFiles?: boolean;
  /** Its providers are down or busy, so it may go better later. They may have said when. */
  outage?: { retryAfterMs?: number };
}

export type Ending =
  | { status: "succeeded"; answer: string; nothingToReport?: boolean; hasFiles?: boolean }
  | Failure
  | { status: "cancelled"; error: string }
  | { status: "skipped"; reason: SkipReason; error?: string };

/** Work that has stopped without ending, to wait for something or by its signal. It goes on from what it has saved. */
export type Pause = "parked" | "interrupted";

export function failure(errorKind: ErrorKind, error: string): Failure {
  return { status: "failed", errorKind, error };
}

export function skipped(reason: SkipReason, error?: string): Ending {
  return { status: "skipped", reason, error };
}

export function errorOf(ending: Ending): { error_kind: ErrorKind | null; error: string | null } {
  return {
    error_kind: ending.status === "failed" ? ending.errorKind : null,
    error: ("error" in ending && ending.error) || null,
  };
}
