/** Running a failed run again: by its task's `retries`, or because a person asks. */
import type { Ending } from "../../agent/ending.ts";
import { MINUTE } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import type { ErrorKind } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import type { Task } from "../tasks/task.ts";
import { spentByRun } from "../usage/usage.ts";
import { createRun, type Fire } from "./create.ts";
import { changeRun, queueRun, type Run } from "./runs.ts";

/** The last holds for any further retry. */
const DELAYS = [MINUTE, 5 * MINUTE, 25 * MINUTE];
/** Another try would meet the same limit. */
const FINAL: readonly ErrorKind[] = ["token_budget", "cost_limit", "access"];

/** For a run of a locked task that has just ended. Its retry takes its place in line, so overlap is not decided again. */
export async function retryLater(core: Core, tx: Tx, task: Task, run: Run, ending: Ending): Promise<void> {
  if (ending.status !== "failed" || FINAL.includes(ending.errorKind) || run.retry_number >= task.retries) return;
  if (task.status !== "active" && task.status !== "completed") return;
  const left = run.token_budget === null ? null : run.token_budget - (await spentByRun(tx.db, run.id));
  const fire = await sameFire(tx, task, run);
  if (!fire || (left !== null && left <= 0)) return;
  const scheduledFor = tx.now + (DELAYS[run.retry_number] ?? Math.max(...DELAYS));
  const retry = await createRun(core, tx, task, { ...fire, by: run.fired_by, scheduledFor }, "start");
  await changeRun(tx, retry, { retry_number: run.retry_number + 1, token_budget: left });
  await changeRun(tx, run, { retried: 1 });
  await queueRun(core, tx, retry, scheduledFor);
}

/** It begins a chain of its own, with a whole budget. */
export async function fireOfManualRetry(tx: Tx, task: Task, run: Run): Promise<Fire> {
  if (run.status !== "failed")
    throw new RouseError("conflict", `Only a failed run can be retried, and this one is ${run.status}.`);
  const fire = await sameFire(tx, task, run);
  if (fire) return { ...fire, by: "manual", scheduledFor: tx.now, chain: [] };
  throw new RouseError(
    "conflict",
    "Its event is no longer in the ledger, or is not of the type that the task now hears.",
  );
}

export async function sameFire(
  { db }: Tx,
  task: Task,
  run: Run,
): Promise<Omit<Fire, "by" | "scheduledFor"> | undefined> {
  const same = { chain: JSON.parse(run.chain).slice(0, -1), retryOf: run, isDry: run.dry_run === 1 };
  if (run.event_id === null) return same;
  // The lock keeps the sweep from purging it before the new run exists.
  const newest = await db
    .selectFrom("events")
    .selectAll()
    .where("id", "=", run.event_id)
    .forUpdate()
    .executeTakeFirst();
  if (newest?.type !== task.on_type) return undefined;
  return { ...same, events: { newest, ids: JSON.parse(run.event_ids), unlisted: run.unlisted_events } };
}

/** A retry that ends before it starts leaves the failure before it as the last, which is yet to be told and counted. */
export async function failureLeftBy(tx: Tx, retry: Run): Promise<Run | undefined> {
  if (retry.retry_number === 0 || retry.started_at !== null) return undefined;
  const failed = await tx.db.selectFrom("runs").selectAll().where("id", "=", retry.retry_of).executeTakeFirst();
  if (failed) await changeRun(tx, failed, { retried: 0 });
  return failed;
}
