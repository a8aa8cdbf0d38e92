/** The one door out: every ending of a run, with all that follows from it, is committed here. */

import { sql } from "kysely";
import { type Ending, errorOf, skipped } from "../../agent/ending.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { settleState } from "../state/stored.ts";
import { hasHadItsRuns } from "../tasks/bounds.ts";
import { noteChange } from "../tasks/changes.ts";
import { COMPLETED, changeTask, type Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { transition } from "../turns/state.ts";
import { lockTurn, type Turn, TurnLost } from "../turns/turns.ts";
import { endTurn, wakeWaiters } from "../waits/waits.ts";
import { createRun } from "./create.ts";
import { dropFiles } from "./files.ts";
import { releaseHolds } from "./held-matches.ts";
import { countRun } from "./max-runs.ts";
import { goOnWithTrial } from "./replay.ts";
import { reportCostLimit, reportDisabled, reportDryRun, reportFinished, reportResult } from "./report.ts";
import { failureLeftBy, retryLater } from "./retry.ts";
import { changeRun, lockUnfinishedRun, queueRun, type Run, runsOfSubject, stateOf, unfinishedRuns } from "./runs.ts";

/** A worker's ending. */
export interface Fence {
  /** It must still be the turn's. */
  attempt: number;
  /** Written just before the ending, and then `TurnLost` is thrown even if the run has ended already. */
  first?(tx: Tx): Promise<unknown>;
}

/** The first ending wins: a run that has one is left alone. */
export async function finishRun(core: Core, tx: Tx, runId: string, ending: Ending, fence?: Fence): Promise<void> {
  const [locked, turn] = await Promise.all([lockUnfinishedRun(tx, runId), lockTurn(tx, "run_id", runId)]);
  const isFenced = fence && (fence.first || locked?.run.status === "running");
  if (isFenced && turn?.attempt !== fence.attempt) throw new TurnLost();
  await fence?.first?.(tx);
  if (locked) await finishRuns(core, tx, locked.task, [locked.run], ending, turn);
}

const selectBlocked = prepared((db, { id }: ById) =>
  db.selectFrom("runs").select("id").where("task_id", "=", id).where("blocked", "=", sql.lit(1)).limit(sql.lit(1)),
);

/** Ends some unfinished runs of a locked task, and then lets the next in line go. `turn` is a lone run's, if it is locked already. */
export async function finishRuns(
  core: Core,
  tx: Tx,
  task: Task,
  runs: readonly Run[],
  ending: Ending,
  turn?: Turn,
): Promise<void> {
  const real = runs.filter((run) => !run.dry_run);
  const freed = new Set(real.filter((run) => !run.blocked).map((run) => run.subject));
  const recordAll = async (): Promise<void> => {
    for (const run of runs) await record(core, tx, task, run, ending, turn);
  };
  const [blocked] = await Promise.all([freed.size > 0 ? selectBlocked(tx.db, { id: task.id }) : [], recordAll()]);

  if (ending.status === "succeeded" && real.length > 0 && task.consecutive_failures > 0) {
    await changeTask(tx, task, { consecutive_failures: 0 });
  }
  for (const run of real) {
    const failed = run.status === "failed" ? run : await failureLeftBy(tx, run);
    if (failed && failed !== run) await reportResult(core, tx, task, failed);
    if (failed && !failed.retried && !failed.blameless && !metCostLimit(failed))
      await countFailure(core, tx, task, failed);
  }
  if (blocked.length > 0) for (const subject of freed) await releaseNext(core, tx, task, subject);
  for (const trialId of new Set(runs.flatMap((run) => run.trial_id ?? []))) {
    const replays = runs.filter((run) => run.trial_id === trialId);
    const unpaid = await goOnWithTrial(core, tx, task, trialId, replays);
    await finishRuns(core, tx, task, unpaid, { status: "cancelled", error: "Its trial's token_budget is spent." });
  }
}

async function record(
  core: Core,
  tx: Tx,
  task: Task,
  run: Run,
  ending: Ending,
  locked: Turn | undefined,
): Promise<void> {
  const turn = run.status === "running" ? (locked ?? (await lockTurn(tx, "run_id", run.id))) : undefined;
  if (turn) await endTurn(tx, turn, ending);
  await changeRun(tx, run, {
    status: ending.status,
    blocked: 0,
    // The wall clock can go back.
    finished_at: Math.max(tx.now, run.started_at ?? 0),
    ...errorOf(ending),
    skip_reason: ending.status === "skipped" ? ending.reason : null,
    outcome: outcomeOfEnding(ending),
    final_answer: ending.status === "succeeded" ? ending.answer : null,
    blameless: ending.status === "failed" && ending.blameless ? 1 : 0,
    model: turn?.answered_by ?? run.model,
  });
  if (turn && !("hasFiles" in ending)) await dropFiles(tx, run.id);
  await countTowardEnd(core, tx, task, run);
  await settleState(core, tx, run, turn);
  await Promise.all([wakeWaiters(core, tx, run.id), followUp(core, tx, task, run, ending)]);
  tx.signal("run", run.id);
}

async function followUp(core: Core, tx: Tx, task: Task, run: Run, ending: Ending): Promise<void> {
  if (run.dry_run) return reportDryRun(tx, "finished", task, run);
  await retryLater(core, tx, task, run, ending);
  await reportFinished(core, tx, task, run);
  if (metCostLimit(run)) await reportCostLimit(core, tx, task, run);
  await timingOf(task).onChange?.(core, tx, task, run);
}

function metCostLimit(run: Run): boolean {
  return (run.error_kind ?? run.skip_reason) === "cost_limit";
}

function outcomeOfEnding(ending: Ending): Run["outcome"] {
  if (ending.status === "succeeded") return ending.nothingToReport ? "nothing_to_report" : "done";
  return ending.status === "failed" && ending.errorKind === "reported" ? "failed" : null;
}

async function countFailure(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  const failures = task.consecutive_failures + 1;
  await changeTask(tx, task, { consecutive_failures: failures });
  const limit = task.auto_disable_after ?? core.config.tasks.auto_disable_after;
  if (task.status !== "active" || limit === 0 || failures < limit) return;
  // The error's own words stay on the run: admins can read this reason, and those words may quote the agent.
  const reason = `${failures === 1 ? "A run" : `${failures} runs in a row`} failed, the last as ${run.error_kind}.`;
  await disableTask(core, tx, task, reason, run);
}

async function releaseNext(core: Core, tx: Tx, task: Task, subject: string | null): Promise<void> {
  const unfinished = await runsOfSubject(tx, task.id, subject);
  const [next] = unfinished;
  if (!next || !unfinished.every((run) => transition(stateOf(run), { type: "unblock" }))) return;
  await changeRun(tx, next, { blocked: 0 });
  await queueRun(core, tx, next);
}

/** Skips the runs of a locked task that have not started, and the matches that it holds. Dry runs go on. */
export async function skipWaitingRuns(core: Core, tx: Tx, task: Task): Promise<void> {
  const waiting = (await unfinishedRuns(tx, task.id)).filter((run) => run.status === "queued" && !run.dry_run);
  await finishRuns(core, tx, task, waiting, skipped("paused"));
  await skipHeldMatches(core, tx, task);
}

export async function skipHeldMatches(core: Core, tx: Tx, task: Task): Promise<void> {
  if (!timingOf(task).hearsEvents) return;
  await releaseHolds(tx, task, "all", async (cause) => {
    const run = await createRun(core, tx, task, cause, "skip");
    await finishRuns(core, tx, task, [run], skipped("paused"));
    return run;
  });
}

/** For a run of a locked task that has begun or ended. */
export async function countTowardEnd(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  if (run.dry_run) return;
  await countRun(tx, task, run);
  if (task.status === "active" && hasHadItsRuns(task)) await completeTask(core, tx, task);
}

/** For a locked task that has reached a bound. Its runs go on, and so do their retries. */
export async function completeTask(core: Core, tx: Tx, task: Task): Promise<void> {
  await changeTask(tx, task, COMPLETED);
  await skipHeldMatches(core, tx, task);
}

/** Stops a locked task's fires, and tells its owner why. */
export async function disableTask(core: Core, tx: Tx, task: Task, reason: string, cause?: Run): Promise<void> {
  const changed = { status: { old: task.status, new: "disabled" } };
  await changeTask(tx, task, { status: "disabled", disabled_reason: reason, dismissed_at: null });
  await noteChange(tx, task, "rouse", "disabled", changed);
  await skipWaitingRuns(core, tx, task);
  await reportDisabled(core, tx, task, cause);
}
