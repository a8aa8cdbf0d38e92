/**
 * A briefing is what a model is told that varies from turn to turn. It goes with the turn's first message, so that the
 * system prompt never changes: providers cache it, and bind their signatures to it.
 */

import { wordsInZone } from "../../schedule/zones.ts";
import type { Db } from "../../store/store.ts";
import { chosenZone } from "../users/zone.ts";

export function briefingOf(lines: readonly string[]): string {
  return ["[Briefing from Rouse]", ...lines].join("\n");
}

/** `zone` is the task's or the chat's. It stands in for that of an owner who has chosen none. */
export async function timeLines(db: Db, ownerId: string, now: number, zone: string): Promise<string[]> {
  return linesOfTime(now, zone, await chosenZone(db, ownerId));
}

export function linesOfTime(now: number, zone: string, chosen: string | null | undefined): string[] {
  const owners = chosen ?? zone;
  return [
    `Time now: ${wordsInZone(now, zone)}`,
    ...(owners === zone ? [] : [`The task's time zone: ${zone}`]),
    `The owner's time zone: ${owners}`,
  ];
}
