/** A series never fires by itself. A plugin starts its runs, each with its own prompt, and they share one token budget. */
import { RouseError } from "../../../base/errors.ts";
import { type Context, causeOf } from "../../core/operation.ts";
import { type PluginJob, sendPluginJob } from "../../core/plugin-jobs.ts";
import { exceeds } from "../../usage/budget.ts";
import { spentByTask } from "../../usage/usage.ts";
import { assertMayCreate, countScheduling } from "../guards.ts";
import { changeTask, type Task } from "../task.ts";
import type { Timing } from "../timing.ts";

export const series: Timing = {
  mode: "parallel",
  tells: "end",
  describe: (task) => `Whenever the ${pluginOf(task)} plugin starts a run`,
  refusal: (task) =>
    `The ${pluginOf(task)} plugin starts this task's runs, so it can only be paused, resumed or cancelled.`,
  // It sets all that is left of the series going, so an agent may do it only where it could have created that much.
  async resume(context, tx, task) {
    assertMayCreate(context);
    const left = (task.shared_token_budget ?? 0) - (await spentByTask(tx.db, task.id));
    const { tokenBudget = null, costLimit = null } = context.caller.agent?.run ?? {};
    if (exceeds(left, tokenBudget) || exceeds(task.daily_cost_limit_usd, costLimit)) {
      const message = "A run cannot resume work that has more tokens left, or a higher daily cost limit, than its own.";
      throw new RouseError("forbidden", message);
    }
    const chain = JSON.stringify(await countScheduling(context, tx));
    await changeTask(tx, task, { status: "active", chain, series_job: jobFor(context, jobOf(task)) });
  },
  async onChange(core, tx, task, ended) {
    const job = jobOf(task);
    if (!job) return;
    const cause = ended ? { id: ended.id, chain: JSON.parse(ended.chain) } : job.cause;
    await sendPluginJob(core, tx, { ...job, cause, owner: task.owner_id });
  },
};

function jobOf(task: Task): PluginJob | null {
  return JSON.parse(task.series_job ?? "null");
}

/** The column `series_job`, for a series that this caller sets going. */
export function jobFor({ caller }: Context, job: Omit<PluginJob, "cause"> | null): string {
  const cause = causeOf(caller);
  return JSON.stringify({ ...job, cause: cause && { id: cause.id, chain: cause.chain } });
}

/** The id of the plugin whose series this is. */
export function pluginOf(task: Task): string | undefined {
  return jobOf(task)?.kind.split(".")[0];
}
