/** A schedule in words, as a cron expression. What has two readings, or is understood only in part, is refused. */
import { closest } from "fastest-levenshtein";
import { invalid } from "../../base/errors.ts";
import { quote } from "../words.ts";
import { type Clauses, clausesOf, Unclear } from "./clauses.ts";
import { fieldOf, timeFields } from "./times.ts";

const LONGEST = 300;

const EXAMPLES = [
  "every 15 minutes",
  "hourly",
  "every day at 9am",
  "weekdays at 8:30",
  "weekends at noon",
  "every mon, wed and fri at 17:00",
  "every hour from 9 to 17 on weekdays",
  "first monday of the month at 10:00",
  "last day of the month at 18:00",
  "on the 1st and 15th at 9am",
  "every day at 9:00 and 17:00",
];

/** Cron's own fields never begin so, and words never have an asterisk. */
export function isPhrase(text: string): boolean {
  return /^([a-z]{2}|\d\d?(:\d\d| ?[ap]\.?m|st|nd|rd|th))/i.test(text) && !/[*=]/.test(text);
}

function dayFields({ period, weekdays, nthWeekdays, days, months, interval }: Clauses): string {
  const named = [weekdays, nthWeekdays, days].filter(Boolean).length;
  if (named > 1) throw new Unclear("names its days in two ways, which could mean either or both");
  if (nthWeekdays && period !== "month" && !months) {
    throw new Unclear("does not say which month it counts in", "first monday of the month at 10:00");
  }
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

function read(text: string): string {
  const clauses = clausesOf(text);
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
    const near = [
      start.replace(/(?<= at \d\d?)$/i, "am"),
      error.better,
      `${start} at 9am`,
      `every day ${start}`,
      `${error.better} at 9am`,
    ];
    const better = near.find((form) => form && works(form)) ?? closest(start.toLowerCase(), EXAMPLES);
    const zone =
      /\b(utc|gmt|[a-z]{1,2}[sde]t|\w+\/\w+)\)?$/i.test(text) && /understood/.test(error.message)
        ? " A time zone belongs in timezone."
        : "";
    throw invalid("cron", `${quote(text)} ${error.message}.${zone} This form works: "${better}".`);
  }
}
