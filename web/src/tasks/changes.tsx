/** Who changed a task, what they changed and when. */
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { Task } from "../api/client.ts";
import { type ItemOf, useList } from "../api/queries.ts";
import { Folded } from "../conversation/folded.tsx";
import { List } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { formatTime, Relative } from "../ui/time.tsx";
import { LABELS } from "./words.ts";
import "../events/events.css";

type Change = ItemOf<"list_task_changes">;

const NAMES: Record<string, string> = { ...LABELS, next_fire_at: "Next fire" };

export function Changes({ task }: { task: Task }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="task-changes" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Changes</summary>
      {open && <Entries task_id={task.task_id} />}
    </details>
  );
}

function Entries({ task_id }: { task_id: string }): ReactNode {
  const changes = useList("list_task_changes", { task_id });
  return (
    <List list={changes} empty={<Empty title="No change is on record" />}>
      {(change) => (
        <li key={change.change_id} className="stack task-change">
          <p className="inline spread">
            <span>
              <strong>{inWords(change.action)}</strong> by <Who {...change} />
            </span>
            <span className="small muted">
              <Relative at={change.changed_at} />
            </span>
          </p>
          <dl className="pairs small">
            {Object.entries(change.changed).map(([name, values]) => (
              <div key={name}>
                <dt className="muted">{NAMES[name] ?? inWords(name)}</dt>
                <dd>
                  <Folded text={`${textOf(name, values.old)} → ${textOf(name, values.new)}`} lines={6}>
                    {(shown) => <p className="prose-text">{shown}</p>}
                  </Folded>
                </dd>
              </div>
            ))}
          </dl>
        </li>
      )}
    </List>
  );
}

function Who({ actor, user, run_id }: Change): ReactNode {
  if (actor === "agent")
    return run_id ? <Link href={`/runs/${run_id}`}>a run of {user}'s</Link> : `an agent of ${user}'s`;
  return { person: user, config: "the config", rouse: "Rouse" }[actor];
}

function textOf(name: string, value: unknown): string {
  if (value === null || value === undefined) return "none";
  if (/_(at|until)$/.test(name)) return formatTime(String(value));
  if (name.endsWith("_seconds")) return `${value}s`;
  if (Array.isArray(value)) return value.join(", ") || "none";
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
