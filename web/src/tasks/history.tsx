/** A task's runs: the latest at a glance, and all of them as a list. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { RUN_STATUSES } from "../../../src/vocabulary.ts";
import type { Run } from "../api/client.ts";
import { useList, useRead } from "../api/queries.ts";
import { RunRow } from "../runs/run-row.tsx";
import { Choices, useFilter } from "../ui/filter.tsx";
import { List } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { inWords, statusOfRun, toneOf } from "../ui/status.tsx";
import { formatTime } from "../ui/time.tsx";

const SLOTS = 40;

export function History({ task_id }: { task_id: string }): ReactNode {
  const [status, setStatus] = useFilter("status", RUN_STATUSES);
  const runs = useList("list_task_runs", { task_id, status });
  const latest = useRead("list_task_runs", { task_id, limit: SLOTS }).data?.items ?? [];
  const real = latest.filter(({ dry_run }) => !dry_run);
  return (
    <Section title="History">
      {latest.length > 0 && (
        <>
          {real.length > 0 && <Strip runs={real} />}
          <Choices label="Status of runs" options={[undefined, ...RUN_STATUSES]} value={status} onChange={setStatus} />
        </>
      )}
      <List list={runs} empty={<Empty title={status ? `No ${status} runs` : "It has not run yet"} />}>
        {(run) => (
          <RunRow
            key={run.run_id}
            run={run}
            title={`${formatTime(run.scheduled_for)}${run.dry_run ? " (dry run)" : ""}`}
          />
        )}
      </List>
    </Section>
  );
}

/** The list under it has the same links, so the keyboard and screen readers get only the caption. */
function Strip({ runs }: { runs: Run[] }): ReactNode {
  const statuses = runs.map(statusOfRun);
  const counts = [...new Set(statuses)].map((status) => `${statuses.filter((one) => one === status).length} ${status}`);
  return (
    <figure className="panel padded stack">
      <div className="strip" aria-hidden style={{ gridTemplateColumns: `repeat(${SLOTS}, 1fr)` }}>
        {runs.map((run) => (
          <Link
            key={run.run_id}
            href={`/runs/${run.run_id}`}
            className={toneOf(statusOfRun(run))}
            title={`${inWords(statusOfRun(run))}, ${formatTime(run.scheduled_for)}`}
            tabIndex={-1}
          />
        ))}
      </div>
      <figcaption className="inline spread small muted">
        <span>
          Last {runs.length === 1 ? "run" : `${runs.length} runs`}: {counts.join(", ")}
        </span>
        <span aria-hidden>Newest at the right</span>
      </figcaption>
    </figure>
  );
}
