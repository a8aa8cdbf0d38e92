/** Answers an admin's "did it arrive?". A refused or ignored delivery leaves no event. */
import type { ReactNode } from "react";
import type { OutputOf } from "../api/client.ts";
import { LOOK_AGAIN, useRead } from "../api/queries.ts";
import { Loaded } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";

type Source = OutputOf<"admin_list_webhooks">["items"][number];

const OUTCOMES = ["accepted", "duplicate", "ignored", "refused"] as const;

export function Webhooks(): ReactNode {
  const query = useRead("admin_list_webhooks", {}, { every: LOOK_AGAIN });
  const sources = query.data?.items ?? [];
  if (sources.length === 0 && !query.error) return null;
  const failing = sources.filter(({ refused, accepted }) => (refused.last_at ?? "") > (accepted.last_at ?? ""));
  return (
    <details className="panel webhooks">
      <summary>
        <strong>Did a webhook arrive?</strong>{" "}
        {failing.length > 0 && (
          <span className="badge bad">
            Refused at {failing.length} {failing.length === 1 ? "source" : "sources"}
          </span>
        )}
      </summary>
      <Loaded query={query}>
        {({ items }) => (
          <ul className="rows entries">
            {items.map((source) => (
              <Counts key={source.name} source={source} />
            ))}
          </ul>
        )}
      </Loaded>
    </details>
  );
}

export function Counts({ source }: { source: Source }): ReactNode {
  const seen = OUTCOMES.filter((outcome) => source[outcome].count > 0);
  return (
    <li className="stack">
      <p className="inline spread">
        <strong>{source.name}</strong>
        <span className="small muted">
          {source.kind} at <code>{source.path}</code>
        </span>
      </p>
      {seen.length === 0 ? (
        <p className="small muted">Nothing has arrived.</p>
      ) : (
        <dl className="pairs small">
          {seen.map((outcome) => {
            const { count, last_at, last_reason } = source[outcome];
            return (
              <div key={outcome}>
                <dt>
                  {inWords(outcome)}: {count.toLocaleString("en")}
                </dt>
                <dd className="muted">
                  The last came {last_at && <Relative at={last_at} />}. {last_reason}
                </dd>
              </div>
            );
          })}
        </dl>
      )}
    </li>
  );
}
