/** The one time that all machines on a PostgreSQL go by: the database's. A machine's own clock may be wrong, or jump. */
import { sql } from "kysely";
import { type Clock, SECOND, systemClock } from "../../base/clock.ts";
import type { Db } from "../store.ts";

/** Clocks that are kept by NTP are much closer than this. */
export const TOLERATED_SKEW = 10 * SECOND;

const NOW = sql<{ now: number }>`select floor(extract(epoch from clock_timestamp()) * 1000) as now`;

/** It begins at the machine's time, and counts elapsed time from there and from each `follow`. */
export class DatabaseClock implements Clock {
  readonly elapsed = systemClock.elapsed;
  readonly after = systemClock.after;
  #origin = systemClock.now() - systemClock.elapsed();

  readonly now = (): number => Math.round(this.#origin + this.elapsed());

  /** How far the machine's own clock is ahead. */
  get skew(): number {
    return systemClock.now() - this.now();
  }

  /** The database read its time between question and answer, so a slow answer moves this less, and never wrongly. */
  async follow(db: Db): Promise<void> {
    const asked = this.elapsed();
    for (const { now } of (await NOW.execute(db)).rows) {
      this.#origin = Math.min(Math.max(this.#origin, now - this.elapsed()), now + 1 - asked);
    }
  }
}

/** What is wrong, and what to do, in a sentence each. */
export function describeSkew(machine: string, skew: number): string {
  const distance = `${Math.round(Math.abs(skew) / SECOND)} seconds ${skew > 0 ? "ahead of" : "behind"}`;
  return (
    `The clock of ${machine} is ${distance} the database's, which Rouse goes by. ` +
    "Set both by NTP: if the database's is the wrong one, every task fires early or late by that much."
  );
}
