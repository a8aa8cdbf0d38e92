/** The inputs of a trigger, with what the catalog says of the chosen type. */
import { type ReactNode, useState } from "react";
import { useRead } from "../api/queries.ts";
import { Field } from "../ui/field.tsx";
import { useSettled } from "../ui/filter.tsx";
import { errorAt } from "../ui/form.tsx";
import { type EventType, Paths, TypeOptions } from "./catalog.tsx";
import { Conditions } from "./conditions.tsx";
import { isTaskId, TaskPicker } from "./task-picker.tsx";

export interface Trigger {
  on: string;
  scope: string;
  when: string[];
}

interface TriggerFieldsProps {
  value: Trigger;
  onChange(value: Trigger): void;
  /** A refusal that names one of these fields shows under it. */
  error?: Error | null;
  /** Also offers the types that only declared tasks may listen to. */
  outside?: boolean;
  /** The trigger's owner. Blank is the viewer. */
  team?: string;
}

const isAboutTasks = (type: string): boolean => type.startsWith("task.");

export function TriggerFields(props: TriggerFieldsProps): ReactNode {
  const { value, onChange, error = null, outside } = props;
  const type = useRead("list_event_types", { type: value.on }, { enabled: value.on !== "" }).data?.items[0];
  // A task that was picked means nothing to another family of events.
  const choose = (on: string): void =>
    onChange({ ...value, on, scope: isTaskId(value.scope) && !isAboutTasks(on) ? "" : value.scope });
  return (
    <div className="stack">
      <Field label="Event type" name="on" hint={type?.description} error={errorAt({ error }, "on")}>
        {(control) => (
          <select {...control} value={value.on} onChange={({ target }) => choose(target.value)} required>
            <option value="">Choose a type</option>
            <TypeOptions chosen={value.on} outside={outside} />
          </select>
        )}
      </Field>
      <Scope {...props} type={type} />
      <Conditions
        type={type}
        value={value.when}
        onChange={(when) => onChange({ ...value, when })}
        error={errorAt({ error }, "when")}
      />
      {type && <Paths type={type} />}
    </div>
  );
}

const PATTERN = "pattern";

function Scope({ value, onChange, error = null, team, type }: TriggerFieldsProps & { type?: EventType }): ReactNode {
  const { on, scope } = value;
  const [asked, setAsked] = useState(false);
  const typing = !isAboutTasks(on) || asked || (scope !== "" && !isTaskId(scope));
  const refusal = errorAt({ error }, "scope");
  const owner = team ? { team } : {};
  const tried = useSettled({ on, scope: scope.trim(), ...owner });
  const enabled = tried.on !== "" && tried.scope !== "";
  const warnings = useRead("test_trigger", { ...tried, event: { type: tried.on } }, { enabled }).data?.warnings;
  const write = (text: string): void => {
    setAsked(isAboutTasks(on));
    onChange({ ...value, scope: text });
  };
  return (
    <>
      {isAboutTasks(on) && (
        <TaskPicker
          label="Of which task"
          among={owner}
          personal={!team}
          value={typing ? PATTERN : scope}
          error={typing ? undefined : refusal}
          onChange={(chosen) => {
            setAsked(chosen === PATTERN);
            onChange({ ...value, scope: chosen === PATTERN ? "" : chosen });
          }}
        >
          <option value="">Any task</option>
          <option value={PATTERN}>Declared tasks, by a name or a pattern…</option>
        </TaskPicker>
      )}
      {typing && (
        <Field
          label="Scope"
          name="scope"
          hint={`${type ? `${type.scope}. ` : ""}* is any characters. Leave it empty for every scope.`}
          error={refusal}
        >
          {(control) => (
            <input
              {...control}
              className="mono"
              autoCapitalize="off"
              spellCheck={false}
              value={scope}
              onChange={({ target }) => write(target.value)}
            />
          )}
        </Field>
      )}
      {warnings && (
        <p className="note warn" role="alert">
          {warnings.join(" ")}
        </p>
      )}
    </>
  );
}
