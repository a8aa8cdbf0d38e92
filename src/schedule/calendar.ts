/** Which wall times match a cron expression's fields. Nothing here knows of zones: every day has 24 hours. */
import { DAY, HOUR, MINUTE, SECOND } from "../base/clock.ts";
import type { Fields } from "./fields.ts";

// Dates fall on the same weekdays every 28 years, so these hold every case, and every step from one year to the next.
const CYCLE_START = Date.UTC(2000, 0, 1);
const CYCLE_END = Date.UTC(2029, 0, 1);

const MOST_CACHED = 1000;
const dayStepOf = new Map<string, number>();

/** The first match in [from, until). */
export function firstMatch(fields: Fields, from: number, until: number): number | undefined {
  for (let day = firstDay(fields, from, until); day < until; day = firstDay(fields, day + DAY, until)) {
    const index = timesBefore(fields, from - day);
    if (index === timesADay(fields)) continue;
    const match = day + timeOfDay(fields, index);
    return match < until ? match : undefined;
  }
  return undefined;
}

/** The number of matches in [from, until), at one step a day however many each day has. */
export function countMatches(fields: Fields, from: number, until: number): number {
  if (from >= until) return 0;
  let count = 0;
  for (let day = firstDay(fields, from, until); day < until; day = firstDay(fields, day + DAY, until)) {
    count += timesBefore(fields, until - day) - timesBefore(fields, from - day);
  }
  return count;
}

export function everMatches(fields: Fields): boolean {
  return firstMatch(fields, CYCLE_START, CYCLE_END) !== undefined;
}

/** The least time that ever passes between two matches. */
export function shortestGap(fields: Fields): number {
  const levels: [number[], number][] = [
    [fields.seconds, SECOND],
    [fields.minutes, MINUTE],
    [fields.hours, HOUR],
    [[0, shortestDayStep(fields)], 1],
  ];
  let shortest = Infinity;
  // The time from the first to the last match within one minute, then one hour, then one day.
  let spread = 0;
  for (const [values, unit] of levels) {
    const steps = values.slice(1).map((value, index) => (value - (values[index] ?? 0)) * unit);
    for (const step of steps) shortest = Math.min(shortest, step - spread);
    spread += steps.reduce((sum, step) => sum + step, 0);
  }
  return shortest;
}

/** The times of day that match, in order, by their index. */
export function timeOfDay({ hours, minutes, seconds }: Fields, index: number): number {
  const digit = (values: number[], weight: number): number => values[Math.floor(index / weight) % values.length] ?? 0;
  return (
    digit(hours, minutes.length * seconds.length) * HOUR +
    digit(minutes, seconds.length) * MINUTE +
    digit(seconds, 1) * SECOND
  );
}

export function timesADay({ hours, minutes, seconds }: Fields): number {
  return hours.length * minutes.length * seconds.length;
}

/** How many of a day's times are earlier than `time` after its midnight. */
function timesBefore(fields: Fields, time: number): number {
  let [low, high] = [0, timesADay(fields)];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOfDay(fields, middle) < time) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Walking the cycle takes milliseconds, and many schedules share their days. */
function shortestDayStep(fields: Fields): number {
  const { seconds, minutes, hours, ...dayFields } = fields;
  const key = JSON.stringify(dayFields);
  const known = dayStepOf.get(key);
  if (known) return known;
  const days = matchingDays(fields);
  const step = days.slice(1).reduce((least, day, index) => Math.min(least, day - (days[index] ?? 0)), Infinity);
  if (dayStepOf.size >= MOST_CACHED) dayStepOf.clear();
  dayStepOf.set(key, step);
  return step;
}

function matchingDays(fields: Fields): number[] {
  const days: number[] = [];
  const from = (wall: number): number => firstDay(fields, wall, CYCLE_END);
  for (let day = from(CYCLE_START); day < CYCLE_END; day = from(day + DAY)) days.push(day);
  return days;
}

/** The midnight that starts the first matching day, counting the one that holds `from`. Gives up at `until`. */
function firstDay(fields: Fields, from: number, until: number): number {
  let day = Math.floor(from / DAY) * DAY;
  while (day < until) {
    const date = new Date(day);
    if (!fields.months.includes(date.getUTCMonth() + 1)) day = date.setUTCMonth(date.getUTCMonth() + 1, 1);
    else if (matchesDay(fields, date)) break;
    else day += DAY;
  }
  return day;
}

function matchesDay(fields: Fields, date: Date): boolean {
  const monthEndsWithin = (days: number): boolean => new Date(date.getTime() + days * DAY).getUTCDate() <= days;
  const byDay = fields.days.includes(date.getUTCDate()) || (fields.lastDay && monthEndsWithin(1));
  const byWeekday =
    fields.weekdays.includes(date.getUTCDay()) ||
    fields.nthWeekdays.some(
      ({ weekday, nth }) =>
        weekday === date.getUTCDay() &&
        (nth === "last" ? monthEndsWithin(7) : nth === Math.ceil(date.getUTCDate() / 7)),
    );
  return fields.eitherDay ? byDay || byWeekday : byDay && byWeekday;
}
