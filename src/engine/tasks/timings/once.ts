/** A one-off fires at its `run_at`. */
import { iso } from "../../../base/clock.ts";
import { parseInstant, parseTime } from "../../../schedule/times.ts";
import { wordsInZone } from "../../../schedule/zones.ts";
import { DEFAULT_MODES } from "../../../vocabulary.ts";
import type { ChosenTiming } from "../timing.ts";

export const once: ChosenTiming = {
  field: "run_at",
  mode: DEFAULT_MODES.once,
  tells: "each",
  shown: ({ run_at }) => iso(run_at),
  async read({ clock, declared }, text, zone) {
    // A declared time stays in the config after it has passed.
    const parse = declared ? parseInstant : parseTime;
    return { kind: "once", run_at: await parse(text, { field: "run_at", zone, now: clock.now() }) };
  },
  describe: ({ run_at, timezone }) => describeOnce(run_at ?? 0, timezone),
  firstFire: ({ run_at }) => run_at,
  snoozed: (until) => ({ run_at: until }),
};

export function describeOnce(time: number, zone: string): string {
  return `Once, on ${wordsInZone(time, zone)}`;
}
