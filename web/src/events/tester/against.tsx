/** What a trigger is tried on: a made-up event, a stored one, or the last days of the ledger. */
import type { ComponentProps, ReactNode } from "react";
import { messageOf } from "../../../../src/base/errors.ts";
import type { InputOf, OutputOf } from "../../api/client.ts";
import { Field } from "../../ui/field.tsx";
import { Choices } from "../../ui/filter.tsx";
import { EventPicker } from "../event-picker.tsx";

type Example = NonNullable<OutputOf<"list_event_types">["items"][number]["example"]>;
type MadeUp = Record<keyof Example, string>;

const KINDS = { made_up: "Made-up event", stored: "Stored event", replay: "Replay" };

/** As typed. */
export interface Against {
  kind: keyof typeof KINDS;
  event_id: string;
  days: string;
  edited?: MadeUp;
}

/** Edits belong to one type. Any other starts from its own example. */
function madeUp({ edited }: Against, example: Example): MadeUp {
  return edited?.type === example.type ? edited : { ...example, payload: JSON.stringify(example.payload, null, 2) };
}

/** Its part of the input of `test_trigger`, or a sentence that says what is still wanted. */
export function fieldsOf(against: Against, example: Example | undefined): InputOf<"test_trigger"> | string {
  const { kind, event_id, days } = against;
  if (kind === "stored") return event_id ? { event_id } : "Choose an event.";
  if (kind === "replay") return days ? { replay_days: Number(days) } : "Give a number of days.";
  if (!example) return "Loading an example.";
  const { type, scope, payload } = madeUp(against, example);
  try {
    return { event: { type, scope, payload: JSON.parse(payload.trim() || "{}") } };
  } catch (error) {
    return `The payload is not JSON: ${messageOf(error)}`;
  }
}

interface AgainstProps {
  value: Against;
  onChange(value: Against): void;
  /** The type that the trigger listens to, or blank. */
  type: string;
  example?: Example;
}

export function AgainstFields(props: AgainstProps): ReactNode {
  const { value, onChange } = props;
  return (
    <div className="panel padded stack">
      <Choices
        label="Against"
        options={Object.keys(KINDS) as Against["kind"][]}
        value={value.kind}
        onChange={(kind) => onChange({ ...value, kind })}
        nameOf={(kind) => KINDS[kind]}
      />
      {value.kind === "made_up" && <MadeUpFields {...props} />}
      {value.kind === "stored" && (
        <EventPicker
          type={props.type}
          value={value.event_id}
          onChange={(event_id) => onChange({ ...value, event_id })}
          none="Choose an event"
        />
      )}
      {value.kind === "replay" && (
        <Field label="Days" hint="Every event of the trigger's type in this many days is tried.">
          {(control) => (
            <input
              {...control}
              type="number"
              min={0}
              step="any"
              value={value.days}
              onChange={({ target }) => onChange({ ...value, days: target.value })}
            />
          )}
        </Field>
      )}
    </div>
  );
}

function MadeUpFields({ value, onChange, example }: AgainstProps): ReactNode {
  if (!example) return <p className="muted">An example of the trigger's type shows here, for you to change.</p>;
  const event = madeUp(value, example);
  const bound = (name: keyof MadeUp): ComponentProps<"input"> & ComponentProps<"textarea"> => ({
    className: "mono",
    autoCapitalize: "off",
    spellCheck: false,
    value: event[name],
    onChange: ({ target }: { target: { value: string } }) =>
      onChange({ ...value, edited: { ...event, [name]: target.value } }),
  });
  return (
    <>
      <Field label="Its scope">{(control) => <input {...control} {...bound("scope")} />}</Field>
      <Field label="Its payload">{(control) => <textarea {...control} {...bound("payload")} rows={9} />}</Field>
    </>
  );
}
