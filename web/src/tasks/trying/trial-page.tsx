/** Each run beside its replay, the totals of both, and saving the change. */
import { type ReactNode, useState } from "react";
import { formatCount } from "../../../../src/base/text.ts";
import type { OutputOf, Task } from "../../api/client.ts";
import { useChange, useLookAgain, useRead } from "../../api/queries.ts";
import { Prose } from "../../conversation/folded.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { money } from "../../ui/money.ts";
import { Fact, Facts, Page, Section } from "../../ui/page.tsx";
import { Loaded, Problem } from "../../ui/states.tsx";
import { Badge } from "../../ui/status.tsx";
import { formatTime } from "../../ui/time.tsx";
import { useShowSaved } from "../saved.tsx";
import { LABELS } from "../words.ts";
import { Side } from "./side.tsx";
import { statusOfTrial } from "./trials.tsx";

type Trial = OutputOf<"get_trial">;
type Sum = Trial["totals"]["after"];

export function TrialPage({ task_id, id }: { task_id: string; id: string }): ReactNode {
  const query = useRead("get_trial", { trial_id: id });
  const task = useRead("get_task", { task_id: query.data?.task_id ?? task_id }).data;
  useLookAgain("get_trial", query.data?.status === "running");
  return (
    <Page
      title="Trial"
      back={{ href: `/tasks/${task_id}`, label: task?.title ?? "Task" }}
      about={
        query.data && (
          <>
            <Badge status={statusOfTrial(query.data)} /> {formatTime(query.data.created_at)}
          </>
        )
      }
    >
      <Loaded query={query}>
        {(trial) => (
          <>
            {trial.status === "running" ? <Cancel trial={trial} /> : task && <Apply trial={trial} task={task} />}
            <div className="columns">
              <Section title="The change">
                <Facts>
                  <Fact name={LABELS.model} wide>
                    {trial.model ?? "Unchanged"}
                  </Fact>
                  <Fact name={LABELS.prompt} wide>
                    <Prose text={trial.prompt ?? "Unchanged"} />
                  </Fact>
                </Facts>
              </Section>
              <Totals trial={trial} />
            </div>
            {trial.pairs.map(({ before, after }, index) => (
              <Section key={after.run_id} title={`${index + 1}. ${formatTime(before.scheduled_for)}`}>
                <div className="sides">
                  <Side name="Before" run={before} did={before.did} />
                  <Side name="After" run={after} />
                </div>
              </Section>
            ))}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Totals({ trial: { totals, pairs } }: { trial: Trial }): ReactNode {
  const { before, after } = totals;
  const verifies = pairs.some((pair) => pair.before.verified !== null || pair.after.verified !== null);
  const share = (now: number | null, then: number | null): string =>
    now === null || !then || now === then || before.runs !== after.runs
      ? ""
      : ` (${now < then ? "−" : "+"}${Math.round(Math.abs(now / then - 1) * 100)}%)`;
  const rows: Record<string, (sum: Sum) => ReactNode> = {
    Done: ({ outcomes }) => outcomes.done,
    "Nothing to report": ({ outcomes }) => outcomes.nothing_to_report,
    Failed: ({ outcomes }) => outcomes.failed,
    ...(verifies && { Verified: ({ verified }) => verified }),
    Tokens: ({ tokens }) => formatCount(tokens) + share(tokens, before.tokens),
    Cost: ({ cost_usd }) => money(cost_usd) + share(cost_usd, before.cost_usd),
  };
  return (
    <Section title="Totals">
      <div className="panel padded">
        <table className="totals">
          <thead>
            <tr>
              <td />
              <th scope="col">Before</th>
              <th scope="col">After</th>
            </tr>
          </thead>
          <tbody>
            {Object.entries(rows).map(([name, cell]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{cell(before)}</td>
                <td>{cell(after)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Section>
  );
}

function Cancel({ trial: { trial_id, pairs, totals } }: { trial: Trial }): ReactNode {
  const cancel = useChange("cancel_trial");
  return (
    <div className="stack">
      <div className="inline">
        <button type="button" className="button danger" onClick={() => cancel.mutate({ trial_id })}>
          Cancel the trial
        </button>
        <span className="muted" role="status">
          {totals.after.runs} of {pairs.length} repeated. It goes on if you leave.
        </span>
      </div>
      <Problem error={cancel.error} />
    </div>
  );
}

function Apply({ trial: { prompt, model, status, pairs }, task }: { trial: Trial; task: Task }): ReactNode {
  const [asking, setAsking] = useState(false);
  const save = useChange("update_task");
  const showSaved = useShowSaved();
  if ((!prompt && !model) || task.status === "cancelled") return null;
  if ((prompt ?? task.prompt) === task.prompt && (model ?? task.model) === task.model)
    return <p className="note good">The task has this change.</p>;
  if (task.declared) {
    return (
      <p className="note">
        To keep this change, copy it to where <code>{task.name}</code> is declared, and reload the config.
      </p>
    );
  }
  const worse = pairs.filter(({ before, after }) => before.status === "succeeded" && after.status === "failed").length;
  const change = { task_id: task.task_id, prompt: prompt ?? undefined, model: model ?? undefined };
  return (
    <div>
      <button type="button" className="button primary" onClick={() => setAsking(true)}>
        Apply the change
      </button>
      {asking && (
        <Dialog
          title="Apply this change to the task?"
          action="Save it"
          change={save}
          onSubmit={() => save.mutate(change, { onSuccess: showSaved })}
          onClose={() => setAsking(false)}
        >
          <p>
            Its next runs get the {[prompt && "prompt", model && "model"].filter(Boolean).join(" and ")} of this trial.
          </p>
          {worse > 0 && <p className="note warn">Of the runs that had succeeded, {worse} failed with it.</p>}
          {(status === "cancelled" || pairs.some(({ after }) => after.status === "cancelled")) && (
            <p className="note warn">The trial did not repeat every run.</p>
          )}
        </Dialog>
      )}
    </div>
  );
}
