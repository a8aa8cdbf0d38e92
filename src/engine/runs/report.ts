/** Makes the moments of a run known: a card for its owner, notices for its channels, and an event for the ledger. */

import type { Tx } from "../../store/store.ts";
import { postCard } from "../conversations/cards.ts";
import type { Core } from "../core/core.ts";
import { recordTaskEvent } from "../events/task-events.ts";
import { noteEnding } from "../health/endings.ts";
import { queueNotice } from "../notices/deliveries.ts";
import type { Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { noteActivity } from "../usage/activity.ts";
import { isNews } from "../usage/cost-limits.ts";
import { spentByRun } from "../usage/usage.ts";
import { costLimitNotice, disabledNotice, resultNotice } from "./notices.ts";
import type { Run } from "./runs.ts";

/** The conversation that began a task gets the cards of its runs, unless only its end is told. */
function postRunCard(tx: Tx, phase: "started" | "finished", task: Task, run: Run): Promise<string> {
  return postCard(tx, phase, timingOf(task).tells === "end" ? { ...task, origin_conversation_id: null } : task, run);
}

/** All that is told of a dry run is a card in its own conversation. */
export async function reportDryRun(tx: Tx, phase: "started" | "finished", task: Task, run: Run): Promise<void> {
  await postCard(tx, phase, { ...task, origin_conversation_id: null }, run);
}

export async function reportStarted(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  if (run.dry_run) return reportDryRun(tx, "started", task, run);
  noteActivity(tx, { type: "run_started", lateMs: tx.now - run.scheduled_for });
  await postRunCard(tx, "started", task, run);
  await recordTaskEvent(core, tx, "task.run_started", run.id, task, run);
}

export async function reportFinished(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  if (run.status !== "skipped" || timingOf(task).tells !== "news") await postRunCard(tx, "finished", task, run);
  const total = run.started_at === null ? 0 : await spentByRun(tx.db, run.id);
  noteActivity(tx, { type: "run_ended", run, tokens: total });
  if (!run.retried) await reportResult(core, tx, task, run, total);
}

/** Of the tries at one fire, only the last is told. */
export async function reportResult(core: Core, tx: Tx, task: Task, run: Run, spent?: number): Promise<void> {
  const notice = await resultNotice(tx.db, task, run);
  if (notice) await queueNotice(core, tx, task, notice);
  await noteEnding(core, tx, task, run);
  if (run.status !== "succeeded" && run.status !== "failed") return;
  const total = spent ?? (await spentByRun(tx.db, run.id));
  const result = { outcome: run.outcome, error_kind: run.error_kind, tokens: { total } };
  await recordTaskEvent(core, tx, `task.run_${run.status}`, run.id, task, run, result);
}

/** The owner hears of a limit once, and so does each channel, from the first run that it stops. `error` names it. */
export async function reportCostLimit(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  const limit = run.error ?? "";
  const first = await isNews(tx, run.owner_id, limit);
  const { tells } = timingOf(task);
  // Any other run has its card already.
  if (first && run.status === "skipped" && tells === "news") await postRunCard(tx, "finished", task, run);
  const wanted = async (channel: string): Promise<boolean> =>
    (await isNews(tx, run.owner_id, `${channel}: ${limit}`)) || tells === "each";
  await queueNotice(core, tx, task, costLimitNotice(task, run), wanted);
}

export async function reportDisabled(core: Core, tx: Tx, task: Task, cause: Run | undefined): Promise<void> {
  const cardId = await postCard(tx, "disabled", task, cause);
  await queueNotice(core, tx, task, disabledNotice(task, cause));
  await recordTaskEvent(core, tx, "task.disabled", cardId, task, cause, { error_kind: cause?.error_kind ?? null });
}
