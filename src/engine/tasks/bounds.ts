/** What limits and delays the fires of a task that repeats: `starts_at`, `ends_at`, `max_runs` and `jitter_seconds`. */
import { createHash } from "node:crypto";
import { iso, SECOND } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import type { Task } from "./task.ts";

export const BOUNDS = ["starts_at", "ends_at", "max_runs", "jitter_seconds"] as const;
export type Bounds = Pick<Task, (typeof BOUNDS)[number]>;
export const UNBOUNDED: Bounds = { starts_at: null, ends_at: null, max_runs: null, jitter_seconds: null };

export function assertInOrder({ starts_at, ends_at }: Bounds, zone: string): void {
  if (starts_at === null || ends_at === null || starts_at <= ends_at) return;
  const [start, end] = [starts_at, ends_at].map((time) => wordsInZone(time, zone));
  throw invalid("ends_at", `It would end on ${end}, before it starts on ${start}.`);
}

/** The bounds of a task that has the given fields laid over it. Only a declared task may be given an end that has passed. */
export function checkBounds(
  { declared, now }: { declared?: boolean; now: number },
  given: Partial<Record<keyof Bounds, unknown>>,
  task: Bounds & Pick<Task, "kind" | "timezone">,
  before: Bounds = UNBOUNDED,
): Partial<Bounds> {
  if (task.kind === "once") {
    const stray = BOUNDS.find((name) => given[name]);
    if (stray) throw invalid(stray, `${stray} applies only to a task with cron or on. Leave it out.`);
    return UNBOUNDED;
  }
  const { ends_at, timezone } = task;
  if (!declared && ends_at !== null && ends_at !== before.ends_at && ends_at < now - SECOND) {
    const [end, present] = [ends_at, now].map((time) => wordsInZone(time, timezone));
    throw invalid("ends_at", `ends_at is in the past: it means ${end}, and it is now ${present}.`);
  }
  assertInOrder(task, timezone);
  return {};
}

/** From one second up to `jitter_seconds`. It comes from the id, so every machine finds the same. */
export function delayOf({ id, jitter_seconds }: Pick<Task, "id" | "jitter_seconds">): number {
  if (!jitter_seconds) return 0;
  return (1 + (createHash("sha256").update(id).digest().readUInt32BE() % jitter_seconds)) * SECOND;
}

export function hasHadItsRuns({ max_runs, run_count }: Pick<Task, "max_runs" | "run_count">): boolean {
  return max_runs !== null && run_count >= max_runs;
}

/** Why an event at this time cannot fire the task, if its bounds are the reason. */
export function outOfBounds(task: Task, time: number): string | false {
  const { starts_at, ends_at, max_runs } = task;
  if (starts_at !== null && time < starts_at) return `The event fits, but the task starts only at ${iso(starts_at)}.`;
  if (ends_at !== null && time >= ends_at) return `The event fits, but the task ended at ${iso(ends_at)}.`;
  return hasHadItsRuns(task) && `The event fits, but the task has had its runs: max_runs is ${max_runs}.`;
}
