/** Fires tasks when they fall due. Any number of these can race, since each task is fired under its own lock. */
import { setTimeout } from "node:timers/promises";
import { SECOND } from "../../base/clock.ts";
import type { Core } from "../../base/core.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { type ById, prepared } from "../../base/store/prepared.ts";
import { fireIfDue } from "../tasks/due.ts";

const BATCH = 100;
/** A signal can be lost and the wall clock can jump, and this bounds how long either goes unnoticed. */
const LONGEST_SLEEP = 5 * SECOND;
const WHILE_LOCKED = 20;

export function startScheduler(core: Core): Pick<Repeating, "stop"> {
  const scheduler = repeat(core, "firing due tasks", () => fireDueTasks(core));
  const stopListening = core.store.signals.on("schedule", scheduler.wake);
  return {
    stop() {
      stopListening();
      return scheduler.stop();
    },
  };
}

/** Returns how long there is nothing to do. */
async function fireDueTasks(core: Core): Promise<number> {
  const upcoming = core.store.db
    .selectFrom("tasks")
    .select(["id", "next_fire_at"])
    .where("status", "=", "active")
    .where("next_fire_at", "is not", null)
    .orderBy("next_fire_at")
    .$narrowType<{ next_fire_at: number }>();
  const first = await upcoming.limit(1).executeTakeFirst();
  const now = core.clock.now();
  if (!first || first.next_fire_at > now) return Math.min((first?.next_fire_at ?? Infinity) - now, LONGEST_SLEEP);

  const due = await upcoming.where("next_fire_at", "<=", now).limit(BATCH).execute();
  const results = await Promise.allSettled(due.map(({ id }) => fireTask(core, id)));
  if (results.some((result) => result.status === "fulfilled" && result.value)) return 0;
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
function fireTask(core: Core, id: string): Promise<boolean> {
  return core.store.write(async (tx) => {
    const [task] = await lockIfFree(tx.db, { id });
    if (task) await fireIfDue(core, tx, task);
    return task !== undefined;
  });
}
