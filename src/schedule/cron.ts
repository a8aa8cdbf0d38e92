/**
 * A recurring schedule: cron fields, words, a macro such as `@daily`, or `@every` and an interval.
 * No cron library can count a year of missed times at once, find the shortest gap, or say why an expression is refused.
 */
import { DAY, SECOND } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { nearest } from "../base/nearest.ts";
import { everMatches, shortestGap } from "./calendar.ts";
import { describeFields } from "./describe.ts";
import { describeDuration, parseDuration } from "./durations.ts";
import { longStepWarnings, parseFields } from "./fields.ts";
import { countFires, firstFire } from "./fires.ts";
import { cronOfPhrase, isPhrase } from "./phrases/phrase.ts";
import { quote, tidy } from "./words.ts";

/** `anchor` is the moment that `@every` counts from. Other forms ignore it. */
export interface Cron {
  readonly text: string;
  /** The timing in words, without the zone. */
  readonly description: string;
  /** Where it does not mean what it seems to. */
  readonly warnings: readonly string[];
  /** The first time strictly after `after`. Refuses a schedule whose every time is skipped by the zone's clocks. */
  next(after: number, zone: string, anchor: number): number;
  /** The number of times in (after, upTo]. */
  count(after: number, upTo: number, zone: string, anchor: number): number;
  /** The least time between two fires, leaving clock changes aside. */
  shortestGap(): number;
}

const MACROS = new Map([
  ["@yearly", "0 0 1 1 *"],
  ["@annually", "0 0 1 1 *"],
  ["@monthly", "0 0 1 * *"],
  ["@weekly", "0 0 * * 0"],
  ["@daily", "0 0 * * *"],
  ["@midnight", "0 0 * * *"],
  ["@hourly", "0 * * * *"],
]);
const WANTED = 'Give five fields (minute, hour, day of month, month, day of week), such as "0 9 * * MON-FRI".';
/** @limit Tasks and schedules: The longest cron expression (characters) */
const LONGEST_TEXT = 1000;
/** @limit Tasks and schedules: The longest interval of @every (days) */
const LONGEST_INTERVAL_DAYS = 3660;
// The rarest date, 29 February on a given weekday, can be 40 years away.
const HORIZON = 50 * 365 * DAY;
const MOST_CACHED = 1000;

const cache = new Map<string, Cron>();

export function parseCron(text: string): Cron {
  const cached = cache.get(text);
  if (cached) return cached;
  if (text.length > LONGEST_TEXT) throw refuse(text, `is longer than ${LONGEST_TEXT} characters.`);
  const cron = read(tidy(text));
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(text, cron);
  return cron;
}

/** Goes by the wall clock, so a daily schedule meets a minimum of a day though one day a year is shorter. */
export function assertMinInterval(cron: Cron, zone: string, now: number, minSeconds: number): void {
  // Refuses a schedule that never fires in this zone.
  cron.next(now, zone, now);
  const gap = cron.shortestGap();
  if (gap >= minSeconds * SECOND) return;
  throw refuse(
    cron.text,
    `fires as little as ${describeDuration(gap)} apart, but tasks.min_interval_seconds is ${minSeconds}. ` +
      `Space its times at least ${describeDuration(minSeconds * SECOND)} apart.`,
  );
}

function read(text: string): Cron {
  if (isPhrase(text)) return read(cronOfPhrase(text));
  if (!text.startsWith("@")) return fromFields(text, splitFields(text));
  const lower = text.toLowerCase();
  const [name = "", ...rest] = lower.split(" ");
  if (name === "@every") return fromInterval(lower, rest.join(" "));
  if (name === "@reboot") throw refuse(text, `has no next time, so it is not a schedule. ${WANTED}`);
  const fields = MACROS.get(name);
  if (!fields) {
    const names = [...MACROS.keys(), "@every"];
    const meant = nearest(name, names);
    throw refuse(text, `is not a known macro. ${meant ? `Did you mean ${meant}?` : `Use one of ${names.join(", ")}.`}`);
  }
  if (rest.length > 0) throw refuse(text, `has text after ${name}, which stands alone. ${WANTED}`);
  return fromFields(lower, fields.split(" "));
}

function splitFields(text: string): string[] {
  const texts = text.split(" ");
  const cause = whyNotFields(text, texts);
  if (cause) throw refuse(text, `${cause}. ${WANTED}`);
  return texts;
}

function whyNotFields(text: string, texts: string[]): string | undefined {
  if (text === "") return "is empty";
  if (/\b(cron_)?tz=/i.test(text)) return "names a time zone, which belongs in timezone";
  if (/^\d{4}-\d\d-\d\d/.test(text)) return "is a date, which belongs in run_at";
  if (/^(\d\d?:\d\d|[a-z]{2})/i.test(text)) return "mixes words with a cron expression";
  if (/^["'`]/.test(text)) return "has quotation marks around it";
  if (/, | ,/.test(text) && texts.length > 5) return "has a space beside a comma, which splits a field in two";
  if (texts.slice(5).some((part) => /^[.~]?\/[a-z]/i.test(part))) return "ends in a command, which belongs in prompt";
  if (texts.length > 5 && /^\d{4}\b/.test(texts.at(-1) ?? "")) return "ends in a year, and there is no year field";
  if (texts.length < 5 || texts.length > 6) return `has ${texts.length} field${texts.length === 1 ? "" : "s"}`;
  return undefined;
}

function fromFields(text: string, texts: string[]): Cron {
  const fields = parseFields(texts);
  const description = describeFields(fields);
  if (!everMatches(fields)) {
    const cause = everMatches({ ...fields, weekdays: [0, 1, 2, 3, 4, 5, 6] })
      ? "a day field starts with *, so a date must match both day fields, and none does"
      : "none of its months has that day";
    throw refuse(text, `never fires: ${cause}. It reads: ${description}.`);
  }
  return {
    text,
    description,
    warnings: longStepWarnings(texts),
    next(after, zone) {
      const time = firstFire(fields, zone, after, after + HORIZON);
      if (time === undefined) throw refuse(text, `never fires in ${zone}: a clock change skips all of its times.`);
      return time;
    },
    count: (after, upTo, zone) => countFires(fields, zone, after, upTo),
    shortestGap: () => shortestGap(fields),
  };
}

function fromInterval(text: string, duration: string): Cron {
  const interval = parseDuration(duration);
  if (interval === undefined) throw refuse(text, 'needs an interval in s, m, h, d or w, such as "@every 90m".');
  if (interval > LONGEST_INTERVAL_DAYS * DAY) throw refuse(text, `is longer than ${LONGEST_INTERVAL_DAYS} days.`);
  if (interval === 0 || interval % SECOND !== 0) throw refuse(text, "must be a whole number of seconds, 1 or more.");
  const passed = (time: number, anchor: number): number => Math.floor((time - anchor) / interval);
  return {
    text,
    description: `Every ${describeDuration(interval).replace(/^1 (?=\w+$)/, "")}`,
    warnings: [],
    next: (after, _zone, anchor) => anchor + (passed(after, anchor) + 1) * interval,
    count: (after, upTo, _zone, anchor) => passed(upTo, anchor) - passed(after, anchor),
    shortestGap: () => interval,
  };
}

function refuse(text: string, cause: string): Error {
  return invalid("cron", `${quote(text)} ${cause}`);
}
