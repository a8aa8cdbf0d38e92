/** Which timing a task has, and which one a caller's fields choose. */

import { invalid, RouseError } from "../../../base/errors.ts";
import { parseCron } from "../../../schedule/cron.ts";
import { parseZone } from "../../../schedule/zones.ts";
import type { OverlapMode } from "../../../vocabulary.ts";
import type { Rules } from "../../core/core.ts";
import type { Author } from "../author.ts";
import { type Bounds, hasHadItsRuns } from "../bounds.ts";
import type { TaskFields } from "../schemas.ts";
import type { Task } from "../task.ts";
import type { ChosenTiming, Schedule, Timing } from "../timing.ts";
import { cron } from "./cron.ts";
import { event } from "./event.ts";
import { once } from "./once.ts";
import { series } from "./series.ts";

const CHOSEN: Record<Task["kind"], ChosenTiming> = { once, cron, event };

/** The column `kind` holds what the API shows and filters by, which for a series is `once`. */
export function timingOf(task: Pick<Task, "kind"> & Partial<Pick<Task, "series_job">>): Timing {
  return task.series_job ? series : CHOSEN[task.kind];
}

export function modeOf(task: Task): OverlapMode {
  return task.mode ?? timingOf(task).mode;
}

export const NO_CRON = "This server allows only one-off tasks (allow_cron is false).";

export function assertTimingAllowed({ policy }: Rules, { repeats, field }: Timing & Partial<ChosenTiming>): void {
  if (!repeats || policy.allow_cron) return;
  throw new RouseError("forbidden", `${NO_CRON} Use run_at, such as "tomorrow 9am".`, { field });
}

/** The parts of a schedule that the fields name, checked against what is in force for the rest. */
export async function readSchedule(
  author: Author,
  fields: TaskFields,
  current: Omit<Schedule, "kind">,
): Promise<Partial<Schedule>> {
  const [timing, another] = Object.values(CHOSEN).filter(({ field }) => fields[field] !== undefined);
  if (timing && another) {
    const choice = "Give run_at to fire once, cron to fire repeatedly or on to fire on events";
    throw invalid(another.field, `${choice}, but not both ${timing.field} and ${another.field}.`);
  }
  const named = fields.timezone === undefined ? {} : { timezone: parseZone(fields.timezone) };
  const text = timing && fields[timing.field];
  // Models and forms send back what they were shown. That must neither fire a task again nor be refused as past.
  if (timing && text !== undefined && text !== timing.shown(current)) {
    const zone = named.timezone ?? parseZone(current.timezone);
    if (!author.declared) assertTimingAllowed(author, timing);
    return { ...named, run_at: null, cron: null, on_type: null, ...(await timing.read(author, text, zone)) };
  }
  // A zone's clock changes can skip every time of a schedule.
  const now = author.clock.now();
  if (named.timezone && current.cron) parseCron(current.cron).next(now, named.timezone, now);
  return named;
}

/** Whether its bounds leave it no more fires. */
export function isOver(task: Bounds & Pick<Task, "kind" | "next_fire_at" | "run_count">, now: number): boolean {
  if (hasHadItsRuns(task)) return true;
  return task.ends_at !== null && (timingOf(task).hearsEvents ? task.ends_at <= now : task.next_fire_at === null);
}

export function nextFires(task: Task, most: number): number[] {
  const times: number[] = [];
  const onlyEnds = timingOf(task).hearsEvents && task.next_fire_at === task.ends_at && task.snoozed_until === null;
  // A skipped fire uses up no run.
  const maySkip = task.precheck !== null || task.skip_on !== "[]";
  const count = task.max_runs === null || maySkip ? most : Math.min(most, task.max_runs - task.run_count);
  let time = task.status === "active" && !onlyEnds ? task.next_fire_at : null;
  while (time !== null && times.push(time) < count) time = timingOf(task).timeAfter?.(task, time) ?? null;
  return times;
}
