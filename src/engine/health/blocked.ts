/** The daily reminder of a task whose fires are held up by a run that waits for a person. */
import { type RawBuilder, sql } from "kysely";
import { DAY } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { queueNotice } from "../notices/deliveries.ts";
import { changeTask, lockTaskRow } from "../tasks/task.ts";
import { BLOCKING } from "./health.ts";

const BATCH = 100;

/** Returns 0 if there are more to tell. */
export async function tellBlocked(core: Core): Promise<number> {
  const { rows } = await untold(core.clock.now()).execute(core.store.db);
  for (const { task_id, id } of rows) await core.store.write((tx) => remind(core, tx, task_id, id));
  return rows.length < BATCH ? Infinity : 0;
}

function untold(now: number): RawBuilder<{ task_id: string; id: string }> {
  return sql`select waiting.task_id, waiting.id ${BLOCKING} and exists (
    select 1 from tasks
    where tasks.id = waiting.task_id and tasks.status = 'active' and coalesce(blocked_told_at, 0) <= ${now - DAY})
    order by waiting.seq limit ${BATCH}`;
}

async function remind(core: Core, tx: Tx, taskId: string, run_id: string): Promise<void> {
  const task = await lockTaskRow(tx, taskId);
  if (task?.status !== "active" || (task.blocked_told_at ?? 0) > tx.now - DAY) return;
  if ((await sql`select 1 ${BLOCKING} and waiting.id = ${run_id}`.execute(tx.db)).rows.length === 0) return;
  await changeTask(tx, task, { blocked_told_at: tx.now });
  const pending = tx.db
    .selectFrom("approvals")
    .select("id")
    .where("run_id", "=", run_id)
    .where("settled_at", "is", null);
  const approval_id = (await pending.executeTakeFirst())?.id;
  await queueNotice(core, tx, task, {
    type: "blocked",
    heading: `Blocked: ${task.title}`,
    text: `A run waits for your ${approval_id ? "approval" : "answer"}. Later fires are skipped or queued until you reply, or cancel that run.`,
    note: "This is sent once a day.",
    path: approval_id ? `/approvals/${approval_id}` : `/runs/${run_id}`,
    facts: { run_id, approval_id },
  });
}
