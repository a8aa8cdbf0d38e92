/** Starting a trial. All its replays are made at once, which keeps their events and first runs from being purged. */
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Context } from "../core/operation.ts";
import { createRun } from "../runs/create.ts";
import type { Trial } from "../runs/replay.ts";
import { sameFire } from "../runs/retry.ts";
import { changeRun, queueRun, type Run } from "../runs/runs.ts";
import { callerAsAuthor } from "../tasks/author.ts";
import { readSettings } from "../tasks/draft.ts";
import { withoutSecrets } from "../tasks/secrets.ts";
import type { Task } from "../tasks/task.ts";
import { checkFilters } from "../tasks/trigger.ts";
import { assertTaskPriced } from "../usage/cost-limits.ts";

/** @limit Runs: Trials of one task that run at once (count) */
const MOST_RUNNING = 5;

export const NOTHING_TO_REPEAT =
  "The task has no run to repeat: one that reached its model, and whose event is still in the ledger. Try a dry run.";

export type Change = Pick<Trial, "prompt" | "model">;

/** It is checked as an update would be, so that a change which does well can be saved. */
export async function readChange(
  context: Context,
  task: Task,
  given: { prompt?: string; model?: string },
): Promise<{ change: Change; warnings: string[] }> {
  const { safe: fields, warnings } = withoutSecrets(context.redact, given);
  const settings = await readSettings(await callerAsAuthor(context), fields, "stored", task.timezone);
  checkFilters(context, fields, { ...task, ...settings });
  // In a trial null is the task's own model, so "default" is stored as the model that it stands for.
  const model = settings.model === undefined ? null : (settings.model ?? context.config.model);
  if (model) await assertTaskPriced(context, { ...task, ...settings, model });
  return { change: { prompt: settings.prompt ?? null, model }, warnings };
}

/** The task must be locked. */
export async function startTrial(
  core: Core,
  tx: Tx,
  task: Task,
  originals: readonly Run[],
  fields: Change & Pick<Trial, "token_budget" | "estimate">,
): Promise<Trial> {
  const ofTask = tx.db.selectFrom("trials").select("id").where("task_id", "=", task.id);
  if ((await ofTask.where("status", "=", "running").execute()).length >= MOST_RUNNING) {
    throw new RouseError("conflict", `The task has ${MOST_RUNNING} trials running. Wait for one, or cancel it.`);
  }
  const trial = await tx.db
    .insertInto("trials")
    .values({
      id: newId("trial"),
      created_at: tx.now,
      owner_id: task.owner_id,
      task_id: task.id,
      status: "running",
      ...fields,
    })
    .returningAll()
    .executeTakeFirstOrThrow();

  let count = 0;
  for (const original of originals) {
    const fire = await sameFire(tx, task, original);
    if (!fire) continue;
    const cause = {
      by: "manual",
      scheduledFor: tx.now,
      chain: [],
      events: fire.events,
      isDry: true,
    } as const;
    const replay = await createRun(core, tx, task, cause, count++ === 0 ? "start" : "block");
    const { precheck_output, repo, commit_sha, branch, from_fork, base_branch, base_sha } = original;
    await changeRun(tx, replay, {
      ...{ trial_id: trial.id, replay_of: original.id, model: trial.model ?? replay.model },
      ...{ precheck_output, repo, commit_sha, branch, from_fork, base_branch, base_sha },
      // What a person approved for good, they approved for the task's own prompt.
      outdated: (trial.prompt ?? task.prompt) === task.prompt ? 0 : 1,
    });
    if (!replay.blocked) await queueRun(core, tx, replay);
  }
  if (count === 0) throw new RouseError("conflict", NOTHING_TO_REPEAT);
  return trial;
}
