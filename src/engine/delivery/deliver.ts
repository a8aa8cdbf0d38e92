/** Sends the queued deliveries. Each channel has a loop of its own, so one that is slow holds up nothing but itself. */
import { setMaxListeners } from "node:events";
import { DAY, HOUR, SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { TIMEOUT } from "../notices/attempt.ts";
import type { Attempt } from "../notices/kind.ts";
import { noteAttempt } from "../notices/undelivered.ts";
import { send } from "./send.ts";

type Delivery = RowOf<"deliveries">;

/** A signal may be lost, and the wall clock may jump. */
const LONGEST_SLEEP = 15 * SECOND;
/** After this, an attempt's machine is taken to have died. */
const LEASE = TIMEOUT + 10 * SECOND;
/** @limit Notices and chat apps: The longest pause between two attempts, unless the channel asks for more (ms) */
const LONGEST_BACKOFF = HOUR;
/**
 * They span 25 hours, which outlasts a daily quota.
 * @limit Notices and chat apps: Attempts to deliver one notice (count)
 */
const MOST_ATTEMPTS = 36;

/** `stop` waits for the attempts in progress, until `cutOff` aborts. */
export async function startDelivering(core: Core, cutOff: AbortSignal): Promise<Repeating> {
  const { config, store } = core;
  setMaxListeners(0, cutOff);
  // A channel that has left the config gets a loop too, which fails what was queued for it.
  const queued = store.db.selectFrom("deliveries").select("channel").distinct().where("due_at", "is not", null);
  const names = new Set([...Object.keys(config.channels), ...(await queued.execute()).map(({ channel }) => channel)]);
  const loops = new Map<string, Repeating>();
  const isConfigured = (name: string): boolean => Object.hasOwn(core.config.channels, name);

  async function pass(name: string): Promise<number> {
    const wait = await deliverNext(core, name, cutOff);
    if (wait === Infinity && !isConfigured(name)) {
      void loops.get(name)?.stop();
      loops.delete(name);
    }
    return Math.min(wait, LONGEST_SLEEP);
  }

  function wake(name: string): void {
    const loop = loops.get(name);
    if (loop) loop.wake();
    else
      loops.set(
        name,
        repeat(core, `delivery to ${name}`, () => pass(name)),
      );
  }

  names.forEach(wake);
  const stopListening = store.signals.on("channel", (name) => {
    // Another machine may have channels that this one lacks. Those are left to it.
    if (loops.has(name) || isConfigured(name) || store.kind === "sqlite") wake(name);
  });
  return {
    wake: () => new Set([...loops.keys(), ...Object.keys(core.config.channels)]).forEach(wake),
    async stop() {
      stopListening();
      await Promise.all([...loops.values()].map((loop) => loop.stop()));
    },
  };
}

/** Returns how long it is until the next, which is for ever if none is queued. */
async function deliverNext(core: Core, channel: string, cutOff: AbortSignal): Promise<number> {
  const now = core.clock.now();
  const until = (time: number | null): number => (time ?? Infinity) - now;
  const own = core.store.db.selectFrom("deliveries").where("channel", "=", channel);
  const pause = await own.select("pause_until").where("pause_until", ">", now).limit(1).executeTakeFirst();
  if (pause) return until(pause.pause_until);
  const due = await own.selectAll().where("due_at", "<=", now).orderBy("seq").limit(1).executeTakeFirst();
  if (!due) {
    const waiting = own.select("due_at").where("due_at", "is not", null);
    return until((await waiting.orderBy("due_at").limit(1).executeTakeFirst())?.due_at ?? null);
  }
  const claimed = await claim(core, due);
  if (claimed) await record(core, claimed, await send(core, claimed, cutOff));
  return 0;
}

/** Of several machines, one gets it. The pause keeps the others off the channel meanwhile. */
function claim({ store }: Core, { id, attempts, due_at }: Delivery): Promise<Delivery | undefined> {
  return store.write(({ db, now }) =>
    db
      .updateTable("deliveries")
      .set({ attempts: attempts + 1, due_at: now + LEASE, pause_until: now + LEASE })
      .where("id", "=", id)
      .where("attempts", "=", attempts)
      .where("due_at", "=", due_at)
      .returningAll()
      .executeTakeFirst(),
  );
}

async function record(core: Core, delivery: Delivery, tried: Attempt): Promise<void> {
  const { store, log } = core;
  const { id, channel, task_id, run_id, attempts } = delivery;
  const change = await store.write(async (tx) => {
    const change = changeAfter(tried, attempts, tx.now);
    // A machine that froze past its lease has nothing to add.
    const own = tx.db.updateTable("deliveries").set(change).where("id", "=", id).where("attempts", "=", attempts);
    if (await own.returning("id").executeTakeFirst()) await noteAttempt(core, tx, { ...delivery, ...change });
    tx.signal("channel", channel);
    return change;
  });
  const facts = { delivery_id: id, channel, task_id, run_id, attempts, error: change.error };
  if (change.status === "failed") log.error(facts, "a notice was not delivered");
  else if (change.status === "pending" && attempts === 1) log.warn(facts, "a notice will be tried again");
}

function changeAfter(tried: Attempt, attempts: number, now: number): Partial<Omit<Delivery, "seq">> {
  const { result, error = null } = tried;
  if (tried.result === "later" && attempts < MOST_ATTEMPTS) {
    const backoff = Math.min(2 ** attempts * SECOND, LONGEST_BACKOFF);
    const due_at = now + Math.max(backoff, Math.min(tried.pause ?? 0, DAY));
    return { status: "pending", error, due_at, pause_until: tried.pause === undefined ? null : due_at };
  }
  const status = result === "delivered" ? "delivered" : "failed";
  return { status, error, due_at: null, pause_until: null, finished_at: now, notice: null };
}
