/** The days that a usage report covers. */

import { z } from "zod";
import { DAY } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { isoDate, parseDay } from "../../schedule/dates.ts";
import { fromWall, toWall } from "../../schedule/offsets.ts";
import { quote, tidy } from "../../schedule/words.ts";
import { parseZone } from "../../schedule/zones.ts";
import type { Context } from "../core/operation.ts";
import { zoneOf } from "../users/zone.ts";

const DEFAULT_DAYS = 30;
/** @limit Sign-in and the API: The longest period of a usage report (days) */
const MOST_DAYS = 366;

export const periodFields = z.strictObject({
  since: z
    .string()
    .max(100)
    .optional()
    .describe(`The first day, such as 2027-03-01. Default: ${DEFAULT_DAYS} days in all`),
  until: z.string().max(100).optional().describe("The last day, which is included. Default: today"),
  timezone: z.string().max(100).optional().describe("Where the days begin and end. Default: the caller's zone"),
});

/** From `start` up to, but not including, `end`. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Period extends Stretch {
  since: string;
  until: string;
  timezone: string;
  days: (Stretch & { day: string })[];
}

export async function readPeriod(context: Context, fields: z.infer<typeof periodFields>): Promise<Period> {
  const timezone = parseZone(fields.timezone ?? (await zoneOf(context, context.store.db, context.caller)));
  const today = Math.floor(toWall(context.clock.now(), timezone) / DAY) * DAY;
  const last = fields.until === undefined ? today : await readDay("until", fields.until, today);
  const first =
    fields.since === undefined ? last - (DEFAULT_DAYS - 1) * DAY : await readDay("since", fields.since, today);
  const [since, until] = [isoDate(first), isoDate(last)];
  const length = (last - first) / DAY + 1;
  if (length < 1) throw invalid("since", `since (${since}) must not be after until (${until}).`);
  if (length > MOST_DAYS) {
    throw invalid("since", `A report covers at most ${MOST_DAYS} days, and ${since} to ${until} is ${length}.`);
  }
  const stretch = (from: number, to: number): Stretch => ({
    start: fromWall(from, timezone),
    end: fromWall(to + DAY, timezone),
  });
  const days = Array.from({ length }, (_, index) => first + index * DAY);
  return {
    since,
    until,
    timezone,
    ...stretch(first, last),
    days: days.map((day) => ({ day: isoDate(day), ...stretch(day, day) })),
  };
}

async function readDay(field: string, text: string, today: number): Promise<number> {
  const refuse = (cause: string): Error => invalid(field, `${quote(text)} ${cause}. Give a day such as 2027-03-01.`);
  if (/\d:\d/.test(text)) throw refuse("has a time of day, and a report covers whole days");
  const { day } = await parseDay(tidy(text).toLowerCase(), today, refuse);
  // Days are read forward, as for a task, and here that would hardly ever be what was meant.
  if (day > today && !/\d{4}/.test(text)) throw refuse(`is read as ${isoDate(day)}, which is still to come`);
  return day;
}
