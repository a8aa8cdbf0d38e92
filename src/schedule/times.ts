/** Reads one moment as a person or a model writes it, and refuses to guess. */
import { DAY, MINUTE } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { findClockTime, type Refuse } from "./clock-times.ts";
import { assertYear, parseDay } from "./dates.ts";
import { parseDuration } from "./durations.ts";
import { fromWall, toWall } from "./offsets.ts";
import { quote, tidy } from "./words.ts";
import { wordsInZone } from "./zones.ts";

interface TimeContext {
  /** The field that errors name. */
  field: string;
  zone: string;
  now: number;
  /** The time of a day that is given without one, from its midnight. Without this, such a text is refused. */
  dayAt?: number;
  /** What a refusal advises. */
  wanted?: string;
}

const GRACE = MINUTE;
/** @limit Tasks and schedules: The longest text of a time (characters) */
const LONGEST_TEXT = 200;
const WANTED = 'Write a time like "2027-07-01T09:00", "in 20m", "tomorrow 9am" or "friday 17:00".';

/** A time that is still to come. One that has only just passed means now. */
export async function parseTime(text: string, context: TimeContext): Promise<number> {
  const { field, zone, now } = context;
  const time = await parseInstant(text, context);
  if (time >= now - GRACE) return Math.max(time, now);
  throw invalid(
    field,
    `${quote(text)} is in the past: it means ${wordsInZone(time, zone)}, and it is now ${wordsInZone(now, zone)}.`,
  );
}

/** Any time, the past included. */
export async function parseInstant(text: string, context: TimeContext): Promise<number> {
  const refuse: Refuse = (cause) => invalid(context.field, `${quote(text)} ${cause}. ${context.wanted ?? WANTED}`);
  if (text.length > LONGEST_TEXT) throw refuse(`is longer than ${LONGEST_TEXT} characters`);
  const words = tidy(text).toLowerCase().replace(/\.$/, "");
  if (words === "") throw refuse("is empty");
  const time = byDuration(words, context.now, refuse) ?? (await byCalendar(words, context, refuse));
  assertYear(new Date(time).getUTCFullYear(), refuse);
  return time;
}

function byDuration(text: string, now: number, refuse: Refuse): number | undefined {
  if (text === "now") return now;
  const [, prefix, middle = "", suffix] = /^(in )?(.*?)( from now| ago)?$/.exec(text) ?? [];
  const duration = parseDuration(middle);
  if (duration === undefined) return undefined;
  if (suffix === " ago") return prefix ? undefined : now - duration;
  if (prefix || suffix) return now + duration;
  throw refuse(`is a length of time, not a time: write ${quote(`in ${text}`)}, or use cron to repeat`);
}

async function byCalendar(text: string, { zone, now, dayAt }: TimeContext, refuse: Refuse): Promise<number> {
  if (/^\d+$/.test(text)) throw refuse("is only a number");
  if (/\b(every|each|daily|weekly)\b/.test(text)) throw refuse("repeats, so it belongs in cron");
  const clock = findClockTime(text, refuse);
  const offset = clock?.offset;
  const today = Math.floor((offset === undefined ? toWall(now, zone) : now + offset) / DAY) * DAY;
  if (!clock && text.startsWith("in ")) {
    throw refuse("was not understood: a delay is a figure and a unit, from seconds to weeks, and nothing else");
  }
  const { day, repeatsAfter = 0 } = await parseDay(clock?.rest ?? text, today, refuse);
  if (!clock) {
    if (dayAt === undefined || /morning|afternoon|evening|night/.test(text)) throw refuse("has no time of day");
    return fromWall(day + dayAt, zone);
  }
  const on = (midnight: number): number =>
    offset === undefined ? fromWall(midnight + clock.sinceMidnight, zone) : midnight + clock.sinceMidnight - offset;
  return on(day) >= now - GRACE ? on(day) : on(day + repeatsAfter);
}
