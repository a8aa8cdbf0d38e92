/** For plugins that start runs of their own. */

import type { NewSeries, SeriesEnding } from "../engine/lifecycle/series.ts";
import type { Tokens } from "../engine/usage/usage.ts";
import type { ErrorKind, RunStatus, TaskStatus } from "../vocabulary.ts";

export interface RunResult {
  status: RunStatus;
  /** False for one that ended in the queue, and so did nothing. */
  started: boolean;
  answer: string | null;
  errorKind: ErrorKind | null;
  error: string | null;
  /** It failed because its provider was down for longer than a run waits. */
  outage: boolean;
}

/**
 * A task that never fires by itself: the plugin starts its runs, each with its own prompt. They share one token budget,
 * can schedule nothing, and send no answer to a channel. The task stays locked until the transaction ends.
 */
export interface Series {
  readonly taskId: string;
  /** Its owner or an admin can change it as any task's, and disabling the owner pauses it. */
  readonly status: TaskStatus;
  readonly accessProfile: string;
  readonly tokenBudget: number;
  /** Queues a run, and gives its id. */
  start(prompt: string): Promise<string>;
  /** Nothing for a run that was purged. */
  result(runId: string): Promise<RunResult | undefined>;
  /** Names the daily cost limit that would have a run skipped now, if there is one. */
  reachedCostLimit(): Promise<string | undefined>;
  /** Runs at work finish, and queued ones are skipped. */
  pause(): Promise<void>;
  /** For the origin's caller, who is bound as in creating it. */
  resume(): Promise<void>;
  /** Cancels its unfinished runs, and tells its owner by a card and on their channels. */
  end(ending: SeriesEnding): Promise<void>;
}

/** What a plugin's transaction can do with runs. It may create or lock one series, before it locks any row of its own. */
export interface RunsInTx {
  /** For the origin's caller, with the limits and approvals of `create_task`. */
  createSeries(series: NewSeries): Promise<Series>;
  lockSeries(taskId: string): Promise<Series>;
  /** What each task's runs have spent, purged ones included. It locks nothing. */
  tokensOf(taskIds: readonly string[]): Promise<(taskId: string) => Tokens>;
  /** The cost of each task's runs, and of the `auxiliary` calls that named it. Null if any call had no price. */
  costOf(taskIds: readonly string[]): Promise<(taskId: string) => number | null>;
}
