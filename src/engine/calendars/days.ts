/** Whether a day is in a calendar. It reads only the config and the stored copies, so a write may ask. */
import { DAY } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { shown, suggestion } from "../../base/input/validate.ts";
import type { Config } from "../../config/config.ts";
import { fromWall, toWall } from "../../schedule/offsets.ts";
import type { Db } from "../../store/store.ts";

/** From names as they were typed to names as they are stored. */
export function readCalendars({ calendars }: Config, names: readonly string[]): string[] {
  const known = Object.keys(calendars);
  const typed = names.flatMap((name) => name.split(",")).map((name) => name.trim().toLowerCase());
  const unknown = typed.find((name) => name && !known.includes(name));
  if (unknown === undefined) return [...new Set(typed.filter(Boolean))];
  const advice = known.length > 0 ? suggestion(unknown, known) : "The config has none under calendars.";
  throw invalid("skip_on", `There is no calendar ${shown(unknown)}. ${advice}`);
}

/** An event with times takes every day that it touches in the zone. */
export async function isDayOff(
  { calendars }: Config,
  db: Db,
  names: readonly string[],
  time: number,
  zone: string,
): Promise<boolean> {
  if (names.length === 0) return false;
  const day = Math.floor(toWall(time, zone) / DAY) * DAY;
  if (names.some((name) => calendars[name]?.dates?.some(([start, end]) => start <= day && day < end))) return true;
  const copied = names.filter((name) => calendars[name]?.ics);
  if (copied.length === 0) return false;
  const span = await db
    .selectFrom("calendar_spans")
    .select("calendar")
    .where("calendar", "in", copied)
    .where((eb) => {
      const meets = (wall: 0 | 1, start: number, end: number): ReturnType<typeof eb.and> =>
        eb.and([eb("wall", "=", wall), eb("ends_at", ">", start), eb("starts_at", "<", end)]);
      return eb.or([meets(1, day, day + DAY), meets(0, fromWall(day, zone), fromWall(day + DAY, zone))]);
    })
    .limit(1)
    .executeTakeFirst();
  return span !== undefined;
}
