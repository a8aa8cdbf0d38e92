/** Works out which of a schedule's times are due, without visiting each one. */
import type { Cron } from "./cron.ts";

export type Times = Pick<Cron, "next" | "count">;

interface DueTimes {
  newest: number;
  /** How many due times came before `newest`. */
  olderCount: number;
  /** The first scheduled time after now. */
  next: number;
}

/** `firstDue` is the stored next fire. It counts as due even if a snooze took it off the schedule. */
export function dueTimes(cron: Times, zone: string, anchor: number, firstDue: number, now: number): DueTimes {
  // Bisects: `newest` is always a due time, and none is later than `latest`.
  let newest = firstDue;
  let latest = now;
  while (cron.next(newest, zone, anchor) <= now) {
    const middle = Math.floor((newest + latest) / 2);
    const time = cron.next(middle, zone, anchor);
    if (time <= now) newest = time;
    else latest = middle;
  }
  return { newest, olderCount: cron.count(firstDue, newest, zone, anchor), next: cron.next(now, zone, anchor) };
}
