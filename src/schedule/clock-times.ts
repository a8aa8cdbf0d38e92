/** Finds the time of day in a text such as "friday at 5pm" or "2027-07-01T09:00Z". */
import { HOUR, MINUTE, SECOND } from "../base/clock.ts";
import { quote, tidy } from "./words.ts";

/** Makes the error for a cause, which is worded to follow the quoted text. */
export type Refuse = (cause: string) => Error;

interface ClockTime {
  sinceMidnight: number;
  /** From UTC, if the text gives one. */
  offset: number | undefined;
  /** The text without the time of day. */
  rest: string;
}

// A bare number is a time only before am or pm.
const READING = String.raw`(?<hour>\d\d?)(?=:\d|(?:\.\d\d)? ?[ap]\.?m\b)(?:[:.](?<minute>\d\d)(?::(?<second>\d\d(?:[.,]\d+)?))?)?`;
const HALF = String.raw` ?(?<half>[ap])\.?m\.?`;
const OFFSET = String.raw` ?(?<zone>(?:utc|gmt)?(?<sign>[-+])(?<hours>\d\d?)(?::?(?<minutes>\d\d))?|z|utc|gmt)`;
const CLOCK_TIME = new RegExp(String.raw`(?:^|(?<=\d)t|,? )(?:at |@ ?)?${READING}(?:${HALF})?(?:${OFFSET})?(?:,? |$)`);
const ISO_DATE = /^\d{4}-\d\d-\d\d/;
const SHORT_ISO = /^(\d{4})-?(\d\d)-?(\d\d)t(\d\d)(\d\d)?(\d\d)?(?=$|[-+z.])/;
const PART_OF_DAY = /\b(?:in the |this |at )?(morning|afternoon|evening|night|tonight)\b/;

/** Takes tidy lower-case text. Returns undefined if it has no time of day. */
export function findClockTime(text: string, refuse: Refuse): ClockTime | undefined {
  if (text.includes("midnight") && !/^(at )?midnight$/.test(text)) {
    throw refuse("is ambiguous: midnight can start or end a day, so write 00:00 or 23:59");
  }
  const plain = punctuate(text)
    .replace(/\b(12 )?(noon|midday)\b/, "12:00")
    .replace("midnight", "00:00");
  const match = CLOCK_TIME.exec(plain);
  if (!match?.groups) {
    if (/(\bat|day|tomorrow|tonight) \d\d?( o'?clock)?$/.test(text)) throw refuse("is ambiguous: add am or pm");
    if (/\d:\d|\dt\d|[a-z] \d\d?\.\d\d$/.test(text))
      throw refuse("has a time of day that is not written like 09:30, 9:30am or 09:30+02:00");
    return undefined;
  }
  const { hour = "", minute = "0", second = "0", half, zone, sign, hours = "0", minutes = "0" } = match.groups;
  const seconds = Number(second.replace(",", "."));
  if (Number(hour) > (half ? 12 : 23) || (half === "p" && Number(hour) === 0) || Number(minute) > 59 || seconds >= 60) {
    throw refuse("has a time of day that does not exist");
  }
  // "9:00-10:00" and "9am-11" are ranges, however much their ends look like offsets.
  if (zone?.startsWith("-") && (half || !(ISO_DATE.test(plain) || /^-\d{4}$/.test(zone)))) {
    throw refuse(`is ambiguous: ${quote(zone)} can end a range or be an offset, which is written "UTC${zone}"`);
  }
  if (Number(hours) > 14 || Number(minutes) > 59) throw refuse("has an offset from UTC that does not exist");
  const hour24 = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const rest = plain.replace(CLOCK_TIME, " ");
  const part = PART_OF_DAY.exec(rest)?.[1];
  if (part && (part === "morning") !== hour24 < 12) {
    throw refuse(`is ambiguous: on the 24-hour clock, that time does not fit ${quote(part)}`);
  }
  return {
    sinceMidnight: hour24 * HOUR + Number(minute) * MINUTE + Math.round(seconds * SECOND),
    offset: zone ? (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE) : undefined,
    rest: tidy(rest.replace(PART_OF_DAY, (words) => (/^(this|tonight)/.test(words) ? "today" : ""))),
  };
}

/** Writes out ISO 8601's short forms, "20270701T0900" and "2027-07-01T09". */
function punctuate(text: string): string {
  return text.replace(
    SHORT_ISO,
    (_all, year, month, day, hour, minute = "00", second = "00") =>
      `${year}-${month}-${day}t${hour}:${minute}:${second}`,
  );
}
