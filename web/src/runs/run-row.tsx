import type { ReactNode } from "react";
import { formatCount, formatDuration, headline } from "../../../src/base/text.ts";
import { WAITED_FOR } from "../../../src/engine/runs/waiting-text.ts";
import type { Run } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { money } from "../ui/money.ts";
import { Mark, statusOfRun } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { causeOf, FIRED_WORDS } from "./words.ts";

interface RunRowProps {
  run: Run;
  title?: string;
  answer?: string | null;
  /** What to say of a run that nothing went wrong with, in place of how it was fired. */
  usual?: string | null;
}

export function RunRow({ run, title = titleOf(run), answer, usual }: RunRowProps): ReactNode {
  const { duration_ms, tokens } = run;
  const spent = [
    duration_ms !== null && formatDuration(duration_ms),
    tokens.total > 0 && (tokens.cost_usd ? money(tokens.cost_usd) : `${formatCount(tokens.total)} tokens`),
  ];
  return (
    <Row
      href={`/runs/${run.run_id}`}
      mark={<Mark status={statusOfRun(run)} />}
      title={title}
      detail={answer || troubleOf(run) || usual || FIRED_WORDS[run.fired_by]}
      aside={
        <>
          <Relative at={run.started_at ?? run.scheduled_for} />
          <span>{spent.filter(Boolean).join(" · ")}</span>
        </>
      }
    />
  );
}

function titleOf({ task_title, dry_run }: Run): string {
  return dry_run ? `${task_title} (dry run)` : task_title;
}

function troubleOf(run: Run): string {
  if (run.waiting_for) return `Waiting for ${WAITED_FOR[run.waiting_for]}`;
  if (run.skip_reason) return `Skipped: ${causeOf(run)?.toLowerCase()}`;
  return [causeOf(run), run.error && headline(run.error, 200)].filter(Boolean).join(": ");
}
