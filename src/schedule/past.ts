/** Reads the `since` and `until` of a list, which look back where a task's times look forward. */
import { DAY, iso } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { parseDuration } from "./durations.ts";
import { parseInstant } from "./times.ts";
import { quote, tidy } from "./words.ts";

const WANTED = 'Write a day or a time like "2027-07-01", "yesterday", "2027-07-01T09:00" or "2h ago".';

/** Both ends are included, and so is all of a day that has no time. */
export async function parsePast(field: "since" | "until", text: string, zone: string, now: number): Promise<number> {
  const words = tidy(text).toLowerCase();
  const whole = words.length < 100 && parseDuration(words) !== undefined ? `${text} ago` : text;
  const read = (dayAt: number): Promise<number> => parseInstant(whole, { field, zone, now, dayAt, wanted: WANTED });
  const start = await read(0);
  // "9am" and "monday" are read forward, as for a task, and would quietly find nothing.
  if (start <= now || /\d{4}/.test(text)) return field === "since" ? start : read(DAY - 1);
  throw invalid(field, `${quote(text)} is read as ${iso(start)}, which is still to come. ${WANTED}`);
}
