/** What a run asks, and the way to answer it. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { outcomeOf } from "../../../src/engine/waits/questions/text.ts";
import type { OutputOf } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { dropDraft, useDraft } from "../ui/draft.ts";
import { Field } from "../ui/field.tsx";
import { Problem } from "../ui/states.tsx";
import { Mark, toneOf } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import "../approvals/approval-card.css";

export type Question = OutputOf<"list_questions">["items"][number];

interface CardProps {
  question: Question;
  /** Called as an answer is sent. */
  onAnswer?(): void;
}

export function QuestionCard({ question, onAnswer }: CardProps): ReactNode {
  const { question_id, run_id, title, choices } = question;
  const change = useChange("answer_question");
  const draft = `answer:${question_id}`;
  const [typed, setTyped] = useDraft<string>(draft, "");
  const now = change.data?.question_id === question_id ? change.data : question;
  const status = now.status === "answered" ? "done" : now.status;
  const send = (answer: string): void => {
    onAnswer?.();
    change.mutate({ question_id, answer }, { onSuccess: () => dropDraft(draft) });
  };
  return (
    <article className={`approval panel stack ${toneOf(status)}`} aria-label={`Question from ${title}`}>
      <header>
        <Mark status={status} />
        <p>
          <Link href={`/runs/${run_id}`}>{title}</Link> {status === "pending" ? "asks" : "asked"}
        </p>
        <span className="small muted">
          <Relative at={question.created_at} />
        </span>
      </header>
      <p className="prose-text">{question.question}</p>
      {status === "pending" && (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            send(typed);
          }}
        >
          {choices.length > 0 && (
            <div className="inline">
              {[...new Set(choices)].map((choice) => (
                <button
                  key={choice}
                  type="button"
                  className="button choice"
                  disabled={change.isPending}
                  onClick={() => send(choice)}
                >
                  {choice}
                </button>
              ))}
            </div>
          )}
          <Field label={choices.length > 0 ? "Another answer" : "Your answer"}>
            {(props) => (
              <textarea {...props} rows={2} value={typed} onChange={({ target }) => setTyped(target.value)} />
            )}
          </Field>
          <div className="inline">
            <button type="submit" className="button primary" disabled={change.isPending || !typed.trim()}>
              Answer
            </button>
            <span className="small muted">
              Without an answer, the run goes on <Relative at={question.expires_at} />.
            </span>
          </div>
        </form>
      )}
      <div role="status">
        {status !== "pending" && <p className={`note prose-text ${toneOf(status)}`}>{outcomeOf(now)}</p>}
      </div>
      <Problem error={change.error} />
    </article>
  );
}
