/** What a timing means, before any task has it. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { paced } from "../../base/pace.ts";
import { parseBound } from "../../schedule/bound.ts";
import { parseCron } from "../../schedule/cron.ts";
import { parseInstant, parseTime } from "../../schedule/times.ts";
import { isoInZone, parseZone } from "../../schedule/zones.ts";
import { isDayOff, readCalendars } from "../calendars/days.ts";
import { operation } from "../core/operation.ts";
import { assertInOrder, BOUNDS } from "../tasks/bounds.ts";
import { createFields, taskId } from "../tasks/schemas.ts";
import { ownTask } from "../tasks/task.ts";
import type { Anchored } from "../tasks/timing.ts";
import { cron as cronTiming } from "../tasks/timings/cron.ts";
import { describeOnce } from "../tasks/timings/once.ts";
import { zoneOf } from "../users/zone.ts";

const USUAL_COUNT = 5;

const previewView = z.object({
  description: z.string(),
  timezone: z.string(),
  next: z.array(z.string()),
  next_local: z.array(z.string()).describe("The same times, in the zone"),
  skipped: z.array(z.boolean()).optional().describe("With skip_on: whether each time is on a day that is skipped"),
  warnings: z.array(z.string()),
});

export const previewSchedule = operation({
  name: "preview_schedule",
  description: "A cron or a run_at in words, with its next fire times. It ignores tasks.min_interval_seconds.",
  route: { method: "POST", path: "/v1/schedules/preview" },
  audience: "people",
  effect: "read",
  input: z.strictObject({
    cron: z
      .string()
      .max(1000)
      .optional()
      .meta({ examples: ["30 8 * * mon-fri"] }),
    run_at: z.string().max(200).optional().describe("In place of cron"),
    timezone: z.string().max(100).optional(),
    after: z.string().max(200).optional().describe("With cron. Default: now"),
    ...createFields.pick({ starts_at: true, ends_at: true, max_runs: true, jitter_seconds: true, skip_on: true }).shape,
    task_id: taskId.optional().describe("With jitter_seconds: show the delay that this task would get"),
    count: z.int().min(1).max(100).default(USUAL_COUNT),
  }),
  output: previewView,
  async handle({ cron, run_at, timezone, after, count, ...given }, context) {
    const { config, clock, store, caller } = context;
    const zone = parseZone(timezone ?? (await zoneOf(context, store.db, caller)));
    const now = clock.now();
    const own = given.task_id ? await ownTask(store.db, caller.userId, given.task_id) : undefined;
    const calendars = readCalendars(config, given.skip_on ?? []);
    const isSkipped = (time: number): Promise<boolean> => isDayOff(config, store.db, calendars, time, zone);
    if (run_at !== undefined && cron === undefined) {
      const stray = after === undefined ? BOUNDS.find((name) => given[name]) : "after";
      if (stray) throw invalid(stray, `${stray} applies only to cron. Leave it out.`);
      const time = await parseTime(run_at, { field: "run_at", zone, now });
      return {
        ...present(describeOnce(time, zone), [time], zone),
        ...(given.skip_on && { skipped: [await isSkipped(time)] }),
      };
    }
    if (cron === undefined || run_at !== undefined) {
      throw invalid("cron", 'Give exactly one of cron, such as "30 8 * * mon-fri", and run_at, such as "in 20m".');
    }
    const schedule = parseCron(cron);
    const start = after === undefined ? now : await parseInstant(after, { field: "after", zone, now });
    const bound = async (field: "starts_at" | "ends_at"): Promise<number | null> =>
      given[field] === undefined ? null : parseBound(given[field], { field, zone, now });
    const { max_runs = null, jitter_seconds = null } = given;
    const task: Anchored = {
      ...{ kind: "cron", cron: schedule.text, run_at: null, on_type: null, timezone: zone },
      ...{ starts_at: await bound("starts_at"), ends_at: await bound("ends_at"), max_runs, jitter_seconds },
      id: own?.id ?? schedule.text,
      anchor_at: start,
      snoozed_until: null,
    };
    assertInOrder(task, zone);
    const { times, skipped } = await firesOf(task, count, isSkipped);
    const warnings = [...schedule.warnings];
    if (times.length === 0) warnings.push("It would end before its first fire.");
    if (jitter_seconds && !own) warnings.push("The delay is an example. Each task gets its own, and keeps it.");
    return {
      ...present(`${schedule.description} (${zone})`, times, zone, warnings),
      ...(given.skip_on && { skipped }),
    };
  },
});

async function firesOf(
  task: Anchored,
  count: number,
  isSkipped: (time: number) => Promise<boolean>,
): Promise<{ times: number[]; skipped: boolean[] }> {
  const times: number[] = [];
  const skipped: boolean[] = [];
  const next = (last = times.at(-1)): number | null =>
    last === undefined ? cronTiming.firstFire(task, task.anchor_at) : cronTiming.timeAfter(task, last);
  for (let runs = 0; times.length < count && runs !== task.max_runs; ) {
    // The times of a schedule such as "the fifth Monday of February" are decades apart, and slow to find.
    const time = times.length < USUAL_COUNT ? next() : await paced(() => next());
    if (time === null) break;
    times.push(time);
    skipped.push(await isSkipped(time));
    if (!skipped.at(-1)) runs++;
  }
  return { times, skipped };
}

function present(
  description: string,
  times: number[],
  timezone: string,
  warnings: readonly string[] = [],
): z.infer<typeof previewView> {
  return {
    description,
    timezone,
    next: times.map((time) => iso(time)),
    next_local: times.map((time) => isoInZone(time, timezone)),
    warnings: [...warnings],
  };
}
