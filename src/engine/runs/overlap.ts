/** What a fire does while earlier runs of its task, and of its event's subject, are unfinished. */
import type { OverlapMode, RunStatus } from "../../vocabulary.ts";

const MAX_WAITING = 100;

type Overlap = "start" | "block" | "skip" | "join" | "replace";

interface Unfinished {
  status: RunStatus;
  blocked: 0 | 1;
  retry_of?: string | null;
}

/** A retry answers the event of the run that it repeats, and no other. */
export function canBeJoined({ status, retry_of }: Unfinished): boolean {
  return status === "queued" && !retry_of;
}

export function decideOverlap(mode: OverlapMode, unfinished: readonly Unfinished[]): Overlap {
  if (unfinished.length === 0) return "start";
  switch (mode) {
    case "skip":
    case "replace":
      return mode;
    case "parallel":
      return "start";
    case "queue":
      return unfinished.filter((run) => run.blocked).length < MAX_WAITING ? "block" : "skip";
    case "coalesce":
      return unfinished.some(canBeJoined) ? "join" : "block";
  }
}
