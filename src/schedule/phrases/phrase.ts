/** A schedule in words, as a cron expression. What has two readings, or is understood only in part, is refused. */
import { invalid } from "../../base/errors.ts";
import { quote } from "../words.ts";
import { type Clauses, clausesOf, Unclear } from "./clauses.ts";
import { nearForms } from "./near-forms.ts";
import { fieldOf, timeFields } from "./times.ts";

/** @limit Tasks and schedules: The longest schedule in words (characters) */
const LONGEST = 300;

const ZONE = /\b(utc|gmt|[ecmp][sd]?t|[bij]st|[cew]es?t|a[ecw][sd]t|nz[sd]t|\w+\/\w+)\)?$/i;
const SKIPS_DAYS =
  /\b(every|each) (other|second|third|\d\w*|two|three|four|six) (day|week|month|year|(mon|tue|wed|thu|fri|sat|sun)(?!\w* (of|in) ))|\b(bi-?weekly|fortnight)/i;

/** Cron's own fields never begin so, and words never have an asterisk. */
export function isPhrase(text: string): boolean {
  return /^([a-z]{2}|\d\d?(:\d\d| ?[ap]\.?m|st|nd|rd|th))/i.test(text) && !/[*=]/.test(text);
}

function dayFields({ period, weekdays, nthWeekdays, days, months, interval }: Clauses): string {
  const named = [weekdays, nthWeekdays, days].filter(Boolean).length;
  if (named > 1) throw new Unclear("names its days in two ways, which could mean either or both");
  if (nthWeekdays && period !== "month" && !months) throw new Unclear("does not say which month it counts in");
  const fits = {
    day: !nthWeekdays && !days,
    week: weekdays,
    month: days ?? nthWeekdays,
    year: months && (days ?? nthWeekdays),
    none: named > 0 || interval,
  };
  if (!fits[period ?? "none"]) throw new Unclear("does not say on which days");
  const dates = days && [fieldOf(days.filter((day) => day !== "L")), days.includes("L") && "L"].filter(Boolean).join();
  return [
    dates ?? "*",
    months ? fieldOf(months) : "*",
    nthWeekdays?.join() ?? (weekdays ? fieldOf(weekdays) : "*"),
  ].join(" ");
}

function assertOnce({ once, period, interval, times, weekdays, nthWeekdays, days, months }: Clauses): void {
  const within = [times, period !== "day" && (weekdays ?? nthWeekdays ?? days), period === "year" && months];
  if (once && (interval || within.some((values) => values && values.length > 1)))
    throw new Unclear(`says once a ${period}, but names more times than that`);
}

function read(text: string): string {
  const clauses = clausesOf(text);
  assertOnce(clauses);
  const days = dayFields(clauses);
  const times = timeFields(clauses, /^\* \S+ \*$/.test(days));
  return times.startsWith("@") ? times : `${times} ${days}`;
}

function works(text: string): boolean {
  try {
    return text.startsWith("@") || Boolean(read(text));
  } catch {
    return false;
  }
}

export function cronOfPhrase(text: string): string {
  try {
    if (text.length > LONGEST) throw new Unclear(`is longer than ${LONGEST} characters`);
    return read(text);
  } catch (error) {
    if (!(error instanceof Unclear)) throw error;
    const start = text.slice(0, LONGEST);
    const near = nearForms(start, error.better).find(works);
    throw invalid("cron", `${quote(text)} ${causeOf(start, error)}. The nearest form that works is "${near}".`);
  }
}

function causeOf(text: string, { message }: Unclear): string {
  if (!message.includes("not understood")) return message;
  if (SKIPS_DAYS.test(text))
    return 'repeats every few days, weeks or months, which words cannot say. An even interval is written like "@every 2w"';
  return ZONE.test(text) ? `${message}. A time zone belongs in timezone` : message;
}
