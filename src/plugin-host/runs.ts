/** The runs that a plugin starts from inside its own transaction. */

import { notFound } from "../base/errors.ts";
import type { Core } from "../engine/core/core.ts";
import type { Context } from "../engine/core/operation.ts";
import { noting } from "../engine/lifecycle/changes.ts";
import { pauseTask, resumeTask } from "../engine/lifecycle/lifecycle.ts";
import { createSeries, endSeries, startInSeries } from "../engine/lifecycle/series.ts";
import { type Changer, noteChange } from "../engine/tasks/changes.ts";
import type { Task } from "../engine/tasks/task.ts";
import { pluginOf } from "../engine/tasks/timings/series.ts";
import { reachedCostLimit } from "../engine/usage/cost-limits.ts";
import { costOfTasks, NO_TOKENS, tokensOfTasks } from "../engine/usage/usage.ts";
import { findUser, lockEnabledUser } from "../engine/users/users.ts";
import type { Origin } from "../plugin-api/origin.ts";
import type { RunsInTx, Series } from "../plugin-api/runs.ts";
import type { Tx } from "../store/store.ts";

export function runsInTx(core: Core, tx: Tx, { caller, signal }: Origin, plugin: string): RunsInTx {
  let held: Task | undefined;

  function context(): Context {
    if (!caller) throw new Error("This takes a caller. In a job, write with the origin that api.actFor gives.");
    return { ...core, caller, signal, write: (work) => work(tx) };
  }

  function assertFirst(): void {
    if (held) throw new Error("A transaction may create or lock only one series, since two locks could deadlock.");
  }

  return {
    async createSeries({ job, ...series }) {
      assertFirst();
      held = await createSeries(context(), tx, { ...series, job: { ...job, kind: `${plugin}.${job.kind}` } });
      return seriesOf(core, tx, held, context, caller);
    },
    async lockSeries(id) {
      assertFirst();
      if (caller) await lockEnabledUser(tx, caller.userId);
      held = await tx.db.selectFrom("tasks").selectAll().where("id", "=", id).forUpdate().executeTakeFirst();
      if (!held || pluginOf(held) !== plugin || (caller && held.owner_id !== caller.userId)) {
        throw notFound("task", id, "list_tasks");
      }
      // Disabling a user cancels their runs before it pauses their tasks, and no new run may start in between.
      if (!caller && (await findUser(tx.db, held.owner_id)).disabled_at !== null && held.status === "active") {
        await pauseTask(core, tx, held);
      }
      return seriesOf(core, tx, held, context, caller);
    },
    async tokensOf(taskIds) {
      const tokens = await tokensOfTasks(tx.db, taskIds);
      return (taskId) => tokens.get(taskId) ?? NO_TOKENS;
    },
    async costOf(taskIds) {
      const costs = await costOfTasks(tx.db, taskIds);
      return (taskId) => (costs.has(taskId) ? (costs.get(taskId) ?? null) : 0);
    },
  };
}

function seriesOf(core: Core, tx: Tx, task: Task, context: () => Context, by: Changer = "rouse"): Series {
  return {
    taskId: task.id,
    get status() {
      return task.status;
    },
    accessProfile: task.access_profile,
    tokenBudget: task.shared_token_budget ?? 0,
    start: async (prompt) => (await startInSeries(core, tx, task, prompt)).id,
    async result(runId) {
      const run = await tx.db
        .selectFrom("runs")
        .select(["status", "started_at", "final_answer as answer", "error_kind as errorKind", "error", "blameless"])
        .where("id", "=", runId)
        .where("task_id", "=", task.id)
        .executeTakeFirst();
      if (!run) return undefined;
      const { started_at, blameless, ...result } = run;
      return { ...result, started: started_at !== null, outage: blameless === 1 && result.errorKind === "provider" };
    },
    reachedCostLimit: () => reachedCostLimit(core, tx.db, { ...task, task_id: task.id }),
    pause: () => noting(core, tx, task, [by, "paused"], () => pauseTask(core, tx, task)),
    resume: () => noting(core, tx, task, [by, "resumed"], () => resumeTask(context(), tx, task)),
    async end(ending) {
      await endSeries(core, tx, task, ending);
      if (ending.status === "cancelled") await noteChange(tx, task, by, "cancelled");
    },
  };
}
