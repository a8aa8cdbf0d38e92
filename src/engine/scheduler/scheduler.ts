/** Fires tasks when they fall due. Any number of these can race, since each task is fired under its own lock. */

import { EventEmitter, once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { fireIfDue } from "../lifecycle/due.ts";

const BATCH = 100;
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
  const results = await Promise.allSettled(
    due.map(({ id }) => store.write((tx) => fireIfFree(core, tx, id), { kind: "fire", key: id })),
  );
  if (results.some((result) => result.status === "fulfilled" && result.value)) return 0;
  // Only if none was fired, since it is then met again. One task that cannot be fired must not hold up the others.
  const failed = results.find((result) => result.status === "rejected");
  if (failed) throw failed.reason;
  // Not on the engine's clock: another transaction lets go in real time, even while that clock stands still.
  await setTimeout(WHILE_LOCKED);
  return 0;
}

const lockIfFree = prepared((db, { id }: ById) =>
  db.selectFrom("tasks").selectAll().where("id", "=", id).forUpdate().skipLocked(),
);

/** False if another transaction has the task. */
async function fireIfFree(core: Core, tx: Tx, id: string): Promise<boolean> {
  const [task] = await lockIfFree(tx.db, { id });
  if (task) await fireIfDue(core, tx, task);
  return task !== undefined;
}
