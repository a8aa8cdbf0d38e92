/** A cron task fires at each time of its expression. */
import { assertMinInterval, parseCron } from "../../../schedule/cron.ts";
import { dueTimes } from "../../../schedule/missed.ts";
import { parseZone } from "../../../schedule/zones.ts";
import { DEFAULT_MODES } from "../../../vocabulary.ts";
import type { Anchored, ChosenTiming } from "../timing.ts";

function timeAfter(task: Anchored, time: number): number {
  return parseCron(task.cron ?? "").next(time, task.timezone, task.anchor_at);
}

export const cron: ChosenTiming = {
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
  firstFire: timeAfter,
  timeAfter,
  due: (task, first, now) => dueTimes(parseCron(task.cron ?? ""), parseZone(task.timezone), task.anchor_at, first, now),
};
