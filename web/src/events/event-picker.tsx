import type { ReactNode } from "react";
import { Link } from "wouter";
import type { LedgerEvent } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Field } from "../ui/field.tsx";
import { formatTime } from "../ui/time.tsx";
import { summaryOf, useScopeName } from "./words.ts";

interface EventPickerProps {
  type: string;
  value: string;
  onChange(event_id: string): void;
  /** What choosing none is called. */
  none: string;
}

/** One of a type's newest events. */
export function EventPicker({ type, value, onChange, none }: EventPickerProps): ReactNode {
  const { data, error } = useRead("list_events", { type, limit: 30 });
  const events = data?.items ?? [];
  const hint = value ? (
    <Link href={`/events/${encodeURIComponent(value)}`}>Open the event</Link>
  ) : (
    data && (events.length > 0 ? "These are the newest." : "The ledger has none of this type.")
  );
  return (
    <Field label="Event" hint={hint} error={error?.message}>
      {(control) => (
        <select {...control} value={value} onChange={({ target }) => onChange(target.value)}>
          <option value="">{none}</option>
          {value && !events.some(({ event_id }) => event_id === value) && <option>{value}</option>}
          {events.map((event) => (
            <Option key={event.event_id} event={event} />
          ))}
        </select>
      )}
    </Field>
  );
}

function Option({ event }: { event: LedgerEvent }): ReactNode {
  const scope = useScopeName(event);
  return (
    <option value={event.event_id}>
      {formatTime(event.occurred_at)} · {summaryOf({ ...event, scope })}
    </option>
  );
}
