/** Everyone's spend, tasks and runs. These are the only operations that reach past a thing's owner. */

import { z } from "zod";
import { RouseError } from "../../base/errors.ts";
import { shown } from "../../base/input/validate.ts";
import { idPrefix, idStartsWith } from "../../store/id-prefix.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db } from "../../store/store.ts";
import { HEALTHS, TASK_STATUSES } from "../../vocabulary.ts";
import { type Context, operation } from "../core/operation.ts";
import { hasHealth } from "../health/health.ts";
import { noting } from "../lifecycle/changes.ts";
import { assertNotDeclared, cancelTask, pauseTask, withTask } from "../lifecycle/lifecycle.ts";
import { viewTask } from "../lifecycle/view.ts";
import { filteredRuns, runFilters } from "../runs/filters.ts";
import { cancelRunOf, whoIs } from "../runs/operations.ts";
import { taskId } from "../tasks/schemas.ts";
import { reportFields, reportUsage, reportView, taskSpendView } from "../usage/report.ts";
import { spendView } from "../usage/spend.ts";
import { findUser } from "../users/users.ts";
import { adminRuns, adminRunView, adminTasks, adminTaskView, type Owner, ownerFields, ownersOf } from "./views.ts";

/** @limit Sign-in and the API: The users that an admin's usage report names (count) */
const MOST_USERS = 200;

const user = z.string().optional().describe("Only this user's, by id or name");

async function userIdOf(db: Db, idOrName: string | undefined): Promise<string | undefined> {
  return idOrName === undefined ? undefined : (await findUser(db, idOrName)).id;
}

async function ownerOf(db: Db, thing: "task" | "run", id: string): Promise<Owner> {
  const row = await db.selectFrom(`${thing}s`).select("owner_id").where("id", "=", id).executeTakeFirst();
  if (!row) throw new RouseError("not_found", `No ${thing} has the id ${shown(id)}.`, { field: `${thing}_id` });
  return (await ownersOf(db, [row.owner_id]))(row.owner_id);
}

async function stopTask(
  context: Context,
  id: string,
  action: "paused" | "cancelled",
  stop: typeof cancelTask,
): Promise<z.infer<typeof adminTaskView>> {
  const owner = await ownerOf(context.store.db, "task", id);
  return withTask(context, owner.user_id, id, async (tx, task) => {
    await noting(context, tx, task, [context.caller, action], () =>
      stop(context, tx, task, whoIs(context, owner.user_id)),
    );
    return adminTaskView.parse({ ...(await viewTask(tx.db, task)), ...owner });
  });
}

export const adminOperations = [
  operation({
    name: "admin_get_usage",
    description: "Everyone's tokens and cost over a period, by day, user, task and model.",
    route: { method: "GET", path: "/v1/admin/usage" },
    audience: "admins",
    effect: "read",
    input: reportFields.extend({ user_id: user }),
    output: reportView.extend({
      by_task: z.array(taskSpendView.extend(ownerFields)),
      by_user: z.array(spendView.extend(ownerFields)).describe(`The ${MOST_USERS} costliest`),
    }),
    async handle({ user_id, ...fields }, context) {
      const { db } = context.store;
      const only = await userIdOf(db, user_id);
      const { report, owners } = await reportUsage(context, fields, only === undefined ? undefined : [only]);
      const ids = report.by_task.map(({ task_id }) => task_id);
      const query = db.selectFrom("tasks").select(["id", "owner_id"]).where("id", "in", ids);
      const ownerIds = new Map((ids.length > 0 ? await query.execute() : []).map(({ id, owner_id }) => [id, owner_id]));
      const users = new Map(owners.ranked().slice(0, MOST_USERS));
      const owner = await ownersOf(db, [...users.keys(), ...ownerIds.values()]);
      const by_task = report.by_task.map((spend) => ({ ...owner(ownerIds.get(spend.task_id)), ...spend }));
      return { ...report, by_task, by_user: [...users].map(([id, spend]) => ({ ...owner(id), ...spend })) };
    },
  }),
  operation({
    name: "admin_list_tasks",
    description: "Everyone's tasks, newest first, without titles or prompts.",
    route: { method: "GET", path: "/v1/admin/tasks" },
    audience: "admins",
    effect: "read",
    input: z.strictObject({
      user_id: user,
      status: z.enum(TASK_STATUSES).optional(),
      health: z.enum(HEALTHS).optional(),
      id_prefix: idPrefix,
      ...pageFields,
    }),
    output: pageOf(adminTaskView),
    async handle({ user_id, status, health, id_prefix, ...page }, { store: { db } }) {
      const owner = await userIdOf(db, user_id);
      let query = db.selectFrom("tasks").selectAll();
      if (owner) query = query.where("owner_id", "=", owner);
      if (status) query = query.where("status", "=", status);
      if (health) query = query.where(hasHealth(health));
      if (id_prefix) query = query.where(idStartsWith("tasks", id_prefix));
      return readPage(query, page, (tasks) => adminTasks(db, tasks));
    },
  }),
  operation({
    name: "admin_list_runs",
    description: "Everyone's runs, newest first, without prompts, answers or the words of errors.",
    route: { method: "GET", path: "/v1/admin/runs" },
    audience: "admins",
    effect: "read",
    input: z.strictObject({
      user_id: user,
      task_id: taskId.optional(),
      ...runFilters.shape,
      ...pageFields,
    }),
    output: pageOf(adminRunView),
    async handle({ user_id, task_id, ...input }, context) {
      const { db } = context.store;
      const owner = await userIdOf(db, user_id);
      let query = await filteredRuns(context, input);
      if (owner) query = query.where("owner_id", "=", owner);
      if (task_id) {
        await ownerOf(db, "task", task_id);
        query = query.where("task_id", "=", task_id);
      } else if ((input.status || input.error_kind) && !owner) {
        // True of every run. It lets an index by owner find a rare status or error in a long history.
        query = query.where("owner_id", "in", db.selectFrom("users").select("id"));
      }
      return readPage(query, input, (runs) => adminRuns(db, runs));
    },
  }),
  operation({
    name: "admin_pause_task",
    description: "Pauses anyone's task. Its owner can resume it.",
    route: { method: "POST", path: "/v1/admin/tasks/{task_id}/pause" },
    audience: "admins",
    effect: "change",
    input: z.strictObject({ task_id: taskId }),
    output: adminTaskView,
    handle: ({ task_id }, context) => stopTask(context, task_id, "paused", pauseTask),
  }),
  operation({
    name: "admin_cancel_task",
    description: "Ends anyone's task for good, and cancels its unfinished runs.",
    route: { method: "POST", path: "/v1/admin/tasks/{task_id}/cancel" },
    audience: "admins",
    effect: "change",
    input: z.strictObject({ task_id: taskId }),
    output: adminTaskView,
    handle: ({ task_id }, context) =>
      stopTask(context, task_id, "cancelled", (core, tx, task, who) => {
        assertNotDeclared(task);
        return cancelTask(core, tx, task, who);
      }),
  }),
  operation({
    name: "admin_cancel_run",
    description: "Stops anyone's queued or running run. Its task goes on firing.",
    route: { method: "POST", path: "/v1/admin/runs/{run_id}/cancel" },
    audience: "admins",
    effect: "change",
    input: z.strictObject({ run_id: z.string().trim() }),
    output: adminRunView,
    async handle({ run_id }, context) {
      const owner = await ownerOf(context.store.db, "run", run_id);
      return context.write(async (tx) =>
        adminRunView.parse({ ...(await cancelRunOf(context, tx, owner.user_id, run_id)), ...owner }),
      );
    },
  }),
] as const;
