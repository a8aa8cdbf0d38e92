/** What the end of a run says about its task's health. */
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { changeTask, type Task } from "../tasks/task.ts";
import { endSilence, excuseSilence } from "./overdue.ts";

/** The task must be locked. Every failure counts here, also one that does not lead toward disabling. */
export async function noteEnding(core: Core, tx: Tx, task: Task, run: RowOf<"runs">): Promise<void> {
  if (run.status === "failed") return changeTask(tx, task, { failed_at: tx.now });
  if (run.skip_reason === "calendar") return excuseSilence(tx, task);
  if (run.status !== "succeeded" && run.skip_reason !== "precheck") return;
  if (task.failed_at !== null && (run.status === "succeeded" || (await precheckHadFailed(tx, task)))) {
    await changeTask(tx, task, { failed_at: null });
  }
  await endSilence(core, tx, task, run.id);
}

/** A quiet precheck shows only that it and the steps before it work. */
export function isBeforeModel({ error_kind }: Pick<RowOf<"runs">, "error_kind">): boolean {
  return error_kind === "setup" || error_kind === "precheck";
}

async function precheckHadFailed({ db }: Tx, task: Task): Promise<boolean> {
  const failed = db
    .selectFrom("runs")
    .select("error_kind")
    .where("task_id", "=", task.id)
    .where("dry_run", "=", 0)
    .where("status", "=", "failed");
  const last = await failed.orderBy("seq", "desc").limit(1).executeTakeFirst();
  return !last || isBeforeModel(last);
}
