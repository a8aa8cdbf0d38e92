/** The record of who changed a task. */
import { newOrderedId } from "../../base/ids.ts";
import type { Tx } from "../../store/store.ts";
import type { ChangeAction } from "../../vocabulary.ts";
import type { Caller } from "../core/operation.ts";
import type { Task } from "./task.ts";

const KEPT = 200;

export type Changer = Caller | "config" | "rouse";
export type Changed = Record<string, { old: unknown; new: unknown }>;

/** `changed` must be masked already. */
export async function noteChange(
  { db, now }: Tx,
  task: Task,
  by: Changer,
  action: ChangeAction,
  changed: Changed = {},
): Promise<void> {
  const caller = typeof by === "string" ? undefined : by;
  const users = db.selectFrom("users").select("name");
  await db
    .insertInto("task_changes")
    .values({
      id: newOrderedId("change"),
      created_at: now,
      owner_id: task.owner_id,
      task_id: task.id,
      action,
      actor: typeof by === "string" ? by : by.agent ? "agent" : "person",
      actor_name: caller && users.where("id", "=", caller.person ?? caller.userId),
      run_id: caller?.agent?.run?.id,
      changed: JSON.stringify(changed),
    })
    .execute();
  if (action === "created") return;
  const own = db.selectFrom("task_changes").select("seq").where("task_id", "=", task.id);
  await db
    .deleteFrom("task_changes")
    .where("task_id", "=", task.id)
    .where("action", "!=", "created")
    .where("seq", "<=", own.orderBy("seq", "desc").limit(1).offset(KEPT))
    .execute();
}
