/** The states of a run or a chat turn, and every way from one to another. docs/architecture.md draws them. */
import type { WaitKind } from "../../vocabulary.ts";

export interface State {
  /** `blocked` is behind an earlier run of its task. Only a run that has not started can be. */
  status: "blocked" | "queued" | "working" | "waiting" | "ended";
  /** The one job that may claim it. Others are leftovers. A run that has not started takes any. */
  job_id: string | null;
  /** Each move raises it, and each write of a worker names it, so a worker that lost its claim can do nothing more. */
  attempt: number;
  crashes: number;
  waiting_for: WaitKind | null;
  /** The id of what it waits for. */
  waiting_on: string | null;
  /** Set if the wait ends by itself: its job is then handed out at this time. */
  resume_at: number | null;
}

const NO_WAIT = { waiting_for: null, waiting_on: null, resume_at: null };

export type Move =
  | { type: "unblock" }
  | { type: "claim"; job: string }
  | { type: "hand_back"; job: string }
  | { type: "wait"; kind: WaitKind; id: string | null; until?: { at: number; job: string } }
  | { type: "wake"; id: string; job: string }
  | { type: "end" };

export function beforeStart(status: "blocked" | "queued"): State {
  return { status, job_id: null, attempt: 0, crashes: 0, ...NO_WAIT };
}

/** Gives nothing for a move that is not possible, such as one that another got to first. */
export function transition(state: State, move: Move): State | undefined {
  const { status, job_id, attempt, crashes, waiting_on, resume_at } = state;
  const next = { job_id, attempt: attempt + 1, crashes, ...NO_WAIT };
  switch (move.type) {
    case "unblock":
      return status === "blocked" ? beforeStart("queued") : undefined;
    case "claim":
      if (job_id !== null && job_id !== move.job) return undefined;
      if (status === "queued" || resume_at !== null) return { ...next, status: "working", job_id: move.job };
      // A job comes again with its turn still at work only if the worker died.
      return status === "working" ? { ...next, status, crashes: crashes + 1 } : undefined;
    case "hand_back":
      return status === "working" ? { ...next, status: "queued", job_id: move.job } : undefined;
    case "wait": {
      const until = move.until && { job_id: move.until.job, resume_at: move.until.at };
      const wait = { waiting_for: move.kind, waiting_on: move.id, ...until };
      return status === "working" ? { ...next, status: "waiting", ...wait } : undefined;
    }
    case "wake":
      return waiting_on === move.id ? { ...next, status: "queued", job_id: move.job } : undefined;
    case "end":
      return status === "ended" ? undefined : { ...next, status: "ended" };
  }
}
