/** What a piece of a plugin's work is done for. A tool's, an operation's and a job's context are each one of these. */
import type { Caller, Cause } from "../engine/core/operation.ts";

/**
 * The context that each handler gets. It says who is calling, and which run is behind the work. Pass it on, so that a
 * cancelled run cannot write, and loops of events can be traced.
 */
export interface Origin {
  /**
   * Who is calling. If a member acts for a team, `caller.userId` is the team's id, and `caller.person` is the member's.
   */
  readonly caller?: Caller;
  /** The run behind a job or an event. With a caller, it is that caller's run. */
  readonly cause?: Cause | null;
  /**
   * The id of the user whose work this is, or null if it is everyone's. A job inherits it from what queued it, and a
   * listener from its event. Default: the caller.
   */
  readonly owner?: string | null;
  /** Set on a write that only prepares for an operation's effect, and may be made twice. It saves no idempotency key. */
  readonly prepares?: boolean;
  /** Aborts when nobody wants the result any more. */
  readonly signal: AbortSignal;
}

/** An `Origin` for work that is done for a user. */
export interface Acting extends Origin {
  /** Who is calling. */
  readonly caller: Caller;
}
