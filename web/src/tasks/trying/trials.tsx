/** A task's trials, on its page. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { headline } from "../../../../src/base/text.ts";
import type { Task } from "../../api/client.ts";
import { type ItemOf, useList } from "../../api/queries.ts";
import { List, Row } from "../../ui/list.tsx";
import { money } from "../../ui/money.ts";
import { Section } from "../../ui/page.tsx";
import { Mark, type Status } from "../../ui/status.tsx";
import { Relative } from "../../ui/time.tsx";

type Summary = ItemOf<"list_trials">;

export function statusOfTrial({ status }: Summary): Status {
  return status === "finished" ? "completed" : status;
}

export function Trials({ task: { task_id, status } }: { task: Task }): ReactNode {
  const trials = useList("list_trials", { task_id });
  return (
    <Section title="Trials" aside={status !== "cancelled" && <Link href={`/tasks/${task_id}/try`}>Try a change</Link>}>
      <List
        list={trials}
        empty={
          <p className="muted">A trial repeats the latest runs with another prompt or model, and changes nothing.</p>
        }
      >
        {(trial) => <TrialRow key={trial.trial_id} trial={trial} />}
      </List>
    </Section>
  );
}

function TrialRow({ trial }: { trial: Summary }): ReactNode {
  const { task_id, trial_id, model, prompt, totals, created_at } = trial;
  const { before, after } = totals;
  return (
    <Row
      href={`/tasks/${task_id}/trials/${trial_id}`}
      mark={<Mark status={statusOfTrial(trial)} />}
      title={[model, prompt && headline(prompt)].filter(Boolean).join(" · ") || "The task as it was"}
      detail={`Failed: ${before.outcomes.failed} → ${after.outcomes.failed} · Cost: ${money(before)} → ${money(after)}`}
      aside={<Relative at={created_at} />}
    />
  );
}
