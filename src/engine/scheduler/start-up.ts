/** Brings stored work in line with the config, at a start and at a reload. */

import { failure } from "../../agent/ending.ts";
import type { Core } from "../core/core.ts";
import { reportBreakage } from "../health/config.ts";
import { withTask } from "../lifecycle/lifecycle.ts";
import { disableTask, finishRun } from "../runs/finish.ts";
import { NO_CRON } from "../tasks/timings/index.ts";
import { retimeApprovals } from "../waits/approvals/ask.ts";
import { forgetGrantsOfChangedProfiles } from "../waits/approvals/grants.ts";
import { keepProfiles } from "../waits/approvals/known-profiles.ts";
import { warnOfShutOutTasks } from "../webhooks/sight.ts";

export async function applyConfig(core: Core): Promise<void> {
  if (core.config.tasks.on_restart === "fail") await failInterruptedRuns(core);
  await followConfig(core);
}

/** The part that a reload does too. */
export async function followConfig(core: Core): Promise<void> {
  if (!core.policy.allow_cron) await disableRecurringTasks(core);
  await forgetGrantsOfChangedProfiles(core);
  await keepProfiles(core);
  await retimeApprovals(core);
  await reportBreakage(core);
  await warnOfShutOutTasks(core);
}

async function failInterruptedRuns(core: Core): Promise<void> {
  const runs = await core.store.db
    .selectFrom("runs")
    .select("id")
    .where("finished_at", "is", null)
    .where("status", "=", "running")
    .execute();
  const ending = { ...failure("stale", "The server restarted (tasks.on_restart is fail)."), blameless: true };
  await Promise.all(runs.map(({ id }) => core.store.write((tx) => finishRun(core, tx, id, ending))));
}

async function disableRecurringTasks(core: Core): Promise<void> {
  const tasks = await core.store.db
    .selectFrom("tasks")
    .select(["id", "owner_id"])
    .where("kind", "!=", "once")
    .where("declared_name", "is", null)
    .where("status", "in", ["active", "paused"])
    .execute();
  for (const { id, owner_id } of tasks) {
    await withTask(core, owner_id, id, async (tx, task) => {
      if (task.status === "active" || task.status === "paused") await disableTask(core, tx, task, NO_CRON);
    });
  }
}
