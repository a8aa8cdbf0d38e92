import { CircleDashed, FlaskConical, Zap, ZapOff } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { LedgerEvent } from "../api/client.ts";
import { useList, useRead } from "../api/queries.ts";
import { Field } from "../ui/field.tsx";
import { useFilter, useSettled } from "../ui/filter.tsx";
import { List, Row } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { Relative } from "../ui/time.tsx";
import { TypeOptions } from "./catalog.tsx";
import { Webhooks } from "./webhooks.tsx";
import { summaryOf, useScopeName } from "./words.ts";

export function Ledger(): ReactNode {
  const admin = useRead("get_me", {}).data?.admin;
  const [type, setType] = useFilter("type");
  const [typed, setTyped] = useFilter("scope");
  const scope = useSettled(typed?.trim() || undefined);
  const events = useList("list_events", { type, scope });
  const empty =
    type || scope ? (
      <Empty title="No event fits these filters">
        {scope && !scope.includes("*") && <p>A scope must fit as a whole. For a part of one, put * around it.</p>}
        <Link href="/events">Show all events</Link>
      </Empty>
    ) : (
      <Empty title="No events yet">Runs that start and end show here, as does what arrives by webhook.</Empty>
    );
  return (
    <Page
      title="Events"
      about="What happened, and what it fired"
      actions={
        <Link className="button" href={`/events/test?${new URLSearchParams(type && { on: type })}`}>
          <FlaskConical aria-hidden /> Test a trigger
        </Link>
      }
    >
      <div className="stack">
        {admin && <Webhooks />}
        <div className="event-filters">
          <Field label="Type">
            {(props) => (
              <select {...props} value={type ?? ""} onChange={({ target }) => setType(target.value)}>
                <option value="">Any type</option>
                <TypeOptions chosen={type} outside />
              </select>
            )}
          </Field>
          <Field label="Scope">
            {(props) => (
              <input
                {...props}
                type="search"
                placeholder="acme/*, or a declared task's name"
                autoCapitalize="off"
                spellCheck={false}
                maxLength={1000}
                value={typed ?? ""}
                onChange={({ target }) => setTyped(target.value)}
              />
            )}
          </Field>
        </div>
        <List list={events} empty={empty}>
          {(event) => <EventRow key={event.event_id} event={event} />}
        </List>
      </div>
    </Page>
  );
}

function EventRow({ event }: { event: LedgerEvent }): ReactNode {
  const { event_id, type, occurred_at, pending, decisions } = event;
  const scope = useScopeName(event);
  const skipped = decisions.filter(({ skip_reason }) => skip_reason).length;
  const fired = decisions.filter((decision) => decision.fired).length - skipped;
  const counts = [(fired > 0 || skipped === 0) && `Fired ${fired}`, skipped > 0 && `Skipped ${skipped}`];
  const Icon = pending ? CircleDashed : decisions.length > 0 && fired === 0 ? ZapOff : Zap;
  return (
    <Row
      href={`/events/${event_id}`}
      mark={
        <span className={`mark ${fired > 0 ? "good" : "quiet"}`}>
          <Icon aria-hidden />
        </span>
      }
      title={type}
      detail={summaryOf({ ...event, scope })}
      aside={
        <>
          <Relative at={occurred_at} />
          {pending ? (
            <span>Deciding</span>
          ) : (
            decisions.length > 0 && <span>{`${counts.filter(Boolean).join(" · ")} of ${decisions.length}`}</span>
          )}
        </>
      }
    />
  );
}
