import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Approval } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { ApprovalCard } from "../approvals/approval-card.tsx";
import { type Question, QuestionCard } from "../questions/question-card.tsx";
import { Section } from "../ui/page.tsx";
import { type Overview, Troubles } from "./troubles.tsx";

/** A card that is answered here keeps its place, or a second tap would land on the next card's button. */
function useCards<Item extends { created_at: string }>(
  pending: Item[],
  idOf: (item: Item) => string,
): { item: Item; settled: boolean; keep(): void }[] {
  const [kept, setKept] = useState<Item[]>([]);
  return [...new Map([...kept, ...pending].map((item) => [idOf(item), item])).values()]
    .sort((a, b) => a.created_at.localeCompare(b.created_at) || idOf(a).localeCompare(idOf(b)))
    .map((item) => ({ item, settled: !pending.includes(item), keep: () => setKept([...kept, item]) }));
}

export function Needs({ overview }: { overview: Overview }): ReactNode {
  const { problems, approvals, questions, disabled_tasks, unhealthy_tasks, setbacks } = overview;
  const calls = useCards(approvals.items, (one) => one.approval_id);
  const asked = useCards(questions.items, (one) => one.question_id);
  const limits = overview.cost_limits.filter(({ reached }) => reached);
  const rows = problems.total + limits.length + disabled_tasks.total + unhealthy_tasks.total + setbacks.total;
  const total = rows + approvals.total + questions.total;

  if (total + calls.length + asked.length === 0) {
    return (
      overview.has_tasks && (
        <p className="note good inline">
          <CircleCheck aria-hidden /> Nothing needs you.
        </p>
      )
    );
  }
  return (
    <Section title={total > 0 ? `Needs you (${total.toLocaleString("en")})` : "Nothing else needs you"}>
      {calls.map((card) => (
        <Call key={card.item.approval_id} {...card} />
      ))}
      <More of={approvals} what="waiting for approval" href="/approvals?status=pending" />
      {asked.map((card) => (
        <Asked key={card.item.question_id} {...card} />
      ))}
      <More of={questions} what="waiting for an answer" href="/questions?status=pending" />
      {rows > 0 && <Troubles overview={overview} />}
      <More of={disabled_tasks} what="disabled" href="/tasks?status=disabled" />
      <More of={unhealthy_tasks} what="in trouble" href={`/tasks?health=${unhealthy_tasks.items.at(-1)?.health}`} />
      <More of={setbacks} what="failed or skipped" href="/runs" />
    </Section>
  );
}

function Call({ item, settled, keep }: { item: Approval; settled: boolean; keep(): void }): ReactNode {
  const { data } = useRead("get_approval", { approval_id: item.approval_id }, { enabled: settled });
  return <ApprovalCard approval={(settled && data) || item} onDecide={keep} />;
}

function Asked({ item, settled, keep }: { item: Question; settled: boolean; keep(): void }): ReactNode {
  const { data } = useRead("get_question", { question_id: item.question_id }, { enabled: settled });
  return <QuestionCard question={settled ? { ...item, ...data } : item} onAnswer={keep} />;
}

function More({ of, what, href }: { of: { items: unknown[]; total: number }; what: string; href: string }): ReactNode {
  const rest = of.total - of.items.length;
  return (
    rest > 0 && (
      <p className="small">
        <Link href={href}>
          {rest.toLocaleString("en")} more {what}
        </Link>
      </p>
    )
  );
}
