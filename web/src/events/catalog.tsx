/** The types of event, and their paths. */
import type { ReactNode } from "react";
import type { OutputOf } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import "./events.css";

export type EventType = OutputOf<"list_event_types">["items"][number];

/** `chosen` is offered even if the catalog has lost it, as when a webhook source has left the config. */
export function TypeOptions({ chosen, outside }: { chosen?: string; outside?: boolean }): ReactNode {
  const catalog = useRead("list_event_types", {}).data?.items ?? [];
  const names = catalog.filter(({ listeners }) => outside || listeners === "any task").map(({ type }) => type);
  if (chosen && !names.includes(chosen)) names.push(chosen);
  return names.map((name) => <option key={name}>{name}</option>);
}

export function Paths({ type }: { type: EventType }): ReactNode {
  return (
    <details className="small">
      <summary>The paths of {type.type}</summary>
      <dl className="pairs">
        {type.paths?.map(({ path, kind, required, untrusted, description }) => {
          const notes = [
            kind,
            !required && "may be absent",
            untrusted && "untrusted",
            !type.when_paths.includes(path) && "only for binding",
          ];
          return (
            <div key={path}>
              <dt className="mono">{path}</dt>
              <dd>
                {description} <span className="muted">({notes.filter(Boolean).join(", ")})</span>
              </dd>
            </div>
          );
        })}
      </dl>
    </details>
  );
}
