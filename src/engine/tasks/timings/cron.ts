/** A cron task fires at each time of its expression, delayed by its jitter and within its bounds. */
import { assertMinInterval, parseCron } from "../../../schedule/cron.ts";
import { dueTimes, type Times } from "../../../schedule/missed.ts";
import { parseZone } from "../../../schedule/zones.ts";
import { DEFAULT_MODES } from "../../../vocabulary.ts";
import { delayOf } from "../bounds.ts";
import type { Anchored, ChosenTiming } from "../timing.ts";

/** Its fires, with no end. Jitter must not carry a time from before its start or its snooze to after it. */
function timesOf(task: Anchored): Times {
  const { next, count } = parseCron(task.cron ?? "");
  const delay = delayOf(task);
  const start = task.starts_at ?? -Infinity;
  const undelayed = (time: number): number => Math.max(time - delay, start - 1, task.snoozed_until ?? -Infinity);
  return {
    next: (after, zone, anchor) => next(undelayed(after), zone, Math.max(anchor, start)) + delay,
    count: (after, upTo, zone, anchor) => count(undelayed(after), undelayed(upTo), zone, Math.max(anchor, start)),
  };
}

function unlessEnded({ ends_at }: Anchored, time: number): number | null {
  return time <= (ends_at ?? Infinity) ? time : null;
}

function timeAfter(task: Anchored, time: number): number | null {
  return unlessEnded(task, timesOf(task).next(time, task.timezone, task.anchor_at));
}

export const cron = {
  field: "cron",
  mode: DEFAULT_MODES.cron,
  tells: "news",
  repeats: true,
  shown: (task) => task.cron,
  async read({ config, clock }, text, zone) {
    const schedule = parseCron(text);
    assertMinInterval(schedule, zone, clock.now(), config.tasks.min_interval_seconds);
    return { kind: "cron", cron: schedule.text };
  },
  describe: (task) => `${parseCron(task.cron ?? "").description} (${task.timezone})`,
  warnings(task) {
    try {
      return parseCron(task.cron ?? "").warnings;
    } catch {
      // A damaged task can still be edited, and its description says that it is damaged.
      return [];
    }
  },
  firstFire: (task, now) => timeAfter(task, now + delayOf(task)),
  timeAfter,
  due(task, first, now) {
    const upTo = Math.min(now, task.ends_at ?? now);
    const due = dueTimes(timesOf(task), parseZone(task.timezone), task.anchor_at, first, upTo);
    return { ...due, next: unlessEnded(task, due.next) };
  },
} satisfies ChosenTiming;
