/** All that differs between the ways in which a task can fire. Each way is one file in `timings/`. */

import type { Tx } from "../../store/store.ts";
import type { OverlapMode } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import type { Context } from "../core/operation.ts";
import type { Author } from "./author.ts";
import type { Bounds } from "./bounds.ts";
import type { Task } from "./task.ts";

/** The columns that say when a task fires. */
export type Schedule = Pick<Task, "kind" | "run_at" | "cron" | "on_type" | "timezone">;
export type Anchored = Schedule & Bounds & Pick<Task, "id" | "anchor_at" | "snoozed_until">;

export interface Timing {
  /** For a task that names none. */
  mode: OverlapMode;
  /**
   * What its owner is told.
   * - `each`: how each run ended, since there may be no other.
   * - `news`: answers, and the first of the failures in a row. Skips would drown them, and get no card either.
   * - `end`: only how the whole task ends. Its runs have cards, but their answers are for a program.
   */
  tells: "each" | "news" | "end";
  /** It goes on firing by itself, which `allow_cron` can forbid. */
  repeats?: true;
  hearsEvents?: true;
  describe(task: Task): string;
  warnings?(task: Task): readonly string[];
  /** For a task that is new, retimed or resumed. It may have passed. */
  firstFire?(task: Anchored, now: number): number | null;
  /** Where times follow one another, by the clock of the task's zone. */
  timeAfter?(task: Anchored, time: number): number | null;
  /** The times from `first` until now. Without it, `first` is the only one. */
  due?(task: Task, first: number, now: number): { newest: number; olderCount: number; next: number | null };
  /** What a snooze changes, besides the next fire. */
  snoozed?(until: number): Partial<Task>;
  /** Why callers may not update, snooze or run the task. */
  refusal?(task: Task): string;
  /** Makes the task active, where that is not a matter of its next fire. */
  resume?(context: Context, tx: Tx, task: Task): Promise<void>;
  /** Called under the task's lock when a run has ended, and when the task is paused, resumed or cancelled. */
  onChange?(core: Core, tx: Tx, task: Task, ended?: { id: string; chain: string }): Promise<void>;
}

/** A timing that a caller chooses by giving its field. */
export interface ChosenTiming extends Timing {
  field: "run_at" | "cron" | "on";
  /** That field as the task shows it. */
  shown(task: Omit<Schedule, "kind">): string | null;
  read(author: Author, text: string, zone: string): Promise<Partial<Schedule>>;
}
