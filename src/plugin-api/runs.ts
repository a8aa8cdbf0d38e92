/** For plugins that start runs of their own. */

import type { NewSeries, SeriesEnding } from "../engine/lifecycle/series.ts";
import type { Tokens } from "../engine/usage/usage.ts";
import type { ErrorKind, RunStatus, TaskStatus } from "../vocabulary.ts";

/** What `series.result` gives. */
export interface RunResult {
  /** Where the run stands. */
  status: RunStatus;
  /** False for one that ended in the queue, and so did nothing. */
  started: boolean;
  /** Its answer, if it has one. */
  answer: string | null;
  /** The kind of its failure, if it failed. */
  errorKind: ErrorKind | null;
  /** The words of that failure. */
  error: string | null;
  /** It failed because its provider was down for longer than a run waits. */
  outage: boolean;
}

/**
 * A task that never fires by itself: the plugin starts its runs, each with its own prompt. They share one token budget,
 * can schedule nothing, and send no answer to a channel. The task stays locked until the transaction ends.
 */
export interface Series {
  /** The task's id. */
  readonly taskId: string;
  /** Its owner or an admin can change it as any task's, and disabling the owner pauses it. */
  readonly status: TaskStatus;
  /** The profile of its runs. */
  readonly accessProfile: string;
  /** The tokens for all its runs together. */
  readonly tokenBudget: number;
  /** Queues a run, and gives its id. */
  start(prompt: string): Promise<string>;
  /** How one of its runs stands. It gives nothing for a run that was purged. */
  result(runId: string): Promise<RunResult | undefined>;
  /** Names the daily cost limit that would have a run skipped now, if there is one. */
  reachedCostLimit(): Promise<string | undefined>;
  /** Runs at work finish, and queued ones are skipped. */
  pause(): Promise<void>;
  /** Undoes a pause. The origin's caller is held to the same rules as in creating the series. */
  resume(): Promise<void>;
  /** Cancels its unfinished runs, and tells its owner by a card and on their channels. */
  end(ending: SeriesEnding): Promise<void>;
}

/** What a plugin's transaction can do with runs. It may create or lock one series, before it locks any row of its own. */
export interface RunsInTx {
  /**
   * Creates a series for the origin's caller, with the limits and approvals of `create_task`. Its `job` is queued when
   * one of its runs ends, or the task's status changes.
   */
  createSeries(series: NewSeries): Promise<Series>;
  /** Gives an existing series, and locks it until the transaction ends. */
  lockSeries(taskId: string): Promise<Series>;
  /** What each task's runs have spent, purged ones included. It locks nothing. */
  tokensOf(taskIds: readonly string[]): Promise<(taskId: string) => Tokens>;
  /** The cost of each task's runs, and of the `auxiliary` calls that named it. Null if any call had no price. */
  costOf(taskIds: readonly string[]): Promise<(taskId: string) => number | null>;
}
