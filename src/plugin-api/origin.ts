/** What a piece of a plugin's work is done for. A tool's, an operation's and a job's context are each one of these. */
import type { Caller, Cause } from "../engine/core/operation.ts";

export interface Origin {
  readonly caller?: Caller;
  /** The run behind a job or an event. With a caller, it is that caller's run. */
  readonly cause?: Cause | null;
  /** The id of the user whose work this is, or null if it is everyone's. Default: the caller. A job inherits it. */
  readonly owner?: string | null;
  /** Set on a write that only prepares for an operation's effect, and may be made twice. It saves no idempotency key. */
  readonly prepares?: boolean;
  /** Aborts when nobody wants the result any more. */
  readonly signal: AbortSignal;
}

/** Work that is done for a user. */
export interface Acting extends Origin {
  readonly caller: Caller;
}
