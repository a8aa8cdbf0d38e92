/** A zone's offsets from UTC. A "wall time" is what its clocks read, as the epoch ms of the same reading in UTC. */
import { Temporal } from "temporal-polyfill";
import { DAY } from "../base/clock.ts";

/** The time from one clock change up to, but not including, the next. */
interface Span {
  start: number;
  end: number;
  offset: number;
  /** How far the clocks moved at `start`: above zero they skipped wall times, below zero they repeat some. */
  shift: number;
}

// Finding a clock change takes dozens of calls to Intl, and every fire needs one.
const known = new Map<string, Span[]>();
const MOST_SPANS_A_ZONE = 256;

export function spanAt(time: number, zone: string): Span {
  const spans = known.get(zone) ?? [];
  const cached = spans.find(({ start, end }) => start <= time && time < end);
  if (cached) return cached;
  const span = findSpan(Math.floor(time), zone);
  known.set(zone, spans.length < MOST_SPANS_A_ZONE ? [...spans, span] : [span]);
  return span;
}

export function toWall(time: number, zone: string): number {
  return time + spanAt(time, zone).offset;
}

/** The first moment the clocks read `wall` or later: the end of a gap, or the first pass of a repeated hour. */
export function fromWall(wall: number, zone: string): number {
  let span = spanAt(wall - DAY, zone);
  while (wall - span.offset >= span.end) span = spanAt(span.end, zone);
  return Math.max(span.start, wall - span.offset);
}

function findSpan(time: number, zone: string): Span {
  const at = (moment: number): Temporal.ZonedDateTime =>
    Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(zone);
  const offsetAt = (moment: number): number => at(moment).offsetNanoseconds / 1e6;
  const start = at(time + 1).getTimeZoneTransition("previous")?.epochMilliseconds;
  const end = at(time).getTimeZoneTransition("next")?.epochMilliseconds;
  const offset = offsetAt(time);
  return {
    start: start ?? -Infinity,
    end: end ?? Infinity,
    offset,
    shift: start === undefined ? 0 : offset - offsetAt(start - 1),
  };
}
