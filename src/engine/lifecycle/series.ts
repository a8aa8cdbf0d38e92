/** Creating, driving and ending a series: see `tasks/timings/series.ts`. */

import { RouseError } from "../../base/errors.ts";
import { headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import { DEFAULT_PROFILE, usableProfile } from "../access/profiles.ts";
import { postCard } from "../conversations/cards.ts";
import type { Core } from "../core/core.ts";
import type { Context } from "../core/operation.ts";
import type { PluginJob } from "../core/plugin-jobs.ts";
import { queueNotice } from "../notices/deliveries.ts";
import { finishRuns } from "../runs/finish.ts";
import { fire } from "../runs/fire.ts";
import { type Run, unfinishedRuns } from "../runs/runs.ts";
import { budgetToGive, costLimitToGive } from "../tasks/ceilings.ts";
import { noteChange } from "../tasks/changes.ts";
import { insertTask, plainSettings } from "../tasks/draft.ts";
import { assertMayCreate, assertRoomForTask, countScheduling } from "../tasks/guards.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { jobFor } from "../tasks/timings/series.ts";
import { findUser, lockEnabledUser } from "../users/users.ts";
import { zoneOf } from "../users/zone.ts";
import { requireNoWayUp } from "./no-way-up.ts";

/** For a server whose runs have no budget by default. */
const LAST_RESORT_BUDGET = 2_000_000;

export interface NewSeries {
  title: string;
  /** What the task shows as its prompt. No run is sent it. */
  description: string;
  /** Default: the calling agent's, or else `standard`. */
  accessProfile?: string;
  /** For all its runs together. Default: `default_run_token_budget`, within the calling run's own. Never unlimited. */
  tokenBudget?: number;
  /** The plugin's job that is queued whenever a run ends, however it ends, and when the task's status changes. */
  job: Omit<PluginJob, "cause">;
}

export interface SeriesEnding {
  status: "succeeded" | "failed" | "cancelled";
  /** One line. It is also the error of the runs that are cut off. */
  heading: string;
  text: string;
  /** The page of the web app that a notice links to. */
  path: string;
}

export async function createSeries(context: Context, tx: Tx, series: NewSeries): Promise<Task> {
  const { config, caller, redact } = context;
  assertMayCreate(context);
  await lockEnabledUser(tx, caller.userId);
  await assertRoomForTask(context, tx);
  const owner = await findUser(tx.db, caller.userId);
  const profile = series.accessProfile ?? caller.agent?.profile ?? DEFAULT_PROFILE;
  const usual = config.tasks.default_run_token_budget ?? LAST_RESORT_BUDGET;
  const budget = series.tokenBudget ?? Math.min(usual, caller.agent?.run?.tokenBudget ?? usual);
  const schedule = {
    kind: "once",
    run_at: null,
    cron: null,
    on_type: null,
    timezone: await zoneOf(context, tx.db, caller),
  } as const;
  const task = await insertTask(
    tx,
    { schedule, settings: plainSettings(redact(series.description), headline(redact(series.title), 200)) },
    {
      owner_id: owner.id,
      access_profile: usableProfile(config, owner, profile, "access_profile").name,
      // The plugin decides when failures are too many.
      auto_disable_after: 0,
      shared_token_budget: budgetToGive(context, budget),
      daily_cost_limit_usd: costLimitToGive(context, undefined),
      origin_conversation_id: caller.agent?.turn?.conversationId,
      chain: JSON.stringify(await countScheduling(context, tx)),
      series_job: jobFor(context, series.job),
    },
  );
  await requireNoWayUp(context, tx, task);
  await noteChange(tx, task, caller, "created");
  return task;
}

export function startInSeries(core: Core, tx: Tx, task: Task, prompt: string): Promise<Run> {
  if (task.status !== "active") throw new RouseError("conflict", `The task is ${task.status}, so it starts no run.`);
  return fire(core, tx, task, {
    by: "manual",
    scheduledFor: tx.now,
    chain: JSON.parse(task.chain),
    prompt: core.redact(prompt),
  });
}

export async function endSeries(core: Core, tx: Tx, task: Task, ending: SeriesEnding): Promise<void> {
  const { status, heading, text, path } = ending;
  await changeTask(tx, task, { status: status === "cancelled" ? status : "completed" });
  await finishRuns(core, tx, task, await unfinishedRuns(tx, task.id), { status: "cancelled", error: heading });
  await postCard(tx, "ended", task, undefined, undefined, core.redact(`${heading}\n\n${text}`.trim()));
  await queueNotice(core, tx, task, {
    type: status === "succeeded" ? "answer" : "failure",
    heading,
    text,
    path,
    facts: {},
  });
}
