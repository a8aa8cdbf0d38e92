/** How an approval or a question reads in a chat app. It is worked out as it is sent, so it is never out of date. */
import type { Core } from "../core/core.ts";
import type { Button } from "../notices/bot.ts";
import { masked } from "../notices/deliveries.ts";
import { type Notice, startOf } from "../notices/notice.ts";
import { type ApprovalView, viewApproval } from "../waits/approvals/approvals.ts";
import { asOf } from "../waits/approvals/decide.ts";
import { callText, verdictOf } from "../waits/approvals/text.ts";
import { type QuestionView, viewQuestion } from "../waits/questions/questions.ts";
import { askedText, outcomeOf } from "../waits/questions/text.ts";

export type Shown = Notice & { buttons: Button[]; pendingId?: string };

const APPROVE = { label: "Approve", data: "approve" };
const DENY = { label: "Deny", data: "deny" };
const LONGEST_LABEL = 60;
const LONGEST_NOTE = 500;

export async function shownInApp(
  core: Core,
  notice: Notice,
  fits: (notice: Notice) => Promise<boolean>,
): Promise<Shown> {
  const { db } = core.store;
  const { approval_id = "", question_id = "" } = notice.facts;
  const now = core.clock.now();
  if (notice.type === "approval") {
    const row = await db.selectFrom("approvals").selectAll().where("id", "=", approval_id).executeTakeFirst();
    if (row) return ofApproval(core, notice, viewApproval(asOf(now, row)), fits);
  }
  if (notice.type === "question") {
    const row = await db.selectFrom("questions").selectAll().where("id", "=", question_id).executeTakeFirst();
    if (row) return ofQuestion(notice, viewQuestion(row, now));
  }
  return { ...notice, buttons: [] };
}

async function ofApproval(
  core: Core,
  notice: Notice,
  approval: ApprovalView,
  fits: (notice: Notice) => Promise<boolean>,
): Promise<Shown> {
  const whole = masked(core, { ...notice, text: callText(approval, "whole"), note: undefined });
  const brief = masked(core, { ...whole, text: callText(approval, "none") });
  const canShow = await fits(whole);
  if (approval.status !== "pending") {
    const heading = notice.heading.replace(/^Waiting for/, "Asked for");
    return { ...(canShow ? whole : brief), heading, note: startOf(verdictOf(approval), LONGEST_NOTE), buttons: [] };
  }
  const pendingId = approval.approval_id;
  if (canShow) return { ...whole, buttons: [APPROVE, DENY], pendingId };
  return {
    ...brief,
    note: "It is too long to show here. Read all of it in Rouse, and approve it there.",
    buttons: [DENY],
    pendingId,
  };
}

function ofQuestion(notice: Notice, question: QuestionView): Shown {
  const outcome = outcomeOf(question);
  const asked = { ...notice, text: askedText(question) };
  if (outcome) return { ...asked, note: startOf(outcome, LONGEST_NOTE), buttons: [] };
  const buttons = question.choices.map((choice, index) => ({
    label: startOf(choice, LONGEST_LABEL),
    data: `choice:${index}`,
  }));
  return { ...asked, note: "Reply to this message to answer.", buttons, pendingId: question.question_id };
}
