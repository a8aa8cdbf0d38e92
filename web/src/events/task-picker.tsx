import { type ReactNode, useState } from "react";
import type { InputOf } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Field } from "../ui/field.tsx";
import { useSettled } from "../ui/filter.tsx";

const OFFERED = 50;

interface TaskPickerProps {
  label: string;
  among: InputOf<"list_tasks">;
  /** Leaves out the tasks of the viewer's teams. */
  personal?: boolean;
  /** A task's id, or the value of one of the other options. */
  value: string;
  onChange(value: string): void;
  error?: string;
  /** The options that are no task. */
  children: ReactNode;
}

/** A task by its title. Where there are many, a search narrows the choice. */
export function TaskPicker({ label, among, personal, value, onChange, error, children }: TaskPickerProps): ReactNode {
  const [typed, setTyped] = useState("");
  const search = useSettled(typed);
  const found = useRead("list_tasks", { ...among, search, limit: OFFERED }, { keep: true });
  const tasks = found.data?.items.filter(({ status, team }) => status !== "cancelled" && !(personal && team)) ?? [];
  const unlisted = isTaskId(value) && !tasks.some(({ task_id }) => task_id === value);
  const chosen = useRead("get_task", { task_id: value }, { enabled: unlisted }).data;
  return (
    <>
      {(found.data?.next_cursor || typed || search) && (
        <Field label="Search titles" hint={`The newest ${OFFERED} tasks that fit are offered below.`}>
          {(props) => (
            <input
              {...props}
              type="search"
              maxLength={200}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          )}
        </Field>
      )}
      <Field label={label} error={error ?? found.error?.message}>
        {(props) => (
          <select {...props} value={value} onChange={({ target }) => onChange(target.value)}>
            {children}
            {unlisted && <option value={value}>{chosen?.title ?? value}</option>}
            {tasks.map(({ task_id, title }) => (
              <option key={task_id} value={task_id}>
                {title}
              </option>
            ))}
          </select>
        )}
      </Field>
    </>
  );
}

export function isTaskId(text: string): boolean {
  return /^task_[a-z0-9]+$/.test(text);
}
