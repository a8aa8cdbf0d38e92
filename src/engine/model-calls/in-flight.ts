/**
 * Makes cost limits hold for calls that are made at once. A call may begin only while what was spent, with each call in
 * flight at the most that it could cost, is below every limit. So a limit is passed by one call at most.
 */
import type { ModelRequest, Usage } from "../../agent/model.ts";
import type { Models } from "../../agent/models/models.ts";
import { MINUTE, SECOND, sleep } from "../../base/clock.ts";
import { newId } from "../../base/ids.ts";
import { oneAtATime } from "../../store/one-at-a-time.ts";
import type { Store, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { isLimited, isReached, limitsOf, priceFault, reachedCostLimit, type Spender } from "../usage/cost-limits.ts";
import { type Scope, spentInLastDay } from "../usage/last-day.ts";
import { sumOf } from "../usage/usage.ts";
import { wakeWaiters } from "../waits/waits.ts";
import { mostCostOf, noteCost } from "./most-cost.ts";

/** @limit Models: How long a call that a crash cut off stays reserved under a cost limit (ms) */
const LEASE = MINUTE;
const LOOK_AGAIN = 2 * SECOND;
/** Room for one call may be room for two that cost less. */
const WOKEN_BY_ONE = 2;

type InFlight = Omit<RowOf<"calls_in_flight">, "expires_at">;

/** The limit for which the calls in flight leave no room. */
export interface Crowded {
  /** The end of one of those calls wakes the turns that wait for this. */
  id: string;
  detail: string;
}

export interface CostedCall {
  spender: Spender;
  model: string;
  /** Without one, the call may fill the model's window. */
  request?: Pick<ModelRequest, "system" | "messages" | "tools" | "maxOutputTokens">;
  signal: AbortSignal;
  /** For a caller that can wait out a database outage. */
  write?: Store["write"];
  /** For a turn, which gives up its slot. Any other caller waits where it is. */
  park?(tx: Tx, crowded: Crowded): Promise<unknown>;
}

export type NotCalled = { refusal: string } | "parked" | "interrupted";

/** `call` must have saved its usage by the time that it returns. */
export async function withinCostLimits<Result extends { usage?: Usage }>(
  core: Core,
  models: Models,
  costed: CostedCall,
  call: () => Promise<Result>,
): Promise<Result | NotCalled> {
  const { spender, model, request, write = (work) => core.store.write(work) } = costed;
  if (!isLimited(core.config, spender.daily_cost_limit_usd)) return call();
  const unpriced = await priceFault(core, model);
  if (unpriced) return { refusal: unpriced };
  const most = await mostCostOf(core, models, model, request);
  const row = { id: newId("call"), owner_id: spender.owner_id, task_id: spender.task_id, cost_nanos: most };
  const notCalled = await enter(core, { ...costed, write }, row);
  if (notCalled) return notCalled;
  const over = new AbortController();
  const renewing = renew(core, row, over.signal);
  try {
    const result = await call();
    if (result.usage) await noteCost(core, models, result.usage, request);
    return result;
  } finally {
    over.abort();
    await renewing;
    // If this fails, the lease runs out.
    await write((tx) => leave(core, tx, spender, row.id)).catch((err) =>
      core.log.debug({ err }, "a call stays counted"),
    );
  }
}

async function enter(
  core: Core,
  { spender, signal, write, park }: CostedCall & { write: Store["write"] },
  row: InFlight,
): Promise<NotCalled | undefined> {
  while (!signal.aborted) {
    const woken = new AbortController();
    const stopListening = core.store.signals.on("cost", () => woken.abort());
    try {
      const found = await write(async (tx): Promise<NotCalled | "crowded" | undefined> => {
        await oneAtATime(tx, "costs");
        // Those in flight first: one that ends between the two looks is then counted twice, rather than never.
        const crowded = await crowdedLimit(core, tx, spender, row.id);
        if (!crowded) return save(tx, row).then(() => undefined);
        const refusal = await reachedCostLimit(core, tx.db, spender);
        if (refusal) return { refusal };
        return park ? park(tx, crowded).then(() => "parked") : "crowded";
      });
      if (found !== "crowded") return found;
      await sleep(core.clock, LOOK_AGAIN, AbortSignal.any([signal, woken.signal]));
    } finally {
      stopListening();
    }
  }
  return "interrupted";
}

function idOf({ owner_id, task_id }: Scope): string {
  return `cost:${task_id ?? owner_id ?? "server"}`;
}

async function crowdedLimit(core: Core, { db, now }: Tx, spender: Spender, own: string): Promise<Crowded | undefined> {
  for (const [usd, scope, who, key] of limitsOf(core.config, spender)) {
    if (usd === null) continue;
    const { nanos } = await db
      .selectFrom("calls_in_flight")
      .select(sumOf("cost_nanos").as("nanos"))
      .where((eb) => eb.and(scope))
      .where("expires_at", ">", now)
      .where("id", "!=", own)
      .executeTakeFirstOrThrow();
    if (!isReached(usd, nanos + (await spentInLastDay(core, db, scope)))) continue;
    return { id: idOf(scope), detail: `${who} is near its daily cost limit of $${usd} (${key}).` };
  }
  return undefined;
}

function save({ db, now }: Tx, row: InFlight): Promise<unknown> {
  const lease = { expires_at: now + LEASE };
  return db
    .insertInto("calls_in_flight")
    .values({ ...row, ...lease })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(lease))
    .execute();
}

async function renew({ store, clock, log }: Core, row: InFlight, over: AbortSignal): Promise<void> {
  for (;;) {
    await sleep(clock, LEASE / 3, over);
    if (over.aborted) return;
    await store.write((tx) => save(tx, row)).catch((err) => log.debug({ err }, "a call's lease was not renewed"));
  }
}

async function leave(core: Core, tx: Tx, spender: Spender, id: string): Promise<void> {
  await oneAtATime(tx, "costs");
  const gone = tx.db.deleteFrom("calls_in_flight");
  await gone.where((eb) => eb("id", "=", id).or("expires_at", "<", tx.now - LEASE)).execute();
  // Once a limit is reached, there is nothing more to wait for.
  const count = (await reachedCostLimit(core, tx.db, spender)) ? undefined : WOKEN_BY_ONE;
  for (const [, scope] of limitsOf(core.config, spender)) await wakeWaiters(core, tx, idOf(scope), count);
  tx.signal("cost");
}
