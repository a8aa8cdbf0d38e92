/** The handler of the events queue. Jobs may race or repeat, since each task decides its events under its own lock. */
import { setImmediate } from "node:timers/promises";
import { paced } from "../../base/pace.ts";
import type { Db } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { endPending } from "../events/pending.ts";
import { fireIfDue } from "../lifecycle/due.ts";
import { decideEvents } from "../lifecycle/matches.ts";

const SLOTS = 8;
const TASKS_AT_ONCE = 20;

export function workEvents(core: Core): void {
  core.queue.work("events", SLOTS, ({ subject }) => settleEvent(core, subject));
}

async function settleEvent(core: Core, id: string): Promise<void> {
  const { store } = core;
  const errors: unknown[] = [];
  // A task that fails is passed over, so that it keeps no other from firing, and is met again when the job is retried.
  for (let tasks = await undecidedAfter(store.db, id, ""); tasks.length > 0; ) {
    const results = await Promise.allSettled(tasks.map((task) => catchUp(core, task)));
    for (const result of results) if (result.status === "rejected") errors.push(result.reason);
    tasks = tasks.length < TASKS_AT_ONCE ? [] : await undecidedAfter(store.db, id, String(tasks.at(-1)?.task_id));
  }
  if (errors.length > 0) throw errors[0];
  await store.write((tx) => endPending(tx, id));
}

interface Waiting {
  task_id: string;
  event_seq: number;
}

function undecidedAfter(db: Db, eventId: string, taskId: string): Promise<Waiting[]> {
  return db
    .selectFrom("undecided")
    .selectAll()
    .where("event_seq", "=", (eb) => eb.selectFrom("events").select("seq").where("id", "=", eventId))
    .where("task_id", ">", taskId)
    .orderBy("task_id")
    .limit(TASKS_AT_ONCE)
    .execute();
}

/** Decides a task's events as far as this one, so that a later event never overtakes an earlier. */
async function catchUp(core: Core, { task_id, event_seq }: Waiting): Promise<void> {
  const waiting = core.store.db
    .selectFrom("undecided")
    .select("task_id")
    .where("task_id", "=", task_id)
    .where("event_seq", "=", event_seq)
    .where("matched", "=", 0);
  const decide = (heavy: boolean): ReturnType<typeof decideEvents> =>
    core.store.write(async (tx) => {
      const locked = tx.db.selectFrom("tasks").selectAll().where("id", "=", task_id).forUpdate();
      const task = await locked.executeTakeFirstOrThrow();
      await fireIfDue(core, tx, task);
      return decideEvents(core, tx, task, { heavy });
    });
  for (;;) {
    let left = await decide(false);
    if (left === "heavy") left = await paced(() => decide(true));
    if (left === "none" || !(await waiting.executeTakeFirst())) return;
    await setImmediate();
  }
}
