/** Takes a trouble off the first page, for everyone who sees it there. It mends nothing, and `health` stays. */
import { type ExpressionBuilder, type ExpressionWrapper, type SqlBool, sql } from "kysely";
import { z } from "zod";
import { invalid } from "../../base/errors.ts";
import type { Tables } from "../../store/tables.ts";
import { type Caller, operation } from "../core/operation.ts";
import { HEALTH } from "../health/health.ts";
import { taskId } from "../tasks/schemas.ts";
import { ownTask } from "../tasks/task.ts";
import { ownersOf } from "../teams/acting.ts";

/** For a task in trouble. A blocked one always shows, since only a person's reply can end that. */
export const UNDISMISSED = sql<boolean>`(tasks.dismissed_at is null
  or tasks.failed_at > tasks.dismissed_at or tasks.overdue_at > tasks.dismissed_at
  or exists (select 1 from faults where faults.task_id = tasks.id and faults.created_at > tasks.dismissed_at)
  or ${HEALTH} = 'blocked')`;

export function isProblemOf(
  caller: Caller,
): (eb: ExpressionBuilder<Tables, "problems">) => ExpressionWrapper<Tables, "problems", SqlBool> {
  return (eb) => eb.or([eb("owner_id", "in", ownersOf(caller)), ...(caller.admin ? [eb("owner_id", "is", null)] : [])]);
}

export const dismissNeed = operation({
  name: "dismiss_need",
  description: "Takes a problem, or a task's troubles so far, out of the overview. A later trouble shows again.",
  route: { method: "POST", path: "/v1/overview/dismiss" },
  audience: "people",
  effect: "change",
  input: z.strictObject({
    task_id: taskId.optional(),
    problem: z.string().max(1000).optional().describe("A problem's key"),
    as_of: z.iso.datetime().optional().describe("That of the overview which showed it, so that nothing unseen goes"),
  }),
  output: z.object({ dismissed: z.boolean().describe("False if the problem has ended, or is newer than as_of") }),
  async handle({ task_id, problem, as_of }, { caller, write }) {
    if ((task_id === undefined) === (problem === undefined)) throw invalid("task_id", "Give task_id or problem.");
    return write(async ({ db, now }) => {
      const dismissed_at = Math.min(now, as_of ? Date.parse(as_of) : now);
      if (task_id !== undefined) {
        const { id } = await ownTask(db, caller.userId, task_id);
        await db.updateTable("tasks").set({ dismissed_at }).where("id", "=", id).execute();
        return { dismissed: true };
      }
      const { numUpdatedRows } = await db
        .updateTable("problems")
        .set({ dismissed_at })
        .where("key", "=", problem ?? "")
        .where(isProblemOf(caller))
        .where("created_at", "<=", dismissed_at)
        .executeTakeFirst();
      return { dismissed: numUpdatedRows > 0 };
    });
  },
});
