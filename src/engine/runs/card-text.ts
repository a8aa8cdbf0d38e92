/** The words of a card. They are made when it is read, from the run as it then stands. */

import { cut, formatDuration } from "../../base/text.ts";
import { DEMO_MODEL, DEMO_NOTE } from "../../providers/demo.ts";
import { spendingOf } from "../usage/token-text.ts";
import type { ApprovalView } from "../waits/approvals/approvals.ts";
import { approvalText } from "../waits/approvals/text.ts";
import { linkLines } from "./link-text.ts";
import { WHY_SKIPPED } from "./skip-text.ts";
import type { RunView } from "./view.ts";
import { WAITED_FOR } from "./waiting-text.ts";

/** @limit Runs: What a card shows of an answer or error (characters) */
export const MAX_ANSWER_LENGTH = 4000;

export const NO_MORE_FIRES = "It will not fire again until it is resumed.";

export function startedCard(run: RunView): string {
  return paragraphs([`Started: ${run.task_title}\n${idsOf(run)}`, run.model === DEMO_MODEL && DEMO_NOTE]);
}

export function waitingCard(run: RunView, approval: ApprovalView): string {
  const heading = approval.status === "pending" ? "Waiting for approval" : "Asked for approval";
  return paragraphs([`${heading}: ${run.task_title}\n${idsOf(run)}`, approvalText(approval)]);
}

export function disabledCard(title: string, taskId: string, reason: string | null): string {
  return paragraphs([`Disabled: ${title}\n${taskId}`, reason, NO_MORE_FIRES]);
}

/** The run as it stands, finished or not. */
export function runCard(run: RunView, answer: string | null): string {
  const status = run.status.replace(/^./, (letter) => letter.toUpperCase());
  const cause = run.error_kind ?? run.skip_reason ?? (run.outcome === "nothing_to_report" && "nothing to report");
  const duration = run.duration_ms === null ? "" : ` · ${formatDuration(run.duration_ms)}`;
  const body = answer ?? run.error ?? (run.skip_reason && WHY_SKIPPED[run.skip_reason]);
  return paragraphs([
    `${status}${cause ? ` (${cause})` : ""}: ${run.task_title}\n${idsOf(run)}${duration}`,
    run.retry_of && `It is a retry of ${run.retry_of}.`,
    waitingLine(run),
    checkoutLine(run),
    body && cut(body.trim(), MAX_ANSWER_LENGTH),
    linkLines(run.links),
    run.would_do.length > 0 && `It would have called: ${[...new Set(run.would_do.map(({ tool }) => tool))].join(", ")}`,
    run.started_at && spendingOf(run).join("\n"),
    run.started_at && run.model === DEMO_MODEL && DEMO_NOTE,
  ]);
}

function waitingLine({ waiting_for, waiting_on, waiting_detail, resume_at }: RunView): string | null {
  if (waiting_on) return `It is waiting for approval: rouse approval show ${waiting_on}`;
  if (waiting_for === "answer") return `It is waiting for an answer: rouse question show ${waiting_detail}`;
  if (!waiting_for || !resume_at) return null;
  return `It is waiting for ${WAITED_FOR[waiting_for]}, until ${resume_at}${waiting_detail ? `: ${waiting_detail}` : "."}`;
}

function checkoutLine({ repo, commit, verified }: RunView): string {
  const verdict = verified !== null && `Verify ${verified ? "passed" : "failed"}`;
  return [repo && `${repo} at ${commit?.slice(0, 12)}`, verdict].filter(Boolean).join(" · ");
}

function idsOf(run: RunView): string {
  return `${run.run_id} · ${run.model}${run.dry_run ? " · dry run" : ""}`;
}

function paragraphs(parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
