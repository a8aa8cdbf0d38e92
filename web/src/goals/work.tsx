/** A goal's work items, and the runs that planned and did them. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { headline } from "../../../src/base/text.ts";
import type { OutputOf } from "../api/client.ts";
import { useList } from "../api/queries.ts";
import { Prose } from "../conversation/folded.tsx";
import { documentAddress, kbOf } from "../knowledge/addresses.ts";
import { RunRow } from "../runs/run-row.tsx";
import { List, Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { Mark } from "../ui/status.tsx";
import { progressOf } from "./words.ts";

type Details = OutputOf<"get_goal">;

export function Items({ goal }: { goal: Details }): ReactNode {
  const { items, team, planner_run_id, finished_at } = goal;
  const rounds = [...new Set(items.map(({ round }) => round))];
  return (
    <Section title="Work items" aside={items.length > 0 && <span className="muted">{progressOf(goal)}</span>}>
      {rounds.map((round) => (
        <div key={round} className="stack goal-round">
          {goal.round > 1 && <h3 className="small muted">Round {round}</h3>}
          <Rows>{items.map((item) => item.round === round && <Item key={item.number} item={item} team={team} />)}</Rows>
        </div>
      ))}
      {items.length === 0 && (
        <Empty title={finished_at ? "Nothing was planned" : "Nothing is planned yet"}>
          {planner_run_id && <Link href={`/runs/${planner_run_id}`}>Watch the planner</Link>}
        </Empty>
      )}
    </Section>
  );
}

function Item({ item, team }: { item: Details["items"][number]; team: string | null }): ReactNode {
  const { number, text, status, result, run_id, path } = item;
  return (
    <li className="row goal-item">
      <Mark status={status} />
      <div className="about">
        <Prose text={`${number}. ${text}`} lines={4} />
        {result && <p className="small muted prose-text">{result}</p>}
        {run_id && (
          <p className="inline small">
            {status === "done" && (
              <Link href={documentAddress(kbOf(team), path)} aria-label={`Findings of item ${number}`}>
                Findings
              </Link>
            )}
            <Link href={`/runs/${run_id}`} aria-label={`Run of item ${number}`}>
              Run
            </Link>
          </p>
        )}
      </div>
    </li>
  );
}

export function Runs({ goal: { task_id, items } }: { goal: Details }): ReactNode {
  const runs = useList("list_task_runs", { task_id });
  const titleOf = (id: string): string => {
    const item = items.find(({ run_id }) => run_id === id);
    return item ? `Item ${item.number}: ${headline(item.text, 100)}` : "Planner";
  };
  return (
    <Section title="Runs">
      <List list={runs} empty={<Empty title="No runs" />}>
        {(run) => <RunRow key={run.run_id} run={run} title={titleOf(run.run_id)} usual={run.model} />}
      </List>
    </Section>
  );
}
