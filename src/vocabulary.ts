/** The fixed words that are both stored and shown. One may be added, but never renamed. */

export const TASK_KINDS = ["once", "cron", "event"] as const;
export type TaskKind = (typeof TASK_KINDS)[number];

export const TASK_STATUSES = ["active", "paused", "disabled", "completed", "cancelled"] as const;
export type TaskStatus = (typeof TASK_STATUSES)[number];

export const HEALTHS = ["ok", "failing", "overdue", "blocked", "undelivered"] as const;
export type Health = (typeof HEALTHS)[number];

export const OVERLAP_MODES = ["skip", "queue", "coalesce", "replace", "parallel"] as const;
export type OverlapMode = (typeof OVERLAP_MODES)[number];

export const DEFAULT_MODES: Record<TaskKind, OverlapMode> = { once: "queue", cron: "skip", event: "queue" };

export const MISSED_RULES = ["run_once", "skip"] as const;
export type MissedRule = (typeof MISSED_RULES)[number];

export const RUN_STATUSES = ["queued", "running", "succeeded", "failed", "cancelled", "skipped"] as const;
export type RunStatus = (typeof RUN_STATUSES)[number];

export const FIRED_BY = ["schedule", "event", "manual"] as const;
export type FiredBy = (typeof FIRED_BY)[number];

export const OUTCOMES = ["done", "nothing_to_report", "failed"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export const ERROR_KINDS = [
  "timeout",
  "token_budget",
  "cost_limit",
  "loop",
  "step_limit",
  "stale",
  "provider",
  "precheck",
  "setup",
  "verify",
  "access",
  "reported",
  "internal",
] as const;
export type ErrorKind = (typeof ERROR_KINDS)[number];

export const SKIP_REASONS = [
  "overlap",
  "missed",
  "paused",
  "precheck",
  "rate_limit",
  "cost_limit",
  "calendar",
] as const;
export type SkipReason = (typeof SKIP_REASONS)[number];

export const CARD_PHASES = ["started", "waiting", "finished", "disabled", "ended"] as const;
export type CardPhase = (typeof CARD_PHASES)[number];

export const WAITING_FOR = [
  "slot",
  "earlier_run",
  "retry",
  "approval",
  "answer",
  "provider",
  "forge",
  "run",
  "cost_limit",
] as const;
export type WaitingFor = (typeof WAITING_FOR)[number];

/** What a turn can stop for, once it has begun. */
export type WaitKind = Exclude<WaitingFor, "slot" | "earlier_run" | "retry">;

export const APPROVAL_STATUSES = ["pending", "approved", "denied", "expired"] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

export const QUESTION_STATUSES = ["pending", "answered", "expired"] as const;
export type QuestionStatus = (typeof QUESTION_STATUSES)[number];

export const ACTORS = ["writers", "anyone"] as const;
export type Actors = (typeof ACTORS)[number];

export const NOTICE_TYPES = [
  "answer",
  "failure",
  "skipped",
  "approval",
  "disabled",
  "cost_limit",
  "test",
  "system",
  "overdue",
  "recovered",
  "blocked",
  "undelivered",
  "config",
  "question",
] as const;
export type NoticeType = (typeof NOTICE_TYPES)[number];

export const DELIVERY_STATUSES = ["pending", "delivered", "failed"] as const;
export type DeliveryStatus = (typeof DELIVERY_STATUSES)[number];

export const CHANGE_ACTIONS = [
  "created",
  "updated",
  "paused",
  "resumed",
  "snoozed",
  "cancelled",
  "disabled",
  "transferred",
] as const;
export type ChangeAction = (typeof CHANGE_ACTIONS)[number];

export const CHANGE_ACTORS = ["person", "agent", "config", "rouse"] as const;
export type ChangeActor = (typeof CHANGE_ACTORS)[number];

export function isUnfinished(status: RunStatus): boolean {
  return status === "queued" || status === "running";
}

/** Why a single sign-on failed. The web app has the words, so that no address can put text of its own on the page. */
export type SignInRefusal = "off" | "expired" | "denied" | "provider" | "not_allowed" | "unverified" | "disabled";

export const TRIAL_STATUSES = ["running", "finished", "cancelled"] as const;
export type TrialStatus = (typeof TRIAL_STATUSES)[number];
