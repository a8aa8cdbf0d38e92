/** A replay is a dry run that repeats an earlier run, with the change of its trial. A trial's replays go one at a time. */

import type { Message } from "../../agent/messages.ts";
import type { Config } from "../../config/config.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { bodyOf } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import type { Task } from "../tasks/task.ts";
import { effectiveBudget, exceeds } from "../usage/budget.ts";
import { spentByRun } from "../usage/usage.ts";
import { backgroundOf, briefingOfRun } from "./prompt.ts";
import { changeRun, queueRun, type Run, unfinishedRuns } from "./runs.ts";

export type Trial = RowOf<"trials">;

function trialOf(db: Db, id: string | null): Promise<Trial> {
  return db.selectFrom("trials").selectAll().where("id", "=", id).executeTakeFirstOrThrow();
}

function tokensLeft({ token_budget, tokens_spent }: Trial): number | null {
  return token_budget === null ? null : token_budget - tokens_spent;
}

/** The messages of a run's own turn and of its subagents, oldest first. */
export async function everyMessageOf(db: Db, runId: string, limit?: number): Promise<Message[]> {
  const turn = await db.selectFrom("turns").selectAll().where("run_id", "=", runId).executeTakeFirst();
  if (!turn) return [];
  const conversations = [turn.conversation_id];
  for (let parents = [...conversations]; parents.length > 0; conversations.push(...parents)) {
    const children = await db.selectFrom("conversations").select("id").where("parent_id", "in", parents).execute();
    parents = children.map(({ id }) => id);
  }
  const own = db.selectFrom("messages").selectAll().where("conversation_id", "in", conversations);
  const ordered = own.where("turn_id", "=", turn.id).orderBy("seq");
  return (await (limit ? ordered.limit(limit) : ordered).execute()).map(bodyOf);
}

/** When the run began that this one repeats, if it is a replay. */
export async function timeOfOriginal(db: Db, runId: string): Promise<number | null | undefined> {
  const original = db.selectFrom("runs").select("replay_of").where("id", "=", runId);
  return (await db.selectFrom("runs").select("started_at").where("id", "=", original).executeTakeFirst())?.started_at;
}

/** For a replay that is about to start: its task with the change, and the briefing that the first run had. */
export async function inputOfReplay(
  { config }: Core,
  tx: Tx,
  task: Task,
  run: Run,
): Promise<{ task: Task; briefing: string }> {
  const { db } = tx;
  const trial = await trialOf(db, run.trial_id);
  const [first] = await everyMessageOf(db, run.replay_of ?? "", 1);
  const [usual, left] = [effectiveBudget(config.tasks, task.token_budget, run.outside === 1), tokensLeft(trial)];
  const changed: Task = {
    ...task,
    prompt: trial.prompt ?? task.prompt,
    // An answer from a fallback would say nothing about the model that is being tried.
    ...(trial.model !== null && { model: trial.model, fallback_models: "[]" }),
    token_budget: exceeds(usual, left) ? left : usual,
    repo: run.repo ?? task.repo,
    // It is never run again: the step only passes on the output that the first run had.
    precheck: run.precheck_output === null ? null : (task.precheck ?? ""),
  };
  const kept = first?.role === "user" ? first.briefing : undefined;
  return { task: changed, briefing: kept ?? (await briefingAsOf(config, tx, changed, run)) };
}

/** A run of format 1 has no briefing, so one is written as of its start. */
async function briefingAsOf(config: Config, tx: Tx, task: Task, replay: Run): Promise<string> {
  const runs = tx.db.selectFrom("runs").selectAll().where("task_id", "=", task.id);
  const original = (await runs.where("id", "=", replay.replay_of).executeTakeFirst()) ?? replay;
  const earlier = runs.where("seq", "<", original.seq).where("started_at", "is not", null).where("dry_run", "=", 0);
  const last = await earlier.where("status", "!=", "skipped").orderBy("seq", "desc").limit(1).executeTakeFirst();
  const { fired_by, scheduled_for, started_at } = original;
  const background = { ...(await backgroundOf(config, tx, task, replay)), last };
  return briefingOfRun(config, started_at ?? tx.now, task, { ...replay, fired_by, scheduled_for }, background);
}

/**
 * For replays of one trial of a locked task that have just ended. It lets the next go, or ends the trial. It returns
 * those for which the trial's budget has nothing left, for the caller to end.
 */
export async function goOnWithTrial(core: Core, tx: Tx, task: Task, id: string, ended: readonly Run[]): Promise<Run[]> {
  const trial = await trialOf(tx.db, id);
  for (const run of ended) trial.tokens_spent += await spentByRun(tx.db, run.id);
  const rest = (await unfinishedRuns(tx, task.id)).filter(({ trial_id }) => trial_id === trial.id);
  const isCancelled = trial.status === "cancelled" || task.status === "cancelled";
  const ending = { status: isCancelled ? "cancelled" : "finished", finished_at: tx.now } as const;
  const change = { tokens_spent: trial.tokens_spent, ...(rest.length === 0 && ending) };
  await tx.db.updateTable("trials").set(change).where("id", "=", trial.id).execute();

  const [next] = rest;
  if (!next || !rest.every((run) => run.blocked)) return [];
  if ((tokensLeft(trial) ?? 1) <= 0) return rest;
  await changeRun(tx, next, { blocked: 0 });
  await queueRun(core, tx, next);
  return [];
}
