import type { Verdict } from "./answers.ts";
import { endGoal, spentOn } from "./ending.ts";
import { holdBack, type Locked, OUTAGE } from "./locked.ts";
import { plannerPrompt, workerPrompt } from "./prompts.ts";
import { changeGoal, changeItem } from "./tables.ts";

const MAX_IDLE_ROUNDS = 3;
/** For a judge that sees progress for ever. */
const MAX_ROUNDS = 25;

export async function advance(locked: Locked): Promise<void> {
  const { tx, series, goal, items } = locked;
  if (goal.finished_at !== null) return;
  if (series.status === "cancelled") return endGoal(locked, "cancelled");
  if (goal.deadline !== null && tx.now >= goal.deadline) return endGoal(locked, "failed", "deadline");
  const status = series.status === "active" ? "active" : "paused";
  if (status !== goal.status) await changeGoal(tx, goal, { status, waiting: null });
  if (status === "paused" || goal.phase === "judging" || goal.planner_run_id !== null) return;

  const spent = await isSpent(locked);
  const working = items.filter((item) => item.status === "working").length;
  const open = spent ? [] : items.filter((item) => item.status === "open");
  if (!spent && goal.phase === "planning") {
    if (await isHeldUp(locked)) return;
    return changeGoal(tx, goal, { planner_run_id: await series.start(plannerPrompt(goal, items)) });
  }
  if (open.length > 0) {
    if (await isHeldUp(locked)) return;
    for (const item of open.slice(0, goal.workers - working)) {
      // The claim commits with its run, or neither does.
      await changeItem(tx, item, { status: "working", run_id: await series.start(workerPrompt(goal, item, items)) });
    }
  } else if (working === 0) await closeRound(locked, spent);
}

async function isSpent(locked: Locked): Promise<boolean> {
  return (await spentOn(locked)) >= locked.goal.token_budget;
}

/** A daily cost limit or an outage passes by itself, so the goal waits it out. */
async function isHeldUp(locked: Locked): Promise<boolean> {
  const { tx, series, goal } = locked;
  if (goal.waiting?.startsWith(OUTAGE) && tx.now < (goal.retry_at ?? 0)) return true;
  const limit = await series.reachedCostLimit();
  if (limit) await holdBack(locked, limit);
  else if (goal.waiting !== null) await changeGoal(tx, goal, { waiting: null });
  return limit !== undefined;
}

function gotSomethingDone({ goal, items }: Locked): boolean {
  return items.some(({ round, status }) => round === goal.round && status === "done");
}

async function closeRound(locked: Locked, spent: boolean): Promise<void> {
  const { tx, goal, items } = locked;
  // The last tokens may have finished the work. And an empty plan may be right, where the judge before it failed.
  if (spent ? gotSomethingDone(locked) : items.some(({ status }) => status === "done")) {
    if (await isHeldUp(locked)) return;
    await changeGoal(tx, goal, { phase: "judging" });
    return tx.send("judge", goal.id);
  }
  const failed = spent ? undefined : items.findLast(({ round, status }) => round === goal.round && status === "failed");
  const summary = failed ? `No item succeeded. The last one failed with: ${failed.result}` : goal.summary;
  await concludeRound(locked, { word: "stuck", summary: summary ?? "" });
}

export async function concludeRound(locked: Locked, { word, summary }: Verdict): Promise<void> {
  const { tx, goal } = locked;
  const idle_rounds = word === "progress" && gotSomethingDone(locked) ? 0 : goal.idle_rounds + 1;
  await changeGoal(tx, goal, { summary: summary || null, idle_rounds });
  if (word === "achieved") return endGoal(locked, "achieved");
  // More rounds would be paid for, and none could be judged.
  if (word === "refused") return endGoal(locked, "failed", "provider");
  if (await isSpent(locked)) return endGoal(locked, "failed", "budget");
  if (idle_rounds >= MAX_IDLE_ROUNDS || goal.round >= MAX_ROUNDS) return endGoal(locked, "failed", "no_progress");
  await changeGoal(tx, goal, { round: goal.round + 1, phase: "planning" });
  await advance(locked);
}
