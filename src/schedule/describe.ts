/**
 * Puts a cron expression into words, from the values it allows rather than from how they were written.
 * cronstrue goes by the writing, so its words are untrue for a step that does not divide the hour.
 */
import { timeOfDay, timesADay } from "./calendar.ts";
import type { Fields } from "./fields.ts";
import { list, MONTHS, WEEKDAYS } from "./words.ts";

const MOST_TIMES_LISTED = 8;
const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export function describeFields(fields: Fields): string {
  const times = describeTimes(fields);
  const days = describeDays(fields) ?? (listsTimes(fields) ? "every day" : undefined);
  const months = fields.months.length < 12 && `in ${ranges(fields.months, (month) => `${MONTHS[month - 1]}`)}`;
  const text = [times, days, months].filter(Boolean).join(", ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function listsTimes(fields: Fields): boolean {
  return timesADay(fields) <= MOST_TIMES_LISTED;
}

function describeTimes(fields: Fields): string {
  const { seconds, minutes, hours } = fields;
  const onTheMinute = seconds.join() === "0";
  if (listsTimes(fields)) {
    const clock = (index: number): string =>
      new Date(timeOfDay(fields, index)).toISOString().slice(11, onTheMinute ? 16 : 19);
    return `at ${list(Array.from({ length: timesADay(fields) }, (_, index) => clock(index)))}`;
  }
  const everySecond = every(seconds, 60, "second");
  const everyMinute = every(minutes, 60, "minute");
  const parts = [
    !onTheMinute && (everySecond ?? `at ${named(seconds, "second")}`),
    !(everySecond && minutes.length === 60) && (everyMinute ?? `at ${named(minutes, "minute")}`),
  ];
  const within = parts.filter(Boolean).join(", ");
  if (hours.length === 24 && everyMinute) return within;
  const [run, ...otherRuns] = runsOf(hours);
  if (onTheMinute && run && otherRuns.length === 0 && hours.length < 24) {
    const reading = (hour: number, minute = 0): string => [hour, minute].map((n) => `${n}`.padStart(2, "0")).join(":");
    const from = reading(run.first, minutes[0]);
    const to = reading(run.last, minutes.at(-1));
    return `${minutes.length === 1 ? "every hour" : within} from ${from} through ${to}`;
  }
  const everyHour = everyMinute ? undefined : every(hours, 24, "hour");
  if (everyHour && onTheMinute && minutes.join() === "0") return `${everyHour}, on the hour`;
  return everyHour ? `${within}, ${everyHour}` : `${within}, during ${named(hours, "hour")}`;
}

/** "every 15 minutes", only when that holds all the way round: a step of 45 leaves gaps of 45 and 15. */
function every(values: number[], size: number, unit: string): string | undefined {
  const step = size / values.length;
  if (values.length < 2 || values.some((value, index) => value !== index * step)) return undefined;
  return step === 1 ? `every ${unit}` : `every ${step} ${unit}s`;
}

/** Undefined when every day matches. */
function describeDays({ days, lastDay, weekdays, nthWeekdays, eitherDay }: Fields): string | undefined {
  const anyDay = days.length === 31;
  const anyWeekday = weekdays.length === 7;
  if (eitherDay ? anyDay || anyWeekday : anyDay && anyWeekday) return undefined;
  const dates = [days.length > 0 && named(days, "day"), lastDay && "the last day"];
  const byDay = `${dates.filter(Boolean).join(" and ")} of the month`;
  const nths = nthWeekdays.map(
    ({ weekday, nth }) => `the ${nth === "last" ? nth : ORDINALS[nth - 1]} ${WEEKDAYS[weekday]}`,
  );
  // Sunday reads best at the end of the week, unless it starts a run with Monday.
  const week = weekdays.includes(1) ? weekdays : weekdays.map((day) => day || 7).sort();
  const byWeekday = (conjunction: string): string =>
    [ranges(week, (day) => `${WEEKDAYS[day % 7]}`), nths.length > 0 && `${list(nths)} of the month`]
      .filter(Boolean)
      .join(" and ")
      .replaceAll("and", conjunction);
  if (anyDay) return `on ${byWeekday("and")}`;
  if (anyWeekday) return `on ${byDay}`;
  return eitherDay
    ? `on ${byDay} and also on ${byWeekday("and")}`
    : `on ${byDay}, but only if it is ${byWeekday("or")}`;
}

function named(values: number[], unit: string): string {
  return `${unit}${values.length === 1 ? "" : "s"} ${ranges(values, String)}`;
}

/** "1 through 5, 8 and 9" */
function ranges(values: number[], name: (value: number) => string): string {
  return list(
    runsOf(values).flatMap(({ first, last }) =>
      last - first > 1 ? `${name(first)} through ${name(last)}` : [...new Set([first, last])].map(name),
    ),
  );
}

function runsOf(values: number[]): { first: number; last: number }[] {
  const runs: { first: number; last: number }[] = [];
  for (const value of values) {
    const run = runs.at(-1);
    if (run?.last === value - 1) run.last = value;
    else runs.push({ first: value, last: value });
  }
  return runs;
}
