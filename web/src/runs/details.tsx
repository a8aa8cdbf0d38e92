/** Why and when a run fired, what it spent, and who was told. */

import type { ReactNode } from "react";
import { Link } from "wouter";
import { formatDuration } from "../../../src/base/text.ts";
import { budgetOf, costOf, tokensInWords } from "../../../src/engine/usage/token-text.ts";
import { ownPath } from "../api/base.ts";
import type { Run } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Fact, Facts, Section } from "../ui/page.tsx";
import { inWords } from "../ui/status.tsx";
import { Relative, Time } from "../ui/time.tsx";
import { Links } from "./links.tsx";
import { FIRED_WORDS } from "./words.ts";

/** Each takes a request, and a debounced run can carry hundreds. */
const NAMED_EVENTS = 3;

export function Details({ run }: { run: Run }): ReactNode {
  const { task_id, event_ids, started_at, duration_ms, deliveries } = run;
  const zone = useRead("get_task", { task_id }).data?.timezone;
  return (
    <Section title="Details">
      <div className="run-details">
        <Facts>
          <Fact name="Fired">{FIRED_WORDS[run.fired_by]}</Fact>
          <Fact name="Due">
            <Time at={run.scheduled_for} zone={zone} />
          </Fact>
          {started_at && (
            <>
              <Fact name="Started">
                <Time at={started_at} zone={zone} />
              </Fact>
              <Fact name="Took">{duration_ms === null ? "Not finished" : formatDuration(duration_ms)}</Fact>
              <Fact name="Model">{run.model}</Fact>
              <Fact name="Tokens">{tokensInWords(run.tokens)}</Fact>
              <Fact name="Budget">{budgetOf(run)}</Fact>
              <Fact name="Cost">{inWords(costOf(run))}</Fact>
            </>
          )}
          {run.retry_of && (
            <Fact name="Retry of">
              <Link href={`/runs/${run.retry_of}`}>The run that failed</Link>
            </Fact>
          )}
          {run.trial_id && (
            <Fact name="Part of">
              <Link href={`/tasks/${task_id}/trials/${run.trial_id}`}>A trial</Link>
            </Fact>
          )}
          {run.repo && (
            <Fact name="Checkout" wide>
              {run.repo}{" "}
              {run.commit && (
                <>
                  at <code title={run.commit}>{run.commit.slice(0, 12)}</code>
                </>
              )}
            </Fact>
          )}
          {run.verified !== null && <Fact name="Verify">{run.verified ? "Passed" : "Failed"}</Fact>}
          {run.files.length > 0 && (
            <Fact name="Files" wide>
              {run.files.map(({ name, size }) => (
                <p key={name} className="prose-text">
                  <a href={ownPath(`/v1/runs/${run.run_id}/files/${encodeURIComponent(name)}`)} download>
                    {name}
                  </a>{" "}
                  ({Math.ceil(size / 1000).toLocaleString()} kB)
                </p>
              ))}
            </Fact>
          )}
          {run.links.length > 0 && (
            <Fact name="Made" wide>
              <Links run={run} />
            </Fact>
          )}
          {event_ids.length > 0 && (
            <Fact name={event_ids.length === 1 ? "Event" : "Events, newest first"} wide>
              <Events ids={event_ids.toReversed()} count={run.event_count} />
            </Fact>
          )}
          {deliveries.length > 0 && (
            <Fact name="Notices" wide>
              {deliveries.map((delivery) => (
                <Delivery key={delivery.delivery_id} delivery={delivery} />
              ))}
            </Fact>
          )}
        </Facts>
      </div>
    </Section>
  );
}

function Events({ ids, count }: { ids: string[]; count: number }): ReactNode {
  const older = ids.slice(NAMED_EVENTS);
  return (
    <div className="stack">
      {ids.slice(0, NAMED_EVENTS).map((id) => (
        <EventLink key={id} id={id} />
      ))}
      {older.length > 0 && (
        <details>
          <summary className="muted">
            {count - NAMED_EVENTS} older{count > ids.length && `, ${older.length} of them listed`}
          </summary>
          <div className="inline">
            {older.map((id) => (
              <Link key={id} className="mono" href={`/events/${id}`}>
                {id}
              </Link>
            ))}
          </div>
        </details>
      )}
    </div>
  );
}

function EventLink({ id }: { id: string }): ReactNode {
  const event = useRead("list_events", { event_id: id }).data?.items[0];
  return (
    <p className="inline">
      <Link className="mono" href={`/events/${id}`}>
        {event?.type ?? id}
      </Link>
      {event && (
        <span className="muted">
          {event.scope} · <Relative at={event.occurred_at} />
        </span>
      )}
    </p>
  );
}

function Delivery({ delivery }: { delivery: Run["deliveries"][number] }): ReactNode {
  const { channel, type, status, attempts, error, next_attempt_at } = delivery;
  return (
    <p>
      {inWords(type)} to <strong>{channel}</strong>: {status}
      {attempts > 1 && `, after ${attempts} attempts`}
      {error && next_attempt_at && (
        <>
          , next attempt <Relative at={next_attempt_at} />
        </>
      )}
      {error && <span className="muted">. {error}</span>}
    </p>
  );
}
