/** `max_runs`. A run is counted as it starts, or with a precheck as it ends, and until then it holds a place. */
import type { Tx } from "../../store/store.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { changeRun, type Run, unfinishedRuns } from "./runs.ts";

function isYetToCount(run: Run): boolean {
  return !run.counted && !run.dry_run && run.retry_of === null && run.status !== "skipped";
}

/** Whether the runs of a locked task leave room for one more. */
export async function hasRunsLeft(tx: Tx, task: Task): Promise<boolean> {
  if (task.max_runs === null) return true;
  return task.run_count + (await unfinishedRuns(tx, task.id)).filter(isYetToCount).length < task.max_runs;
}

/** For a run of a locked task that has begun or ended. The task keeps the count, since runs are purged. */
export async function countRun(tx: Tx, task: Task, run: Run): Promise<void> {
  if (!timingOf(task).repeats || !isYetToCount(run)) return;
  await changeRun(tx, run, { counted: 1 });
  await changeTask(tx, task, { run_count: task.run_count + 1 });
}
