/** A goal under its lock, and the taking in of what its runs came to. */
import { cut, fold, SECOND, type Series } from "../../plugin.ts";
import { readPlan } from "./answers.ts";
import { changeGoal, changeItem, findGoal, type Goal, type Item, itemsOf, type Tx } from "./tables.ts";

const LONGEST_RESULT = 20_000;
/** @limit Knowledge and goals: How long a goal waits to hand out work again after a provider's outage (ms) */
export const LOOK_AGAIN = 600 * SECOND;
export const OUTAGE = "Its provider is down.";

export interface Locked {
  tx: Tx;
  series: Series;
  goal: Goal;
  items: Item[];
}

export async function lockGoal(tx: Tx, { id, task_id }: Goal): Promise<Locked> {
  const series = await tx.runs.lockSeries(task_id);
  const goal = await findGoal(tx.db, id);
  if (!goal) throw new Error(`The goal ${id} is gone.`);
  return { tx, series, goal, items: await itemsOf(tx.db, id) };
}

/** Notes what the goal waits for, and has it looked at again later. */
export async function holdBack({ tx, goal }: Locked, waiting: string): Promise<void> {
  if (waiting !== goal.waiting) await changeGoal(tx, goal, { waiting });
  if ((goal.retry_at ?? 0) > tx.now) return;
  await changeGoal(tx, goal, { retry_at: tx.now + LOOK_AGAIN });
  await tx.send("step", goal.id, tx.now + LOOK_AGAIN);
}

type Result = { status: "working" } | { status: "open" } | { status: "done" | "failed"; text: string };

async function resultOf(locked: Locked, runId: string): Promise<Result> {
  const { series } = locked;
  const run = await series.result(runId);
  if (!run) return { status: "failed", text: "Its run was purged before it was read." };
  if (run.status === "queued" || run.status === "running") return { status: "working" };
  if (run.outage) {
    await holdBack(locked, `${OUTAGE} ${run.error}`);
    return { status: "open" };
  }
  // Otherwise only work that never began is given out again, so nothing is done twice.
  if (run.status === "skipped" || (!run.started && series.status !== "active")) return { status: "open" };
  if (run.status === "succeeded")
    return { status: "done", text: cut(run.answer || "Nothing to report.", LONGEST_RESULT) };
  return { status: "failed", text: cut(run.error ?? "", LONGEST_RESULT) };
}

export async function collect(locked: Locked): Promise<void> {
  const { tx, goal, items } = locked;
  for (const item of items) {
    if (item.status !== "working") continue;
    const result = await resultOf(locked, item.run_id ?? "");
    if (result.status === "open") await changeItem(tx, item, { status: "open", run_id: null });
    else if (result.status !== "working") await changeItem(tx, item, { status: result.status, result: result.text });
  }
  if (goal.planner_run_id === null) return;
  const plan = await resultOf(locked, goal.planner_run_id);
  if (plan.status === "working") return;
  if (plan.status === "open") return changeGoal(tx, goal, { planner_run_id: null });
  const added = plan.status === "done" && (await addItems(locked, readPlan(plan.text)));
  const setback = plan.status === "done" ? "The planner listed no new work." : `The planner failed: ${plan.text}`;
  await changeGoal(tx, goal, { planner_run_id: null, phase: "working", summary: added ? goal.summary : setback });
}

/** An item that failed may be planned again, and any other may not. False if none is new. */
async function addItems({ tx, goal, items }: Locked, texts: string[]): Promise<boolean> {
  const before = items.length;
  for (const text of texts) {
    if (items.some((item) => item.status !== "failed" && fold(item.text) === fold(text))) continue;
    const place = { goal_id: goal.id, number: items.length + 1, round: goal.round };
    const item: Item = { ...place, text, status: "open", run_id: null, result: null, filed: "nothing" };
    await tx.db.insertInto("goals_items").values(item).execute();
    items.push(item);
  }
  return items.length > before;
}
