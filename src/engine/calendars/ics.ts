/** Turns an iCalendar file into spans of time, in a thread that can be ended: a recurrence can take any time and memory. */
import { createRequire } from "node:module";
import { DAY } from "../../base/clock.ts";
import { inThread, ranOutOfMemory } from "../../base/thread.ts";
import type { RowOf } from "../../store/tables.ts";

export type Span = Omit<RowOf<"calendar_spans">, "calendar">;

/** Its message is a sentence about the calendar, which quotes neither its address nor its text. */
export class CalendarFault extends Error {}

const DAYS_BACK = 40;
/** @limit Tasks and schedules: How far ahead a calendar's repeating events are worked out (days) */
const DAYS_AHEAD = 3 * 366;
/** @limit Tasks and schedules: Occurrences of events in one calendar (count) */
const MOST_SPANS = 20_000;
const MOST_MEGABYTES = 256;

const FAULTS = {
  other: "It is not an iCalendar file, which starts with BEGIN:VCALENDAR.",
  cut: "It is cut short: it does not end with END:VCALENDAR.",
  broken: "It has an event whose dates or repeats cannot be read.",
  many: `Its events occur more than ${MOST_SPANS.toLocaleString("en-US")} times in the next three years.`,
  memory: "It takes too much memory to read.",
};

/** node-ical gives a date, and a time with no zone, as a reading of this machine's clock. */
const THREAD = String.raw`
const { parentPort, workerData: { library, text, from, to, most } } = require("node:worker_threads");
const end = (result) => (parentPort.postMessage(result), process.exit());
const DAY = 86400000;
const lines = text.replace(/\r\n?/g, "\n").replace(/\n[ \t]/g, "").split("\n").map((line) => line.trim())
  .filter((line) => /^(BEGIN|END|UID|DT(START|END)|DURATION|R(RULE|DATE|ECURRENCE-ID)|EXDATE|STATUS|SEQUENCE|TZ|X-MICROSOFT-CDO-ALLDAY)/i.test(line))
  .map((line) => (/^UID|TZID/i.test(line) ? line.replace(/^[\w-]+|;[\w-]+=/g, (name) => name.toUpperCase()) : line.toUpperCase()));
if (lines[0] !== "BEGIN:VCALENDAR") end({ fault: "other" });
if (lines.at(-1) !== "END:VCALENDAR") end({ fault: "cut" });

// node-ical merges events that share a UID, and moves 29 February or the 31st to an earlier day for good.
const events = lines.join("\n").split(/^(?=BEGIN:VEVENT$)/m);
const uidOf = (event) => /^UID.*/m.exec(event)?.[0];
const withMoves = new Set(events.filter((event) => /^RECURRENCE-ID/m.test(event)).map(uidOf));
const mended = events.map((event) => {
  const [, month, day] = /^BEGIN:VEVENT$[^]*?^DTSTART.*:\d{4}(\d\d)(\d\d)/m.exec(event) ?? [];
  const pinned = (rule, unit) => rule.replace(/;?$/, ";BYMONTHDAY=" + day + (unit === "YEARLY" ? ";BYMONTH=" + +month : ""));
  const own = withMoves.has(uidOf(event)) ? event : event.replace(/^UID.*\n/m, "");
  return day > 28 ? own.replace(/^RRULE:(?!.*BY).*FREQ=(YEARLY|MONTHLY).*/m, pinned) : own;
});

const spans = new Map();
function keep(wall, starts_at, until) {
  if (Number.isNaN(starts_at + until)) end({ fault: "broken" });
  const ends_at = Math.max(until, starts_at + 1);
  if (ends_at > from) spans.set([wall, starts_at, ends_at].join(), { wall, starts_at, ends_at });
  if (spans.size > most) end({ fault: "many" });
}
const wallOf = (date) => date.getTime() - date.getTimezoneOffset() * 60000;
const dayOf = (date) => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate());
const daysOf = (event) => Math.max(1, Math.round((event.end - event.start) / DAY)) * DAY;
function add(event, start) {
  const length = event.end - event.start;
  if (event.start.dateOnly) return keep(1, dayOf(start), dayOf(start) + daysOf(event));
  if (!event.start.tz) return keep(1, wallOf(start), wallOf(start) + length);
  if (event["MICROSOFT-CDO-ALLDAYEVENT"] !== "TRUE") return keep(0, +start, +start + length);
  // Outlook may write a whole day as from midnight to midnight in its own zone, or as that moment in UTC.
  const { iana, offsetMinutes = 0 } = zones.resolveTZID(event.start.tz);
  const offset = iana ? new Temporal.ZonedDateTime(BigInt(+start) * 1000000n, iana).offsetNanoseconds / 1e6 : offsetMinutes * 60000;
  const day = Math.round((+start + offset) / DAY) * DAY;
  keep(1, day, day + daysOf(event));
}

const ical = require(library);
const zones = require(require("node:path").join(library, "../lib/tz-utils.js"));
const isOn = (event) => event.type === "VEVENT" && event.start && event.status !== "CANCELLED";
for (const event of Object.values(ical.sync.parseICS(mended.join("")))) {
  if (event.rrule && !isOn(event)) continue;
  for (const moved of Object.values(event.recurrences ?? {})) if (isOn(moved)) add(moved, moved.start);
  if (!isOn(event) || event.recurrenceid) continue;
  const window = { from: new Date(from), to: new Date(to), expandOngoing: true };
  for (const { start, isOverride } of event.rrule ? ical.expandRecurringEvent(event, window) : [event]) {
    if (!isOverride) add(event, start);
  }
  // node-ical leaves RDATE as text.
  for (const [, ...date] of JSON.stringify(event.rdate ?? "").matchAll(/[",](\d{4})(\d\d)(\d\d)/g)) {
    const day = Date.parse(date.join("-"));
    if (!event.exdate?.[date.join("-")]) keep(1, day, day + daysOf(event));
  }
}
end({ spans: [...spans.values()] });`;

/** Repeats are worked out for the years ahead. What is long past is left out. */
export async function spansOf(bytes: Uint8Array, now: number, signal: AbortSignal): Promise<Span[]> {
  const text = new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0] ?? 0] ?? "utf-8").decode(bytes);
  const library = createRequire(import.meta.url).resolve("node-ical");
  const data = { library, text, from: now - DAYS_BACK * DAY, to: now + DAYS_AHEAD * DAY, most: MOST_SPANS };
  let result: { spans: Span[] } | { fault: keyof typeof FAULTS };
  try {
    result = await inThread(THREAD, data, { megabytes: MOST_MEGABYTES, signal });
  } catch (error) {
    signal.throwIfAborted();
    result = { fault: ranOutOfMemory(error) ? "memory" : "broken" };
  }
  if ("fault" in result) throw new CalendarFault(FAULTS[result.fault]);
  return result.spans;
}
