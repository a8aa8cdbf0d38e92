/** Reads the start or the end of a schedule. */
import { DAY, iso, SECOND } from "../base/clock.ts";
import { invalid } from "../base/errors.ts";
import { parseInstant } from "./times.ts";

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
  const dayAt = field === "starts_at" ? 0 : DAY - SECOND;
  const time = await parseInstant(text, { ...reading, dayAt });
  if (!declared || time === (await parseInstant(text, { ...reading, dayAt, now: now + 371 * DAY }))) return time;
  throw invalid(field, `This would move at each start or reload. Give a date with its year, such as ${iso(time)}.`);
}
