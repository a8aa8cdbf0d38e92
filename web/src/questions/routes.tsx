/** What runs have asked. Each can be answered where it stands. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { QUESTION_STATUSES } from "../../../src/vocabulary.ts";
import { useList } from "../api/queries.ts";
import { Choices, useFilter } from "../ui/filter.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { QuestionCard } from "./question-card.tsx";

export default function Questions(): ReactNode {
  const [status, setStatus] = useFilter("status", QUESTION_STATUSES);
  const list = useList("list_questions", { status });
  const empty = status ? (
    <Empty title={`No ${status} questions`}>
      <Link href="/questions">Show all questions</Link>
    </Empty>
  ) : (
    <Empty title="Nothing has asked yet">A run can ask you something if its task has a time to wait for answers.</Empty>
  );
  return (
    <Page title="Questions">
      <div className="stack">
        <Choices label="Status" options={[undefined, ...QUESTION_STATUSES]} value={status} onChange={setStatus} />
        <List list={list} empty={empty}>
          {(question) => (
            <li key={question.question_id}>
              <QuestionCard question={question} />
            </li>
          )}
        </List>
      </div>
    </Page>
  );
}
