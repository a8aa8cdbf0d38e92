/**
 * A briefing is what a model is told that varies from turn to turn. It goes with the turn's first message, so that the
 * system prompt never changes: providers cache it, and bind their signatures to it.
 */

import { wordsInZone } from "../../schedule/zones.ts";

export function briefingOf(lines: readonly string[]): string {
  return ["[Briefing from Rouse]", ...lines].join("\n");
}

export function timeLines(now: number, zone: string): string[] {
  return [`Time now: ${wordsInZone(now, zone)}`, `The owner's time zone: ${zone}`];
}
