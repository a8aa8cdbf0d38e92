import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { ERROR_KINDS, RUN_STATUSES } from "../../../src/vocabulary.ts";
import { useList } from "../api/queries.ts";
import { Field } from "../ui/field.tsx";
import { Choices, useFilter, useSettled } from "../ui/filter.tsx";
import { errorAt } from "../ui/form.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { inWords } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { RunRow } from "./run-row.tsx";

export function RunList(): ReactNode {
  const [, setParams] = useSearchParams();
  const [status, setStatus] = useFilter("status", RUN_STATUSES);
  const [error_kind, setErrorKind] = useFilter("error_kind", ERROR_KINDS);
  const [since, setSince] = useFilter("since");
  const [until, setUntil] = useFilter("until");
  const period = useSettled({ since: since?.trim() || undefined, until: until?.trim() || undefined });
  const runs = useList("list_task_runs", { status, error_kind, ...period });
  const [sinceError, untilError] = [errorAt(runs, "since"), errorAt(runs, "until")];
  const narrowed = error_kind ?? since ?? until;
  const empty =
    status || narrowed ? (
      <Empty title={narrowed ? "No runs match" : `No ${status} runs`} />
    ) : (
      <Empty title="Nothing has run yet">
        Each time a task fires, its run appears here. <Link href="/tasks/new">Create a task</Link>, or{" "}
        <Link href="/chat">ask in the chat</Link>.
      </Empty>
    );
  return (
    <Page title="Runs">
      <div className="stack">
        <Choices label="Status" options={[undefined, ...RUN_STATUSES]} value={status} onChange={setStatus} />
        <div className="run-filters">
          <Moment label="Since" example="2 days ago" value={since} onChange={setSince} error={sinceError} />
          <Moment label="Until" example="now" value={until} onChange={setUntil} error={untilError} />
          <Field label="Kind of failure">
            {(props) => (
              <select
                {...props}
                value={error_kind ?? ""}
                onChange={({ target }) => setErrorKind(ERROR_KINDS.find((kind) => kind === target.value))}
              >
                <option value="">Any</option>
                {ERROR_KINDS.map((kind) => (
                  <option key={kind} value={kind}>
                    {inWords(kind)}
                  </option>
                ))}
              </select>
            )}
          </Field>
        </div>
        {(status || narrowed) && (
          <button type="button" className="unfold" onClick={() => setParams({})}>
            Show all runs
          </button>
        )}
        {!sinceError && !untilError && (
          <List list={runs} empty={empty}>
            {(run) => <RunRow key={run.run_id} run={run} />}
          </List>
        )}
      </div>
    </Page>
  );
}

interface MomentProps {
  label: string;
  example: string;
  value?: string;
  onChange(value: string): void;
  error?: string;
}

/** The server reads what is typed. A link brings a time in UTC, which is also shown by the viewer's clock. */
function Moment({ label, example, value = "", onChange, error }: MomentProps): ReactNode {
  const exact = /^\d{4}-\d\d-\d\dT.+Z$/.test(value) && !Number.isNaN(Date.parse(value));
  return (
    <Field label={label} error={error} hint={exact && <Time at={value} />}>
      {(props) => (
        <input {...props} placeholder={example} value={value} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}
