/** Why each of the viewer's listening tasks did or did not fire. */
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { LedgerEvent } from "../api/client.ts";
import { SKIP_WORDS } from "../tasks/words.ts";
import { Section } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { stageInWords } from "./words.ts";

const AT_ONCE = 30;

export function Decisions({ event: { event_id, type, pending, decisions } }: { event: LedgerEvent }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  const sorted = [...decisions].sort(
    (a, b) => Number(b.fired) - Number(a.fired) || a.task_title.localeCompare(b.task_title),
  );
  return (
    <Section title="Your tasks">
      {pending && <p className="note busy">Rouse is still deciding which tasks this fires.</p>}
      {!pending && decisions.length === 0 && (
        <Empty title={`None of your tasks was listening to ${type}`}>
          A task hears only the events that come after it is created.
        </Empty>
      )}
      {decisions.length > 0 && (
        <ul className="rows panel entries">
          {sorted.slice(0, shown).map(({ task_id, task_title, fired, stage, reason, run_id, skip_reason }) => (
            <li key={task_id} className="stack">
              <p className="inline spread">
                <Link href={`/tasks/${task_id}`}>{task_title}</Link>
                <span className={`badge ${skip_reason ? "warn" : fired ? "good" : "quiet"}`}>
                  {stage ? `Stopped at ${stageInWords(stage)}` : skip_reason ? "Skipped" : "Fired"}
                </span>
              </p>
              <p className="prose-text">
                {skip_reason ? `It matched, but its run was skipped. ${SKIP_WORDS[skip_reason]}` : reason}
              </p>
              <p className="inline links small">
                {run_id && <Link href={`/runs/${run_id}`}>Open the run</Link>}
                <Link href={`/events/test?task=${task_id}&event=${event_id}`}>Test it as it is now</Link>
              </p>
            </li>
          ))}
        </ul>
      )}
      {decisions.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + AT_ONCE)}>
          Show more
        </button>
      )}
    </Section>
  );
}
