/** When a task fires: reading the timing that a caller gave, and finding the times that follow from it. */
import { iso } from "../../base/clock.ts";
import { invalid, RouseError } from "../../base/errors.ts";
import { assertMinInterval, parseCron } from "../../schedule/cron.ts";
import { parseInstant, parseTime } from "../../schedule/times.ts";
import { parseZone, wordsInZone } from "../../schedule/zones.ts";
import type { TaskKind } from "../../vocabulary.ts";
import type { Rules } from "../core/core.ts";
import type { TaskFields } from "./fields.ts";
import { isSeries, pluginOf } from "./series.ts";
import type { Task } from "./task.ts";
import { describeTrigger, readEventType } from "./trigger.ts";

export type Timing = Pick<Task, "kind" | "run_at" | "cron" | "on_type" | "timezone">;

export const NO_CRON = "This server allows only one-off tasks (allow_cron is false).";

export function assertKindAllowed({ policy }: Rules, kind: TaskKind): void {
  if (kind === "once" || policy.allow_cron) return;
  throw new RouseError("forbidden", `${NO_CRON} Use run_at, such as "tomorrow 9am".`, {
    field: kind === "cron" ? "cron" : "on",
  });
}

/** The parts of a timing that the fields name, checked against what is in force for the rest. */
export async function readTiming(
  core: Rules,
  fields: TaskFields,
  current: Omit<Timing, "kind">,
  declared: boolean,
): Promise<Partial<Timing>> {
  const [one, another] = (["run_at", "cron", "on"] as const).filter((name) => fields[name] !== undefined);
  if (another) {
    const choice = "Give run_at to fire once, cron to fire repeatedly or on to fire on events";
    throw invalid(another, `${choice}, but not both ${one} and ${another}.`);
  }
  // Models and forms send back what they were shown. That must neither fire a task again nor be refused as past.
  const run_at = fields.run_at === iso(current.run_at) ? undefined : fields.run_at;
  const cron = fields.cron === current.cron ? undefined : fields.cron;
  const on = fields.on === current.on_type ? undefined : fields.on;
  if ((run_at ?? cron ?? on ?? fields.timezone) === undefined) return {};
  const timezone = parseZone(fields.timezone ?? current.timezone);
  const named = fields.timezone === undefined ? {} : { timezone };
  const now = core.clock.now();
  if (run_at !== undefined) {
    // A declared time stays in the config after it has passed.
    const time = await (declared ? parseInstant : parseTime)(run_at, { field: "run_at", zone: timezone, now });
    return { ...named, kind: "once", run_at: time, cron: null, on_type: null };
  }
  if (on !== undefined) {
    if (!declared) assertKindAllowed(core, "event");
    return { ...named, kind: "event", run_at: null, cron: null, on_type: readEventType(core, on, declared) };
  }
  if (cron === undefined) {
    // A zone's clock changes can skip every time of a schedule.
    if (named.timezone && current.cron) parseCron(current.cron).next(now, timezone, now);
    return named;
  }
  if (!declared) assertKindAllowed(core, "cron");
  const schedule = parseCron(cron);
  assertMinInterval(schedule, timezone, now, core.config.tasks.min_interval_seconds);
  return { ...named, kind: "cron", run_at: null, cron: schedule.text, on_type: null };
}

/** The first time after `after` on a recurring task's schedule. */
export function timeAfter(task: Timing & Pick<Task, "anchor_at">, after: number): number | null {
  return task.cron === null ? null : parseCron(task.cron).next(after, task.timezone, task.anchor_at);
}

export function nextFires(task: Task, count: number): number[] {
  const times: number[] = [];
  let time = task.status === "active" ? task.next_fire_at : null;
  while (time !== null && times.push(time) < count) time = timeAfter(task, time);
  return times;
}

export function describeTiming(task: Task): string {
  const { run_at, cron, timezone } = task;
  if (isSeries(task)) return `Whenever the ${pluginOf(task)} plugin starts a run`;
  if (task.kind === "event") return describeTrigger(task);
  if (cron !== null) return `${parseCron(cron).description} (${timezone})`;
  return describeOnce(run_at ?? 0, timezone);
}

export function describeOnce(time: number, zone: string): string {
  return `Once, on ${wordsInZone(time, zone)}`;
}
