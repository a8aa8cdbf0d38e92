/** Reads the day that a text names: "2027-07-01", "friday", "tomorrow", "1st of July". A day is its wall midnight. */
import { DAY } from "../base/clock.ts";
import type { Refuse } from "./clock-times.ts";
import { quote, WEEKDAYS } from "./words.ts";

interface NamedDay {
  day: number;
  /** For a name that comes round again, how much later it does. */
  repeatsAfter?: number;
}

const WEEKDAY = /^(?:(this|next|coming|this coming) )?([a-z]{3,})\.?$/;
const WEEKDAY_AND_DATE = /^([a-z]{3,})\.?,? (.*\d.*)$/;
const YEAR_FIRST = /^(\d{4,})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /(\d\d?)[-/.](\d\d?)(?:[-/.](\d+))?/;

/** Takes tidy lower-case text with no time of day in it. No text at all names today, or else tomorrow. */
export async function parseDay(text: string, today: number, refuse: Refuse): Promise<NamedDay> {
  if (text === "") return { day: today, repeatsAfter: DAY };
  const words = text.replace(/^on /, "").replace(/^day /, "the day ");
  const named = byWeekday(words, today, refuse);
  if (named) return named;
  const [, name = "", date = ""] = WEEKDAY_AND_DATE.exec(words) ?? [];
  const claimed = weekdayOf(name);
  const rest = claimed < 0 ? words : date;
  const day = byNumbers(rest, refuse) ?? (await byWords(rest, today, refuse));
  assertWeekday(day, claimed, refuse);
  return { day };
}

/** Sunday is 0, and a word that names no weekday is -1. */
function weekdayOf(word: string): number {
  return word === "" ? -1 : WEEKDAYS.findIndex((name) => name.toLowerCase().startsWith(word));
}

function assertWeekday(day: number, claimed: number, refuse: Refuse): void {
  const weekday = new Date(day).getUTCDay();
  if (claimed >= 0 && claimed !== weekday)
    throw refuse(`contradicts itself: ${isoDate(day)} is a ${WEEKDAYS[weekday]}`);
}

function byWeekday(text: string, today: number, refuse: Refuse): NamedDay | undefined {
  const [, modifier, name = ""] = WEEKDAY.exec(text) ?? [];
  const weekday = weekdayOf(name);
  if (weekday < 0) return undefined;
  const current = new Date(today).getUTCDay();
  const ahead = (weekday - current + 7) % 7;
  const day = today + ahead * DAY;
  if (modifier !== "next") return modifier === "this" ? { day } : { day, repeatsAfter: 7 * DAY };
  if (ahead === 0) return { day: day + 7 * DAY };
  // People disagree only when the day is still to come this week.
  if ((weekday || 7) < (current || 7)) return { day };
  throw refuse(`is ambiguous: ${quote(text)} can mean ${isoDate(day)} or ${isoDate(day + 7 * DAY)}`);
}

function byNumbers(text: string, refuse: Refuse): number | undefined {
  const iso = YEAR_FIRST.exec(text);
  if (iso) return dayOf(Number(iso[1]), Number(iso[3]), Number(iso[4]), refuse);
  const match = YEAR_LAST.exec(text);
  if (!match) return undefined;
  if (/\d{4}[-/.]\d/.test(text)) throw refuse("was understood only in part: it has other text beside its date");
  const [first, second] = [Number(match[1]), Number(match[2])];
  if (match[0] !== text || match[3]?.length !== 4 || (first <= 12 && second <= 12 && first !== second)) {
    throw refuse("is ambiguous: the day or the month can come first, so write the date as year-month-day");
  }
  return dayOf(Number(match[3]), Math.min(first, second), Math.max(first, second), refuse);
}

async function byWords(text: string, today: number, refuse: Refuse): Promise<number> {
  const { casual } = await import("chrono-node/en");
  // chrono works in the host's zone. Given noon there on today's date, and asked only for a date, it cannot tell.
  const date = new Date(today);
  const noon = new Date(date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), 12);
  const [result] = casual.parse(text, noon, { forwardDate: !/\b(last|past|ago|yesterday)\b/.test(text) });
  if (!result) throw refuse(`was not understood: ${quote(text)} is not a date, or not one that its year has`);
  const unread = text
    .replace(result.text, "")
    .replace(/^the\b/, "")
    .trim();
  if (unread !== "") throw refuse(`was understood only in part: ${quote(unread)} was not`);
  const { start, end } = result;
  if (end || start.isCertain("hour")) throw refuse("names more than one time");
  const vague =
    /\b(next|this|last) (week|month|year)\b/.test(text) && !/(mon|tues|wednes|thurs|fri|satur|sun)day/.test(text);
  if (vague || text.includes("weekend") || !(start.isCertain("day") || start.isCertain("weekday"))) {
    throw refuse("does not say which day");
  }
  const day = dayOf(start.get("year") ?? 0, start.get("month") ?? 0, start.get("day") ?? 0, refuse);
  if (start.isCertain("weekday")) assertWeekday(day, start.get("weekday") ?? -1, refuse);
  return day;
}

function dayOf(year: number, month: number, dayOfMonth: number, refuse: Refuse): number {
  assertYear(year, refuse);
  const date = new Date(Date.UTC(year, month - 1, dayOfMonth));
  if (date.getUTCMonth() !== month - 1) throw refuse("names a date that does not exist");
  return date.getTime();
}

export function assertYear(year: number, refuse: Refuse): void {
  if (!(year >= 1970 && year <= 2999)) throw refuse("is outside the years 1970 to 2999");
}

export function isoDate(day: number): string {
  return new Date(day).toISOString().slice(0, 10);
}
