import { CircleCheck, Gauge, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { formatCost } from "../../../src/engine/usage/token-text.ts";
import type { Approval, OutputOf } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { ApprovalCard } from "../approvals/approval-card.tsx";
import { RunRow } from "../runs/run-row.tsx";
import { TaskRow } from "../tasks/task-row.tsx";
import { Row, Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";

export type Overview = OutputOf<"get_overview">;

export function Needs({ overview }: { overview: Overview }): ReactNode {
  const { problems, approvals, disabled_tasks, unhealthy_tasks, setbacks } = overview;
  // A card that is decided here keeps its place, or a second tap would land on the next card's button.
  const [decided, setDecided] = useState<Approval[]>([]);
  const isPending = ({ approval_id }: Approval): boolean =>
    approvals.items.some((one) => one.approval_id === approval_id);
  const cards = [...new Map([...decided, ...approvals.items].map((one) => [one.approval_id, one])).values()];
  cards.sort((a, b) => a.created_at.localeCompare(b.created_at) || a.approval_id.localeCompare(b.approval_id));
  const limits = overview.cost_limits.filter(({ reached }) => reached);
  const rows = problems.total + limits.length + disabled_tasks.total + unhealthy_tasks.total + setbacks.total;
  const total = rows + approvals.total;

  if (total === 0 && cards.length === 0) {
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
      {cards.map((one) => (
        <Card
          key={one.approval_id}
          approval={one}
          settled={!isPending(one)}
          onDecide={() => setDecided([...decided, one])}
        />
      ))}
      <More of={approvals} what="waiting for approval" href="/approvals?status=pending" />
      {rows > 0 && (
        <div className="roomy">
          <Rows>
            {problems.items.map((problem) => (
              <Problem key={problem.heading + problem.since} problem={problem} />
            ))}
            {limits.map((limit) => (
              <Reached key={limit.task_id ?? `${limit.scope} ${limit.title}`} limit={limit} />
            ))}
            {[...disabled_tasks.items, ...unhealthy_tasks.items].map((task) => (
              <TaskRow key={task.task_id} task={task} />
            ))}
            {setbacks.items.map((run) => (
              <RunRow key={run.run_id} run={run} />
            ))}
          </Rows>
        </div>
      )}
      <More of={disabled_tasks} what="disabled" href="/tasks?status=disabled" />
      <More of={unhealthy_tasks} what="in trouble" href={`/tasks?health=${unhealthy_tasks.items.at(-1)?.health}`} />
      <More of={setbacks} what="failed or skipped" href="/runs" />
    </Section>
  );
}

function Card({ approval, settled, onDecide }: { approval: Approval; settled: boolean; onDecide(): void }): ReactNode {
  const { data } = useRead("get_approval", { approval_id: approval.approval_id }, { enabled: settled });
  return <ApprovalCard approval={(settled && data) || approval} onDecide={onDecide} />;
}

function Problem({ problem: { heading, text, path } }: { problem: Overview["problems"]["items"][number] }): ReactNode {
  const mark = (
    <span className="mark bad">
      <TriangleAlert aria-hidden />
    </span>
  );
  return <Row href={path} mark={mark} title={heading} detail={text} />;
}

function Reached({
  limit: { scope, task_id, title, limit_usd },
}: {
  limit: Overview["cost_limits"][number];
}): ReactNode {
  const who = title ?? (scope === "user" ? "Your account" : "This server");
  return (
    <Row
      href={task_id ? `/tasks/${task_id}` : "/spend"}
      mark={
        <span className="mark bad">
          <Gauge aria-hidden />
        </span>
      }
      title={who}
      detail={`Reached its daily cost limit of ${formatCost(limit_usd)}. Runs are skipped until the last 24 hours cost less.`}
    />
  );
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
