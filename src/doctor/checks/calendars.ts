/** Whether each calendar's `ics` can be read, and still has events to come. */
import { loadCalendar } from "../../engine/calendars/load.ts";
import type { OwnCheck, Subject } from "../check.ts";

export function calendarChecks({ config, clock }: Subject): OwnCheck[] {
  return Object.entries(config.calendars).flatMap(([name, { ics }]): OwnCheck[] => {
    if (!ics) return [];
    const run: OwnCheck["run"] = async (signal) => {
      const loaded = await loadCalendar(ics, clock, signal);
      if ("fault" in loaded) return { ok: false, detail: loaded.fault, advice: `Check calendars.${name}.ics.` };
      const { length } = loaded.spans.filter(({ ends_at }) => ends_at > clock.now());
      return { ok: true, detail: `It has ${length || "no"} event${length === 1 ? "" : "s"} to come.` };
    };
    return [{ name: `calendar ${name}`, run }];
  });
}
