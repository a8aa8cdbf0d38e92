/** Managing tasks. */

import { sql } from "kysely";
import { z } from "zod";
import { fold } from "../../base/text.ts";
import { parseTime } from "../../schedule/times.ts";
import { parseZone } from "../../schedule/zones.ts";
import { idPrefix, idStartsWith } from "../../store/id-prefix.ts";
import { escapeLike } from "../../store/like.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Tx } from "../../store/store.ts";
import { type ChangeAction, HEALTHS, TASK_KINDS, TASK_STATUSES } from "../../vocabulary.ts";
import { type Context, operation } from "../core/operation.ts";
import { hasHealth } from "../health/health.ts";
import { fire } from "../runs/fire.ts";
import { whoIs } from "../runs/operations.ts";
import { fireOfManualRetry } from "../runs/retry.ts";
import { ownRun } from "../runs/runs.ts";
import { runView, viewRun } from "../runs/view.ts";
import { createFields, taskId, updateFields } from "../tasks/schemas.ts";
import { ownTask, type Task } from "../tasks/task.ts";
import { ownersOf, teamField } from "../teams/acting.ts";
import { noting } from "./changes.ts";
import {
  assertChangeable,
  assertNotDeclared,
  cancelTask,
  pauseTask,
  resumeTask,
  runTask,
  withOwnTask,
} from "./lifecycle.ts";
import { listTaskOptions } from "./options.ts";
import { previewSchedule } from "./preview.ts";
import { createdTaskView, createTask, updatedTaskView, updateTask } from "./save.ts";
import { snoozeTask, unsnoozeTask } from "./snooze.ts";
import { type TaskView, taskView, viewTask, viewTasks } from "./view.ts";

const byId = z.strictObject({ task_id: taskId });

function change(
  context: Context,
  id: string,
  action: ChangeAction,
  apply: (tx: Tx, task: Task) => Promise<void>,
): Promise<TaskView> {
  return withOwnTask(context, id, async (tx, task) => {
    await noting(context, tx, task, [context.caller, action], () => apply(tx, task));
    return viewTask(tx.db, task);
  });
}

export const taskOperations = [
  operation({
    name: "create_task",
    description:
      "Schedules an agent to run later, unattended. Give exactly one of run_at, cron and on. " +
      "Tell the user the returned description and warnings.",
    route: { method: "POST", path: "/v1/tasks" },
    audience: "tool",
    effect: "create",
    input: createFields.extend({ team: teamField }),
    output: createdTaskView,
    handle: ({ team: _, ...fields }, context) => createTask(context, fields),
  }),
  operation({
    name: "list_tasks",
    description: "Lists tasks, newest first.",
    route: { method: "GET", path: "/v1/tasks" },
    audience: "tool",
    effect: "read",
    input: z.strictObject({
      status: z.enum(TASK_STATUSES).optional(),
      kind: z.enum(TASK_KINDS).optional(),
      health: z.enum(HEALTHS).optional(),
      search: z.string().max(200).optional().describe("Part of the title"),
      id_prefix: idPrefix,
      team: teamField,
      ...pageFields,
    }),
    output: pageOf(taskView),
    shortRows: {
      fields: [
        "task_id",
        "name",
        "title",
        "kind",
        "status",
        "description",
        "next_fire_at",
        "health",
        "disabled_reason",
        "last_run.run_id",
        "last_run.status",
        "last_run.error_kind",
      ],
      more: "get_task",
    },
    handle({ status, kind, health, search, id_prefix, ...page }, { store: { db }, caller }) {
      let query = db.selectFrom("tasks").selectAll().where("owner_id", "in", ownersOf(caller));
      if (status) query = query.where("status", "=", status);
      if (kind) query = query.where("kind", "=", kind);
      if (health) query = query.where(hasHealth(health));
      if (id_prefix) query = query.where(idStartsWith("tasks", id_prefix));
      if (!search) return readPage(query, page, (tasks) => viewTasks(db, tasks));
      const like = `%${escapeLike(fold(search))}%`;
      const name = search.trim().toLowerCase();
      const found = query.where(sql<boolean>`(folded_title like ${like} escape '!' or declared_name = ${name})`);
      // The positions come first, since PostgreSQL can find those in an index without reading each task.
      return readPage(found.clearSelect().select("seq"), page, async (rows) => {
        const seqs = rows.map(({ seq }) => seq);
        if (seqs.length === 0) return [];
        return viewTasks(db, await found.where("seq", "in", seqs).orderBy("seq", "desc").execute());
      });
    },
  }),
  operation({
    name: "get_task",
    description: "One task, with its next fires and last run.",
    route: { method: "GET", path: "/v1/tasks/{task_id}" },
    audience: "tool",
    effect: "read",
    input: byId,
    output: taskView,
    handle: async ({ task_id }, { store: { db }, caller }) => viewTask(db, await ownTask(db, caller.userId, task_id)),
  }),
  operation({
    name: "update_task",
    description: "Changes only the given fields, as in create_task. A run in progress is not affected.",
    route: { method: "PATCH", path: "/v1/tasks/{task_id}" },
    audience: "tool",
    effect: "change",
    input: updateFields,
    output: updatedTaskView,
    handle: ({ task_id, ...fields }, context) => updateTask(context, task_id, fields),
  }),
  operation({
    name: "pause_task",
    description: "Stops a task firing until resumed. A run in progress finishes.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/pause" },
    audience: "tool",
    effect: "change",
    input: byId,
    output: taskView,
    handle: ({ task_id }, context) => change(context, task_id, "paused", (tx, task) => pauseTask(context, tx, task)),
  }),
  operation({
    name: "resume_task",
    description: "Revives a paused or disabled task. Missed cron times are not made up.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/resume" },
    audience: "tool",
    effect: "change",
    input: byId,
    output: taskView,
    handle: ({ task_id }, context) => change(context, task_id, "resumed", (tx, task) => resumeTask(context, tx, task)),
  }),
  operation({
    name: "cancel_task",
    description: "Ends a task for good, unlike pause_task, and cancels its runs.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/cancel" },
    audience: "tool",
    effect: "change",
    input: byId,
    output: taskView,
    handle: ({ task_id }, context) =>
      change(context, task_id, "cancelled", (tx, task) => {
        assertNotDeclared(task);
        return cancelTask(context, tx, task, whoIs(context, task.owner_id));
      }),
  }),
  operation({
    name: "snooze_task",
    description: "Puts off a task's next fire. Its schedule goes on from there.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/snooze" },
    audience: "tool",
    effect: "change",
    input: byId.extend({
      until: z
        .string()
        .max(200)
        .describe("Like run_at")
        .meta({ examples: ["tomorrow 9am"] }),
    }),
    output: taskView,
    async handle({ task_id, until }, context) {
      const { timezone } = await ownTask(context.store.db, context.caller.userId, task_id);
      const time = await parseTime(until, { field: "until", zone: parseZone(timezone), now: context.clock.now() });
      return change(context, task_id, "snoozed", (tx, task) => snoozeTask(context, tx, task, time));
    },
  }),
  operation({
    name: "unsnooze_task",
    description: "Undoes a snooze. Cron times that passed meanwhile are not made up.",
    route: { method: "DELETE", path: "/v1/tasks/{task_id}/snooze" },
    audience: "people",
    effect: "change",
    input: byId,
    output: taskView,
    handle: ({ task_id }, context) =>
      change(context, task_id, "resumed", (tx, task) => unsnoozeTask(context, tx, task)),
  }),
  operation({
    name: "run_task",
    description: "Runs a task once, now, leaving its schedule alone. get_task_run_output gives the result.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/run" },
    audience: "tool",
    effect: "create",
    input: byId.extend({
      event_id: z.string().trim().optional().describe("Rehearse an event task on this event"),
      dry_run: z.boolean().optional().describe("Change nothing; see would_do"),
    }),
    output: runView,
    handle: ({ task_id, event_id, dry_run }, context) =>
      withOwnTask(context, task_id, async (tx, task) =>
        viewRun(tx.db, await runTask(context, tx, task, event_id, dry_run)),
      ),
  }),
  operation({
    name: "retry_run",
    description: "Runs a failed run again, now, with its event and its precheck's output.",
    route: { method: "POST", path: "/v1/runs/{run_id}/retry" },
    audience: "people",
    effect: "create",
    input: z.strictObject({ run_id: z.string().trim() }),
    output: runView,
    async handle({ run_id }, context) {
      const run = await ownRun(context.store.db, context.caller.userId, run_id);
      return withOwnTask(context, run.task_id, async (tx, task) => {
        assertChangeable(task);
        return viewRun(tx.db, await fire(context, tx, task, await fireOfManualRetry(tx, task, run)));
      });
    },
  }),
  listTaskOptions,
  previewSchedule,
] as const;
