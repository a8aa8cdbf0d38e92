/** Fires tasks when they fall due. Any number of these can race, since each task is fired under its own lock. */

import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { SECOND } from "../../base/clock.ts";
import { hasCode } from "../../base/errors.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { fireIfDue } from "../lifecycle/due.ts";

const BATCH = 100;
/** Fires in one transaction share its trips to PostgreSQL. SQLite makes no trips, and groups its commits by itself. */
const GROUP = { postgres: 25, sqlite: 1 };
/** A signal can be lost and the wall clock can jump, and this bounds how long either goes unnoticed. */
const LONGEST_SLEEP = 5 * SECOND;
const WHILE_LOCKED = 20;

export interface Scheduler extends Pick<Repeating, "stop"> {
  /** Resolves once a pass has ended well, or the signal aborts. */
  nextPass(signal: AbortSignal): Promise<unknown>;
}

export function startScheduler(core: Core): Scheduler {
  const passes = new EventEmitter();
  const scheduler = repeat(core, "firing due tasks", async () => {
    const wait = await fireDueTasks(core);
    passes.emit("pass");
    return wait;
  });
  const stopListening = core.store.signals.on("schedule", scheduler.wake);
  return {
    nextPass(signal) {
      scheduler.wake();
      return once(passes, "pass", { signal }).catch(() => {});
    },
    stop() {
      stopListening();
      return scheduler.stop();
    },
  };
}

const selectDue = prepared((db, { by, limit }: { by: number; limit: number }) =>
  db
    .selectFrom("tasks")
    .select(["id", "next_fire_at"])
    .where("status", "=", sql.lit("active"))
    .where("next_fire_at", "<=", by)
    .orderBy("next_fire_at")
    .limit(limit),
);

/** Returns how long there is nothing to do. */
async function fireDueTasks(core: Core): Promise<number> {
  const { store, clock } = core;
  const due = await selectDue(store.db, { by: clock.now(), limit: BATCH });
  if (due.length === 0) {
    const [first] = await selectDue(store.db, { by: Number.MAX_SAFE_INTEGER, limit: 1 });
    return Math.min(Math.max((first?.next_fire_at ?? Infinity) - clock.now(), 0), LONGEST_SLEEP);
  }
  const ids = due.map(({ id }) => id);
  if (await fireInGroups(core, ids, GROUP[core.store.kind])) return 0;
  // Not on the engine's clock: another transaction lets go in real time, even while that clock stands still.
  await setTimeout(WHILE_LOCKED);
  return 0;
}

const lockIfFree = prepared((db, { id }: ById) =>
  db.selectFrom("tasks").selectAll().where("id", "=", id).forUpdate().skipLocked(),
);

/** False if other transactions have all of the tasks. It waits for no task's lock, and so may hold several. */
async function fireTogether(core: Core, ids: string[]): Promise<boolean> {
  const fireIfFree = async (tx: Tx, id: string): Promise<boolean> => {
    const [task] = await lockIfFree(tx.db, { id });
    if (task) await fireIfDue(core, tx, task);
    return task !== undefined;
  };
  try {
    return (await core.store.write((tx) => Promise.all(ids.map((id) => fireIfFree(tx, id))))).includes(true);
  } catch (error) {
    if (ids.length === 1 || hasCode(error, "unavailable")) throw error;
    // One task that cannot be fired must not hold up the others.
    return fireInGroups(core, ids, 1);
  }
}

/** Whether any was fired. A failure is thrown only if none was, since it is then met again. */
async function fireInGroups(core: Core, ids: string[], size: number): Promise<boolean> {
  const groups = Array.from({ length: Math.ceil(ids.length / size) }, (_, n) => ids.slice(n * size, (n + 1) * size));
  const results = await Promise.allSettled(groups.map((group) => fireTogether(core, group)));
  if (results.some((result) => result.status === "fulfilled" && result.value)) return true;
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
  return false;
}
