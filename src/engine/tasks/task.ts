/** A task as it is stored: finding, locking and changing one. A task's lock also covers its runs. */
import { notFound } from "../../base/errors.ts";
import { updater } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Columns } from "./fields.ts";

declare module "../../store/tables.ts" {
  interface Tasks extends Columns {}
}

export type Task = RowOf<"tasks">;

/** The last time that a date can hold. */
export const NEVER = 8.64e15;

/** A task that has reached a bound. No more is expected of it, so it cannot be overdue. */
export const COMPLETED = {
  status: "completed",
  next_fire_at: null,
  snoozed_until: null,
  silent_since: NEVER,
  overdue_at: null,
} as const;

export async function ownTask(db: Db, ownerId: string, id: string): Promise<Task> {
  const task = await db.selectFrom("tasks").selectAll().where("id", "=", id).executeTakeFirst();
  if (task?.owner_id !== ownerId) throw notFound("task", id, "list_tasks");
  return task;
}

export function lockTaskRow(tx: Tx, id: string): Promise<Task | undefined> {
  return tx.db.selectFrom("tasks").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
}

export function hasEnded(status: Task["status"]): boolean {
  return status === "cancelled" || status === "completed";
}

const updateTask = updater("tasks");

/** It also changes the row in hand, so that later steps of the transaction see what earlier ones did. */
export async function changeTask(tx: Tx, task: Task, change: Partial<Omit<Task, "seq" | "id">>): Promise<void> {
  const whole = change.status && hasEnded(change.status) ? { ...change, ended_at: tx.now } : change;
  await updateTask(tx.db, { ...whole, id: task.id });
  Object.assign(task, whole);
}
