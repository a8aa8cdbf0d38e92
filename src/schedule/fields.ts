/** Reads the five or six fields of a cron expression into the values that each allows. */
import { invalid } from "../base/errors.ts";
import { MONTHS, quote, WEEKDAYS } from "./words.ts";

/** Every list is sorted and has no repeats. Sunday is 0. */
export interface Fields {
  seconds: number[];
  minutes: number[];
  hours: number[];
  days: number[];
  lastDay: boolean;
  months: number[];
  weekdays: number[];
  /** `5#3` and `5L`: the third and the last Friday of the month. */
  nthWeekdays: NthWeekday[];
  /** Whether a date needs to match only one of the two day fields. */
  eitherDay: boolean;
  /** Whether the schedule follows the wall clock, rather than elapsed time, through a clock change. */
  fixedTime: boolean;
}

export interface NthWeekday {
  weekday: number;
  nth: number | "last";
}

interface Field {
  name: string;
  min: number;
  max: number;
  names?: string[];
  example: string;
}

const SECOND: Field = { name: "second", min: 0, max: 59, example: "0, 10-20 or */10" };
const MINUTE: Field = { name: "minute", min: 0, max: 59, example: "5, 10-20 or */15" };
const HOUR: Field = { name: "hour", min: 0, max: 23, example: "9, 9-17 or */6" };
const DAY: Field = { name: "day-of-month", min: 1, max: 31, example: "1, 1-7 or L" };
const MONTH: Field = { name: "month", min: 1, max: 12, names: MONTHS, example: "1, JAN, JUN-AUG or */3" };
const WEEKDAY: Field = { name: "day-of-week", min: 0, max: 7, names: WEEKDAYS, example: "1, MON-FRI, FRI#3 or 5L" };

/** Takes five fields, or six with seconds first. */
export function parseFields(texts: string[]): Fields {
  const six = (texts.length === 5 ? ["0", ...texts] : texts).map((text) => text.toUpperCase());
  const [second = "", minute = "", hour = "", day = "", month = "", weekday = ""] = six;
  const dayItems = (day === "?" ? "*" : day).split(",");
  const plainDays = dayItems.filter((item) => item !== "L");
  const weekdayItems = (weekday === "?" ? "*" : weekday).split(",");
  const plainWeekdays = weekdayItems.filter((item) => !isNth(item));
  return {
    seconds: valuesOf(SECOND, second.split(",")),
    minutes: valuesOf(MINUTE, minute.split(",")),
    hours: valuesOf(HOUR, hour.split(",")),
    days: valuesOf(DAY, plainDays),
    lastDay: dayItems.includes("L"),
    months: valuesOf(MONTH, month.split(",")),
    weekdays: sorted(valuesOf(WEEKDAY, plainWeekdays).map((value) => value % 7)),
    nthWeekdays: [...new Set(weekdayItems.filter(isNth))].map(parseNth),
    eitherDay: !isStarred(day) && !isStarred(weekday),
    fixedTime: !isStarred(minute) && !isStarred(hour),
  };
}

function isStarred(text: string): boolean {
  return text.startsWith("*") || text === "?";
}

function isNth(item: string): boolean {
  return /#|^(\d+|[A-Z]{3})L$/.test(item);
}

function parseNth(item: string): NthWeekday {
  const [, day, nth] = /^(\w+)(?:#(\d+)|L)$/.exec(item) ?? [];
  if (!day) throw refuse(WEEKDAY, item, "needs one weekday before # and a number after it");
  if (nth && (Number(nth) < 1 || Number(nth) > 5)) throw refuse(WEEKDAY, item, "needs a number from 1 to 5 after #");
  return { weekday: parseValue(WEEKDAY, day) % 7, nth: nth ? Number(nth) : "last" };
}

function valuesOf(field: Field, items: string[]): number[] {
  return sorted(items.flatMap((item) => expand(field, item)));
}

function sorted(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

function expand(field: Field, item: string): number[] {
  const [range = "", stepText, extra] = item.split("/");
  if (item === "") throw refuse(field, item, "is an empty list item: remove the extra comma");
  if (extra !== undefined) throw refuse(field, item, "has more than one step");
  if (range === "") throw refuse(field, item, "has a step with no * or range before it");
  const step = stepText === undefined ? 1 : parseStep(field, item, stepText);
  const [from, to = stepText ? field.max : from] = parseRange(field, range);
  return Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);
}

function parseStep(field: Field, item: string, text: string): number {
  const step = Number(text);
  if (!/^\d+$/.test(text) || step === 0) throw refuse(field, item, "needs a whole number of 1 or more after /");
  return Math.min(step, sizeOf(field));
}

function sizeOf({ min, max }: Field): number {
  return max - min + 1;
}

/** As in Debian's cron, a step of 90 minutes is minute 0 alone. Whoever writes it seldom means that. */
export function longStepWarnings(texts: string[]): string[] {
  return [SECOND, MINUTE, HOUR, DAY, MONTH, WEEKDAY].slice(-texts.length).flatMap((field, index) => {
    const item = texts[index]?.split(",").find((one) => Number(one.split("/")[1]) > sizeOf(field));
    if (!item) return [];
    const advice = 'For an even interval, write it like "@every 90m".';
    return `In the ${field.name} field, ${quote(item)} has a step longer than the field, so it matches only its first value. ${advice}`;
  });
}

function parseRange(field: Field, range: string): [from: number, to?: number] {
  if (range === "*") return [field.min, field.max];
  const [first, last, extra] = range.split("-");
  if (/^-\d+$/.test(range)) throw outOfRange(field, range);
  if (!first || last === "" || extra !== undefined)
    throw refuse(field, range, "is not a range with a start and an end");
  const from = parseValue(field, first);
  if (last === undefined) return [from];
  const endsOnSunday = field === WEEKDAY && from > 0 && /^SUN(DAY)?$/.test(last);
  const to = endsOnSunday ? 7 : parseValue(field, last);
  if (from > to)
    throw refuse(field, range, `runs backwards: write ${from}-${field.max},${field.min}-${to} to wrap round`);
  return [from, to];
}

function parseValue(field: Field, text: string): number {
  if (/^\d+$/.test(text)) {
    if (Number(text) < field.min || Number(text) > field.max) throw outOfRange(field, text);
    return Number(text);
  }
  const index = indexOfName(field, text);
  if (index < 0) throw refuse(field, text, whyNotAValue(field, text));
  return field.min + index;
}

function indexOfName({ names = [] }: Field, text: string): number {
  return text.length < 3 ? -1 : names.findIndex((name) => name.toUpperCase().startsWith(text));
}

function whyNotAValue(field: Field, text: string): string {
  const home = [MONTH, WEEKDAY].find((other) => indexOfName(other, text) >= 0);
  if (home) return `belongs in the ${home.name} field`;
  if (text === "L") return "stands only by itself for the last day of the month, or after a weekday as in 5L";
  if (text === "?") return "stands only for a whole day-of-month or day-of-week field";
  if (text.includes("#")) return "uses #, which belongs in the day-of-week field";
  if (/^H(\(|$)/.test(text)) return "is Jenkins's hash, which is not supported: choose a number";
  if (/^(\d+|L)W$/.test(text)) return "uses W (nearest weekday), which is not supported";
  if (/^\d+[AP]M$/.test(text)) return "uses am or pm, but hours run from 0 to 23";
  return field.names ? "is neither a whole number nor a name" : "is not a whole number";
}

function outOfRange(field: Field, text: string): Error {
  const order = field === HOUR ? "; the minute comes before the hour" : "";
  return refuse(field, text, `is outside ${field.min}-${field.max}${order}`);
}

function refuse(field: Field, text: string, cause: string): Error {
  return invalid("cron", `In the ${field.name} field, ${quote(text)} ${cause}. It takes values like ${field.example}.`);
}
