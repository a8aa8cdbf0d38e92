/** Makes the stored declared tasks match the config. Each step looks again under a lock, so starting nodes can race. */

import { MINUTE } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Context } from "../core/operation.ts";
import { followExpectation } from "../health/overdue.ts";
import { noteDifferences, noting } from "../lifecycle/changes.ts";
import { handOver } from "../lifecycle/hand-over.ts";
import { cancelTask, lockTask, pauseTask, resumeTask, withTask } from "../lifecycle/lifecycle.ts";
import { followBounds, retime } from "../lifecycle/save.ts";
import { addFaults, faultOf } from "../notices/faults.ts";
import { fire } from "../runs/fire.ts";
import { noteChange } from "../tasks/changes.ts";
import { endsApprovals, insertTask } from "../tasks/draft.ts";
import { changeTask, hasEnded, lockTaskRow, ownTask, type Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { isMember, type Team } from "../teams/teams.ts";
import type { User } from "../users/users.ts";
import { forgetGrants } from "../waits/approvals/grants.ts";
import type { DeclaredTask } from "./declared.ts";
import { takeValuesOut } from "./filled-in.ts";
import { ownerFinder, ownerlessText } from "./owners.ts";

const WRITES_AT_ONCE = 100;

/** `readAt` is when their times were resolved. */
export async function syncDeclared(core: Core, entries: readonly DeclaredTask[], readAt: number): Promise<void> {
  const { db } = core.store;
  const stored = await db.selectFrom("tasks").selectAll().where("declared_name", "is not", null).execute();
  const names = new Set<string | null>(entries.map(({ name }) => name));
  for (const task of stored) {
    if (task.status !== "cancelled" && !names.has(task.declared_name)) await retire(core, task, readAt);
  }
  const byName = new Map(stored.map((task) => [task.declared_name, task]));
  const ownerOf = ownerFinder(db);
  const writes: ((tx: Tx) => Promise<void>)[] = [];
  for (const entry of entries) {
    const [owner, task] = [await ownerOf(entry), byName.get(entry.name)];
    if (task && owner && isInLine(task, entry, owner)) continue;
    // Runs are private, so a task takes its history only to a team of its owner's. A misspelt owner costs it nothing.
    const former = task?.owner_id === owner?.id ? undefined : task;
    if (former && owner && (await isMember(db, owner.id, former.owner_id))) await giveToTeam(core, former, owner);
    else if (former) await retire(core, former, readAt, owner && { declared_name: null });
    if (owner) writes.push((tx) => syncTask(contextOf(core, tx, owner.id), tx, entry, readAt));
    else core.log.warn(ownerlessText(entry));
  }
  // SQLite commits a group with one sync. On PostgreSQL they would only queue at their owner's lock.
  const size = core.config.database.url ? 1 : WRITES_AT_ONCE;
  while (writes.length > 0) await Promise.all(writes.splice(0, size).map((write) => core.store.write(write)));
}

/** Whether `syncTask` would change nothing, which spares most entries a write. */
function isInLine(task: Task, { schedule, settings }: DeclaredTask, owner: User): boolean {
  if (task.status === "cancelled" || (task.status === "active" && owner.disabled_at !== null)) return false;
  // A time such as "in 2 hours" is compared as text, in `declared_run_at`.
  const { run_at: _, ...columns } = { ...schedule, ...settings, owner_id: owner.id };
  return Object.entries(columns).every(([column, value]) => task[column as keyof Task] === value);
}

function giveToTeam(core: Core, { id, owner_id }: Task, team: Team): Promise<void> {
  return core.store.write(async (tx) => {
    const task = await lockTaskRow(tx, id);
    if (task?.owner_id === owner_id) await handOver(core, tx, task, team, "config");
  });
}

function contextOf(core: Core, tx: Tx, userId: string): Context {
  const caller = { userId, admin: false, agent: null };
  return { ...core, caller, signal: new AbortController().signal, write: (work) => work(tx) };
}

async function retire(core: Core, stored: Task, readAt: number, change: Partial<Task> = {}): Promise<void> {
  const { id, owner_id, declared_name } = stored;
  const former = await withTask(core, owner_id, id, async (tx, task) => {
    const { status } = task;
    // If a one-off comes back, this says whether it is still to fire.
    const next_fire_at = timingOf(task).repeats ? null : task.next_fire_at;
    await noting(core, tx, task, ["config", "cancelled"], () => cancelTask(core, tx, task, "A change to the config"));
    await changeTask(tx, task, { next_fire_at, ...change });
    // `reportBreakage` tells the owner. A one-off that has fired has lost nothing.
    if (!hasEnded(status)) {
      await addFaults(tx, [faultOf(task, { kind: "declared", name: String(readAt) })]);
    }
    return status;
  });
  if (former === "cancelled") return;
  core.log.warn(`The declared task ${declared_name} is cancelled: its entry is gone, or has another owner.`);
}

async function syncTask(context: Context, tx: Tx, entry: DeclaredTask, readAt: number): Promise<void> {
  const { name, schedule, settings } = entry;
  const owner_id = context.caller.userId;
  // There may be no task to lock yet, so nodes take turns at its owner.
  const owner = await tx.db
    .selectFrom("users")
    .select("disabled_at")
    .where("id", "=", owner_id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  const found = await tx.db.selectFrom("tasks").select("id").where("declared_name", "=", name).executeTakeFirst();
  const task = found
    ? await lockTask(context, tx, owner_id, found.id)
    : await insertTask(tx, entry, { ...settings, owner_id, declared_name: name, chain: "[]" });
  const sameTime = found !== undefined && schedule.run_at !== null && task.declared_run_at === settings.declared_run_at;
  if (!found) await noteChange(tx, task, "config", "created");
  if (found) await takeValuesOut(tx, task, entry);
  if (found) await bringInLine(context, tx, task, entry, sameTime);

  // Refusing it would stop a late deploy from starting, and running it would repeat old work on a new database.
  if (!sameTime && schedule.run_at !== null && schedule.run_at < readAt - MINUTE) {
    await changeTask(tx, task, { status: "completed", next_fire_at: null, disabled_reason: null });
    await fire(context, tx, task, { by: "schedule", scheduledFor: schedule.run_at, chain: [], missedCount: 1 });
  }
  if (owner.disabled_at !== null && task.status === "active") await pauseTask(context, tx, task);
}

async function bringInLine(
  context: Context,
  tx: Tx,
  task: Task,
  { schedule, settings }: DeclaredTask,
  sameTime: boolean,
): Promise<void> {
  const before = { ...task };
  const { status } = task;
  const hasFired = !timingOf(task).repeats && task.next_fire_at === null;
  await changeTask(tx, task, settings);
  if (status === "cancelled") await changeTask(tx, task, { status: hasFired ? "completed" : "paused" });
  await retime(context, tx, task, sameTime ? { timezone: schedule.timezone } : schedule);
  await followBounds(context, tx, task, before);
  if (status === "cancelled") await resumeTask(context, tx, task);
  await followExpectation(tx, task, before);
  // Read back, because the store replaces characters that it cannot hold.
  const saved = await ownTask(tx.db, task.owner_id, task.id);
  await noteDifferences(context, tx, [before, saved], "config", "updated");
  if (endsApprovals(before, saved)) await forgetGrants(tx, task.id);
}
