/** The `calendars` key: named sets of days, on which tasks can skip their fires. */
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { DAY } from "../../base/clock.ts";
import { problemAt } from "../../base/input/validate.ts";
import { expandTilde } from "../../base/paths.ts";
import { secretsInUrl } from "../../config/secrets.ts";
import { defineSection } from "../../config/section.ts";

export interface Calendar {
  /** In wall times, up to but not including each end. */
  dates: [start: number, end: number][];
  /** An http or https address, or else an absolute path. */
  ics: string | null;
}

declare module "../../config/config.ts" {
  interface Config {
    calendars: Record<string, Calendar>;
  }
}

export function isFeed(ics: string): boolean {
  return /^https?:\/\//.test(ics);
}

const calendarSchema = z.strictObject({
  dates: z
    .array(z.string().meta({ examples: ["2027-08-02..2027-08-13"] }))
    .default([])
    .describe("Days such as `2027-01-01`, or ranges such as `2027-08-02..2027-08-13`, which include both ends."),
  ics: z
    .string()
    .trim()
    .optional()
    .meta({ examples: ["holidays.ics"] })
    .describe(
      "An iCalendar file, as a path or an http, https or webcal address. A relative path starts at the " +
        "folder of this file. An address is kept secret.",
    ),
});

export const calendarsSection = defineSection({
  key: "calendars",
  schema: z
    .record(
      z.string().regex(/^[a-z][a-z0-9_-]{0,63}$/, {
        error: "a calendar's name is a small letter, then up to 63 small letters, digits, _ or -.",
      }),
      calendarSchema.meta({ examples: [{ dates: ["2027-01-01"] }] }),
    )
    .default({})
    .describe(
      "Days off, which a task skips if it names the calendar in `skip_on`. A name is a small letter, then up " +
        "to 63 small letters, digits, `_` or `-`.",
    ),
  resolve(listed, { problems, file }) {
    const calendars = Object.entries(listed).map(([name, entry]): [string, Calendar] => {
      const dates = entry.dates.flatMap((text, index) => {
        const days = daysOf(text);
        if (typeof days !== "string") return [days];
        problems.push(problemAt(["calendars", name, "dates", index], days));
        return [];
      });
      const ics = entry.ics ? sourceOf(entry.ics, dirname(file ?? ".")) : null;
      if (entry.ics && !ics) {
        const fault = "must be a file, or an address that starts with https://, http:// or webcal://.";
        problems.push(problemAt(["calendars", name, "ics"], fault));
      }
      return [name, { dates, ics }];
    });
    return Object.fromEntries(calendars);
  },
  // Whoever has the address of a private calendar can read it.
  secrets: (calendars) =>
    Object.values(calendars).flatMap(({ ics }) => {
      if (!ics || !isFeed(ics)) return [];
      const { pathname, search } = new URL(ics);
      return [ics, ...[pathname + search].filter(({ length }) => length >= 20), ...secretsInUrl(ics)];
    }),
  hides: (path) => path[2] !== "dates",
});

/** Or else what is wrong with it. */
function daysOf(text: string): [number, number] | string {
  const [, from, to = from] = /^(\d{4}-\d\d?-\d\d?)(?:\s*\.\.\s*(\d{4}-\d\d?-\d\d?))?$/.exec(text.trim()) ?? [];
  if (!from || !to) return "must be a date or a range, such as 2027-01-01 or 2027-08-02..2027-08-13.";
  const [first, last] = [midnightOf(from), midnightOf(to)];
  if (first === undefined || last === undefined) return `has a day that does not exist: ${text.trim()}.`;
  return first <= last ? [first, last + DAY] : `ends before it starts: ${text.trim()}.`;
}

function midnightOf(date: string): number | undefined {
  const [year = 0, month = 0, day = 0] = date.split("-").map(Number);
  const midnight = new Date(Date.UTC(year, month - 1, day));
  return midnight.getUTCMonth() === month - 1 ? midnight.getTime() : undefined;
}

function sourceOf(text: string, folder: string): string | null {
  if (!text.includes("://")) return resolve(folder, expandTilde(text));
  const address = URL.parse(text.replace(/^webcals?:/i, "https:"))?.href;
  return address && isFeed(address) ? address : null;
}
