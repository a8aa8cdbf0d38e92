/** What a fire does while earlier runs of its task, and of its event's subject, are unfinished. */
import type { OverlapMode, RunStatus } from "../../vocabulary.ts";

const MAX_WAITING = 100;

type Overlap = "start" | "block" | "skip" | "join" | "replace";

export function decideOverlap(
  mode: OverlapMode,
  unfinished: readonly { status: RunStatus; blocked: 0 | 1 }[],
): Overlap {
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
      return unfinished.some((run) => run.status === "queued") ? "join" : "block";
  }
}
