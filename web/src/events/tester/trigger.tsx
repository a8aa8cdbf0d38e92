/** The trigger that is tested: a task's, or one that is made here. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../../api/client.ts";
import { useRead } from "../../api/queries.ts";
import { Badge } from "../../ui/status.tsx";
import { TaskPicker } from "../task-picker.tsx";
import { type Trigger, TriggerFields } from "../trigger-fields.tsx";

/** With a task, the rest waits unused. */
export interface Tested extends Trigger {
  task_id: string;
  team: string;
}

interface TriggerChoiceProps {
  value: Tested;
  onChange(change: Partial<Tested>): void;
  task?: Task;
}

export function TriggerChoice({ value, onChange, task }: TriggerChoiceProps): ReactNode {
  const vary = ({ on, scope, when, team }: Task): void =>
    onChange({ task_id: "", on: on ?? "", scope: scope ?? "", when, team: team ?? "" });
  return (
    <div className="panel padded stack">
      <TaskPicker
        label="Task"
        among={{ kind: "event" }}
        value={value.task_id}
        onChange={(task_id) => onChange({ task_id })}
      >
        <option value="">None: make a trigger here</option>
      </TaskPicker>
      {task && (
        <>
          <p className="prose-text">{task.description}</p>
          <div className="inline spread">
            <span className="inline">
              <Badge status={task.status} /> <Link href={`/tasks/${task.task_id}`}>Open the task</Link>
            </span>
            <button type="button" className="button" onClick={() => vary(task)}>
              Try a change
            </button>
          </div>
        </>
      )}
      {!value.task_id && (
        <>
          <TriggerFields value={value} onChange={onChange} team={value.team} outside />
          <SaveAsTask {...value} />
        </>
      )}
    </div>
  );
}

function SaveAsTask({ on, scope, when, team }: Tested): ReactNode {
  const type = useRead("list_event_types", {}).data?.items.find(({ type }) => type === on);
  if (!type) return null;
  if (type.listeners === "declared tasks") {
    const lines = Object.entries({ on, scope, when }).filter(([, given]) => given.length > 0);
    return (
      <>
        <p className="small muted">Only a declared task may listen to this type. Start its task file like this:</p>
        <pre>{["---", ...lines.map(([name, given]) => `${name}: ${JSON.stringify(given)}`), "---"].join("\n")}</pre>
      </>
    );
  }
  const params = new URLSearchParams([
    ...Object.entries({ on, scope, team }),
    ...when.map((clause) => ["when", clause]),
  ]);
  return (
    <div>
      <Link className="button primary" href={`/tasks/new?${params}`}>
        Save as a task
      </Link>
    </div>
  );
}
