/** Which moments of a run reach its task's channels, and in what words. */
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import type { Db } from "../../store/store.ts";
import { isBeforeModel } from "../health/endings.ts";
import type { Notice } from "../notices/notice.ts";
import type { Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { NO_MORE_FIRES } from "./card-text.ts";
import { linkLines } from "./link-text.ts";
import { linksOf } from "./links.ts";
import type { Run } from "./runs.ts";
import { WHY_SKIPPED } from "./skip-text.ts";

/** A note is never cut, so it must fit the tightest channel. */
const NOTED_LINKS = 5;

function about(run: Run, words?: string): Pick<Notice, "note" | "path" | "facts"> {
  const { id, error_kind, skip_reason } = run;
  const links = linksOf(run);
  return {
    note: [linkLines(links.slice(-NOTED_LINKS)), words].filter(Boolean).join("\n\n") || undefined,
    path: `/runs/${id}`,
    facts: { run_id: id, error_kind, skip_reason, ...(links.length > 0 && { links }) },
  };
}

/**
 * The count of failures mostly says it. But an outage raises no count, and a precheck that prints nothing resets none,
 * though it did work, so that its next failure is news.
 */
async function beginsStreak(db: Db, task: Task, run: Run): Promise<boolean> {
  const counted = task.consecutive_failures > 0;
  if (run.blameless ? counted : !counted || !isBeforeModel(run)) return !counted;
  const last = await db
    .selectFrom("runs")
    .select(["status", "error_kind"])
    .where("task_id", "=", task.id)
    .where("id", "!=", run.id)
    .where("retried", "=", 0)
    .where("dry_run", "=", 0)
    .where((eb) => eb.or([eb("status", "in", ["failed", "succeeded"]), eb("skip_reason", "=", "precheck")]))
    .orderBy("seq", "desc")
    .limit(1)
    .executeTakeFirst();
  return run.blameless ? last?.error_kind !== run.error_kind : last?.status !== "failed";
}

/** For a run that has just ended, before a failure of it is counted. A cost limit has a notice of its own. */
export async function resultNotice(db: Db, task: Task, run: Run): Promise<Notice | undefined> {
  const { status, error_kind, skip_reason } = run;
  const { tells } = timingOf(task);
  if (tells === "end" || (error_kind ?? skip_reason) === "cost_limit") return undefined;
  if (run.outcome === "done") {
    const note = run.model === DEMO_MODEL ? DEMO_NOTE : undefined;
    return { type: "answer", heading: task.title, text: run.final_answer ?? "", ...about(run, note) };
  }
  if (status === "failed" && (tells === "each" || (await beginsStreak(db, task, run)))) {
    const note = tells === "each" ? undefined : "Further failures in a row will not be sent.";
    const heading = `Failed (${error_kind}): ${task.title}`;
    return { type: "failure", heading, text: run.error ?? "", ...about(run, note) };
  }
  if (skip_reason && tells === "each") {
    const heading = `Skipped (${skip_reason}): ${task.title}`;
    return { type: "skipped", heading, text: WHY_SKIPPED[skip_reason], ...about(run) };
  }
  return undefined;
}

export function costLimitNotice(task: Task, run: Run): Notice {
  const heading = `${run.status === "failed" ? "Failed" : "Skipped"} (cost_limit): ${task.title}`;
  return { type: "cost_limit", heading, text: run.error ?? "", ...about(run) };
}

export function disabledNotice(task: Task, cause: Run | undefined): Notice {
  return {
    type: "disabled",
    heading: `Disabled: ${task.title}`,
    text: [task.disabled_reason, cause?.error].filter(Boolean).join("\n\n"),
    note: NO_MORE_FIRES,
    path: `/tasks/${task.id}`,
    facts: cause ? about(cause).facts : {},
  };
}
