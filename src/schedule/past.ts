/** Reads the `since` and `until` of a list, which look back where a task's times look forward. */
import { SECOND } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { parseDuration } from "./durations.ts";
import { parseInstant } from "./times.ts";
import { quote, tidy } from "./words.ts";

/** Both ends are included, and so is all of a day that has no time. */
export async function parsePast(field: "since" | "until", text: string, zone: string, now: number): Promise<number> {
  const words = tidy(text).toLowerCase();
  const read = (ending: string): Promise<number> => parseInstant(text + ending, { field, zone, now });
  if (/^(\d{4}([-/.]\d\d?){2}|today|yesterday)$/.test(words)) {
    return field === "since" ? read(" 00:00") : (await read(" 23:59:59")) + SECOND - 1;
  }
  const time = await read(words.length < 100 && parseDuration(words) !== undefined ? " ago" : "");
  // "9am" and "monday 9am" are read forward, as for a task, and would quietly find nothing.
  if (time <= now || /\d{4}/.test(text)) return time;
  const readAs = new Date(time).toISOString();
  throw invalid(field, `${quote(text)} is read as ${readAs}, which is still to come. Give a date, or "2h ago".`);
}
