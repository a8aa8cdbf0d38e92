/** Working out what a change did to a task, and listing its changes. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { redactAll } from "../../base/redact.ts";
import { cut } from "../../base/text.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Tx } from "../../store/store.ts";
import { CHANGE_ACTIONS, CHANGE_ACTORS, type ChangeAction } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { operation } from "../core/operation.ts";
import { type Changed, type Changer, noteChange } from "../tasks/changes.ts";
import { taskId } from "../tasks/schemas.ts";
import { ownTask, type Task } from "../tasks/task.ts";
import { viewSettings } from "./view.ts";

/** @limit Tasks and schedules: A value kept in a task's list of changes (characters) */
const LONGEST_VALUE = 10_000;

export const changedView = z.record(z.string(), z.object({ old: z.unknown(), new: z.unknown() }));

export function differences(before: Task, after: Task): Changed {
  const old: Record<string, unknown> = viewSettings(before);
  return Object.fromEntries(
    Object.entries(viewSettings(after))
      .filter(([field, value]) => JSON.stringify(value) !== JSON.stringify(old[field]))
      .map(([field, value]) => [field, { old: old[field], new: value }]),
  );
}

/** Notes nothing if nothing differs. */
export async function noteDifferences(
  { redact }: Core,
  tx: Tx,
  [before, after]: [Task, Task],
  by: Changer,
  action: ChangeAction,
): Promise<void> {
  const changed = differences(before, after);
  if (action === "snoozed") changed.next_fire_at = { old: iso(before.next_fire_at), new: iso(after.next_fire_at) };
  if (action === "resumed" && before.snoozed_until !== after.snoozed_until)
    changed.snoozed_until = { old: iso(before.snoozed_until), new: iso(after.snoozed_until) };
  const kept = (value: unknown): unknown =>
    typeof value === "string" ? cut(redact(value), LONGEST_VALUE) : redactAll(value, redact);
  const entries = Object.entries(changed).map(([field, one]) => [field, { old: kept(one.old), new: kept(one.new) }]);
  if (entries.length > 0) await noteChange(tx, after, by, action, Object.fromEntries(entries));
}

/** Makes a change to a locked task, and notes it. */
export async function noting(
  core: Core,
  tx: Tx,
  task: Task,
  [by, action]: [Changer, ChangeAction],
  change: () => Promise<void>,
): Promise<void> {
  const before = { ...task };
  await change();
  await noteDifferences(core, tx, [before, task], by, action);
}

const changeView = z
  .object({
    change_id: z.string(),
    action: z.enum(CHANGE_ACTIONS),
    actor: z.enum(CHANGE_ACTORS),
    user: z.string().nullable().describe("The person, or the agent's owner"),
    run_id: z.string().nullable().describe("The agent's run"),
    changed: changedView,
    changed_at: z.string(),
  })
  .meta({ id: "TaskChange" });

export const listTaskChanges = operation({
  name: "list_task_changes",
  description: "Who changed a task, what they changed and when, newest first.",
  route: { method: "GET", path: "/v1/tasks/{task_id}/changes" },
  audience: "people",
  effect: "read",
  input: z.strictObject({ task_id: taskId, ...pageFields }),
  output: pageOf(changeView),
  async handle({ task_id, ...page }, { store: { db }, caller, redact }) {
    const { id } = await ownTask(db, caller.userId, task_id);
    return readPage(db.selectFrom("task_changes").selectAll().where("task_id", "=", id), page, (rows) =>
      rows.map((row) => ({
        change_id: row.id,
        action: row.action,
        actor: row.actor,
        user: row.actor_name,
        run_id: row.run_id,
        // What is stored can be older than a secret that it holds.
        changed: redactAll(JSON.parse(row.changed), redact) as Changed,
        changed_at: iso(row.created_at),
      })),
    );
  },
});
