/** What a timing means, before any task has it. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { paced } from "../../base/pace.ts";
import { parseCron } from "../../schedule/cron.ts";
import { parseInstant, parseTime } from "../../schedule/times.ts";
import { isoInZone, parseZone } from "../../schedule/zones.ts";
import { operation } from "../core/operation.ts";
import { describeOnce } from "../tasks/timings/once.ts";

const USUAL_COUNT = 5;

const previewView = z.object({
  description: z.string(),
  timezone: z.string(),
  next: z.array(z.string()),
  next_local: z.array(z.string()).describe("The same times, in the zone"),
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
    count: z.int().min(1).max(100).default(USUAL_COUNT),
  }),
  output: previewView,
  async handle({ cron, run_at, timezone, after, count }, { policy, clock }) {
    const zone = parseZone(timezone ?? policy.default_timezone);
    const now = clock.now();
    if (run_at !== undefined && cron === undefined) {
      if (after !== undefined) throw invalid("after", "after applies only to cron. Leave it out.");
      const time = await parseTime(run_at, { field: "run_at", zone, now });
      return present(describeOnce(time, zone), [time], zone);
    }
    if (cron === undefined || run_at !== undefined) {
      throw invalid("cron", 'Give exactly one of cron, such as "30 8 * * mon-fri", and run_at, such as "in 20m".');
    }
    const schedule = parseCron(cron);
    const start = after === undefined ? now : await parseInstant(after, { field: "after", zone, now });
    const times: number[] = [];
    const next = (): number => schedule.next(times.at(-1) ?? start, zone, start);
    // The times of a schedule such as "the fifth Monday of February" are decades apart, and slow to find.
    while (times.length < count) times.push(times.length < USUAL_COUNT ? next() : await paced(next));
    return present(`${schedule.description} (${zone})`, times, zone, schedule.warnings);
  },
});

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
