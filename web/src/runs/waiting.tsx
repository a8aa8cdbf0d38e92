/** What a run waits for, and what it has asked of people. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { WAITED_FOR } from "../../../src/engine/runs/waiting-text.ts";
import type { Approval, OutputOf, Run } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { ApprovalRow } from "../approvals/approval-row.tsx";
import { PendingApproval } from "../conversation/pending-approval.tsx";
import { QuestionCard } from "../questions/question-card.tsx";
import { Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Relative, Time } from "../ui/time.tsx";

export function Waiting({ run: { waiting_for, waiting_on, waiting_detail, resume_at } }: { run: Run }): ReactNode {
  if (waiting_on) {
    return (
      <Section title="Waiting for you">
        <PendingApproval key={waiting_on} id={waiting_on} />
      </Section>
    );
  }
  if (!waiting_for) return null;
  const what = WAITED_FOR[waiting_for];
  const isId = waiting_for === "run" || waiting_for === "answer";
  return (
    <p className="note prose-text">
      It is waiting for {waiting_for === "run" ? <Link href={`/runs/${waiting_detail}`}>{what}</Link> : what}
      {resume_at && (
        <>
          , until <Time at={resume_at} /> (<Relative at={resume_at} />)
        </>
      )}
      . {!isId && waiting_detail}
    </p>
  );
}

/** Newest first, so that one which waits is on top. */
export function Questions({ run }: { run: OutputOf<"get_task_run_output"> }): ReactNode {
  const enabled = run.turn_summary.tools.some(({ name }) => name === "ask_user");
  const questions = useRead("list_questions", { run_id: run.run_id, limit: 200 }, { enabled }).data?.items ?? [];
  if (questions.length === 0) return null;
  return (
    <Section title="Questions">
      {questions.map((question) => (
        <QuestionCard key={question.question_id} question={question} />
      ))}
    </Section>
  );
}

export function Decisions({ approvals }: { approvals: Omit<Approval, "title" | "team">[] }): ReactNode {
  const settled = approvals.filter(({ status }) => status !== "pending");
  if (settled.length === 0) return null;
  return (
    <Section title="Approvals">
      <Rows>
        {settled.map((approval) => (
          <ApprovalRow key={approval.approval_id} approval={approval} />
        ))}
      </Rows>
    </Section>
  );
}
