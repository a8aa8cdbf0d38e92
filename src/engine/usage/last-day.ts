/** What was spent in the last 24 hours. It is asked before each model call, so it must not add up a whole day each time. */
import { DAY, MINUTE } from "../../base/clock.ts";
import type { Db, Store } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { sumOf } from "./usage.ts";

/** Far longer than a write takes, or than the clocks of two machines differ. */
const PERIOD = 10 * MINUTE;

/** Whose calls count. Empty for everyone's. */
export type Scope = { task_id?: string; owner_id?: string };

/** Old rows never change, so the middle of the day is added up once a period, and only its two ends each time. */
const middles = new WeakMap<Store, { start: number; sums: Map<string, number> }>();

/** In billionths of a dollar. */
export async function spentInLastDay({ store, clock }: Core, db: Db, scope: Scope): Promise<number> {
  const now = clock.now();
  const start = now - (now % PERIOD);
  const kept = middles.get(store);
  const sums = kept?.start === start ? kept.sums : new Map<string, number>();
  middles.set(store, { start, sums });

  const [from, to] = [start + PERIOD - DAY, start - PERIOD];
  const key = JSON.stringify(scope);
  const middle = sums.get(key) ?? (await spentBetween(db, scope, from, to));
  sums.set(key, middle);
  const oldest = await spentBetween(db, scope, now - DAY, from);
  return oldest + middle + (await spentBetween(db, scope, to, Number.MAX_SAFE_INTEGER));
}

async function spentBetween(db: Db, scope: Scope, after: number, until: number): Promise<number> {
  const { nanos } = await db
    .selectFrom("usage")
    .select(sumOf("cost_nanos").as("nanos"))
    .where((eb) => eb.and(scope))
    .where("created_at", ">", after)
    .where("created_at", "<=", until)
    .executeTakeFirstOrThrow();
  return nanos;
}
