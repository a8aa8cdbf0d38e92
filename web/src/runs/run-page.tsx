import type { ReactNode } from "react";
import { WHY_SKIPPED } from "../../../src/engine/runs/skip-text.ts";
import type { OutputOf } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Folded } from "../conversation/folded.tsx";
import { Markdown } from "../conversation/markdown.tsx";
import { Transcript } from "../conversation/transcript.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge, statusOfRun } from "../ui/status.tsx";
import { Actions } from "./actions.tsx";
import { Details } from "./details.tsx";
import { Decisions, Questions, Waiting } from "./waiting.tsx";
import { causeOf } from "./words.ts";
import { WouldDo } from "./would-do.tsx";

export function RunPage({ id }: { id: string }): ReactNode {
  const query = useRead("get_task_run_output", { run_id: id });
  const { data } = query;
  return (
    <Page
      title={data?.task_title ?? "Run"}
      back={{ href: "/runs", label: "Runs" }}
      about={
        data && (
          <>
            <Badge status={statusOfRun(data)} /> {data.dry_run && <span className="badge quiet">Dry run</span>}{" "}
            {causeOf(data)}
          </>
        )
      }
      actions={data && <Actions run={data} />}
    >
      <Loaded query={query}>
        {(run) => (
          <>
            <Waiting run={run} />
            <Result run={run} />
            {run.dry_run && <WouldDo run={run} />}
            <Questions run={run} />
            <Details run={run} />
            <Decisions approvals={run.turn_summary.approvals} />
            {run.conversation_id && run.prompt !== null && (
              <Section title="Transcript">
                <Transcript conversationId={run.conversation_id} />
              </Section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Result({ run }: { run: OutputOf<"get_task_run_output"> }): ReactNode {
  const { status, skip_reason, missed_count, error, final_answer: answer } = run;
  if (!answer && !error && !skip_reason) return null;
  return (
    <Section title="Result">
      {skip_reason && (
        <p className="note">
          {WHY_SKIPPED[skip_reason]}
          {missed_count !== null && missed_count > 1 && ` It stands for ${missed_count} due times.`}
        </p>
      )}
      {error && error !== answer && <p className={`note prose-text ${status === "failed" ? "bad" : ""}`}>{error}</p>}
      {answer && (
        <div className="panel padded stack">
          <Folded text={answer} lines={80}>
            {(shown) => <Markdown text={shown} />}
          </Folded>
        </div>
      )}
    </Section>
  );
}
