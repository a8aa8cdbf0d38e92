/** What a fire does while earlier runs of its task, and of its event's subject, are unfinished. */
import type { OverlapMode, RunStatus } from "../../vocabulary.ts";

const MAX_WAITING = 100;

type Overlap = "start" | "hold" | "skip" | "join" | "replace";

export function decideOverlap(mode: OverlapMode, unfinished: readonly { status: RunStatus; held: 0 | 1 }[]): Overlap {
  if (unfinished.length === 0) return "start";
  switch (mode) {
    case "skip":
    case "replace":
      return mode;
    case "parallel":
      return "start";
    case "queue":
      return unfinished.filter((run) => run.held).length < MAX_WAITING ? "hold" : "skip";
    case "coalesce":
      return unfinished.some((run) => run.status === "queued") ? "join" : "hold";
  }
}
