/** The figures behind the chart. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { tokensText } from "../../../src/engine/usage/token-text.ts";
import { money } from "../ui/money.ts";
import { Section } from "../ui/page.tsx";
import { colourOf, dayText, type Report, type Spend } from "./series.ts";

type Line = Spend & { key: string; name?: ReactNode };

function Table({ of, lines }: { of: string; lines: Line[] }): ReactNode {
  const used = lines.filter(({ total }) => total > 0);
  return (
    <table className="spend-table panel" aria-label={`Spend by ${of.toLowerCase()}`}>
      <thead>
        <tr className="small muted">
          <th scope="col">{of}</th>
          <th scope="col">Tokens</th>
          <th scope="col">Cost</th>
        </tr>
      </thead>
      <tbody>
        {used.map((line) => (
          <tr key={line.key}>
            <th scope="row">{line.name ?? line.key}</th>
            <td className="muted">{tokensText(line)}</td>
            <td>{money(line)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ByTask({ report }: { report: Report }): ReactNode {
  const tasks = report.by_task.map((task, rank) => ({
    ...task,
    key: task.task_id,
    name: (
      <>
        <i className="swatch" style={{ background: colourOf(rank) }} />
        <Link href={`/tasks/${task.task_id}`}>{task.title}</Link>
      </>
    ),
  }));
  const rest = [
    { key: "Other tasks", ...report.other_tasks },
    { key: "Chats", ...report.chats },
    { key: "Titles and summaries", ...report.auxiliary },
  ];
  return (
    <Section title="By task">
      <Table of="Task" lines={[...tasks, ...rest]} />
    </Section>
  );
}

export function ByModel({ report }: { report: Report }): ReactNode {
  return (
    <Section title="By model">
      <Table of="Model" lines={report.by_model.map((spend) => ({ key: spend.model, ...spend }))} />
    </Section>
  );
}

export function ByDay({ report }: { report: Report }): ReactNode {
  const lines = report.by_day.map(({ day, total }) => ({ key: day, name: dayText(day), ...total }));
  return (
    <details>
      <summary className="small muted">The days as a table</summary>
      <Table of="Day" lines={lines.toReversed()} />
    </details>
  );
}
