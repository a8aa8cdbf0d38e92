/** Reads the start or the end of a schedule. */
import { DAY, iso } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { parseInstant } from "./times.ts";
import { tidy } from "./words.ts";

interface Reading {
  field: "starts_at" | "ends_at";
  zone: string;
  now: number;
  /** It is read again at each start, so it must mean the same on any day. */
  declared?: boolean;
}

/** A date alone takes in the whole of that day. */
export async function parseBound(text: string, reading: Reading): Promise<number> {
  const { field, now, declared } = reading;
  const isDate = /^(\d{4}([-/.]\d\d?){2}|today|tomorrow)$/i.test(tidy(text));
  const whole = isDate ? `${tidy(text)} ${field === "starts_at" ? "00:00" : "23:59:59"}` : text;
  const time = await parseInstant(whole, reading);
  if (!declared || time === (await parseInstant(whole, { ...reading, now: now + 371 * DAY }))) return time;
  throw invalid(field, `This would move at each start or reload. Give a date with its year, such as ${iso(time)}.`);
}
