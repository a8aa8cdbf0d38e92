import { Ban, Reply } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { WHY_SKIPPED } from "../../../src/engine/runs/skip-text.ts";
import { WAITED_FOR } from "../../../src/engine/runs/waiting-text.ts";
import { isUnfinished } from "../../../src/vocabulary.ts";
import type { OutputOf, Run } from "../api/client.ts";
import { useChange, useRead } from "../api/queries.ts";
import { Folded } from "../conversation/folded.tsx";
import { Markdown } from "../conversation/markdown.tsx";
import { PendingApproval } from "../conversation/pending-approval.tsx";
import { Transcript } from "../conversation/transcript.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge, statusOfRun } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { Details } from "./details.tsx";
import { causeOf } from "./words.ts";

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
            <Badge status={statusOfRun(data)} /> {causeOf(data)}
          </>
        )
      }
      actions={data && <Actions run={data} />}
    >
      <Loaded query={query}>
        {(run) => (
          <>
            {run.waiting_on && (
              <Section title="Waiting for you">
                <PendingApproval key={run.waiting_on} id={run.waiting_on} />
              </Section>
            )}
            <Result run={run} />
            <Details run={run} />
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
  if (run.waiting_for && !run.waiting_on) {
    return (
      <p className="note prose-text">
        It is waiting for {WAITED_FOR[run.waiting_for]}
        {run.resume_at && (
          <>
            , and goes on <Relative at={run.resume_at} />
          </>
        )}
        . {run.waiting_detail}
      </p>
    );
  }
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

function Actions({ run }: { run: Run }): ReactNode {
  return (
    <>
      <Link className="button" href={`/tasks/${run.task_id}`}>
        Open the task
      </Link>
      {isUnfinished(run.status) ? <Cancel run={run} /> : <ReplyLink run={run} />}
    </>
  );
}

function ReplyLink({ run: { conversation_id, started_at } }: { run: Run }): ReactNode {
  if (!conversation_id || !started_at) return null;
  return (
    <Link className="button primary" href={`/chat/${conversation_id}`}>
      <Reply aria-hidden /> Reply
    </Link>
  );
}

function Cancel({ run: { run_id } }: { run: Run }): ReactNode {
  const [asking, setAsking] = useState(false);
  const cancel = useChange("cancel_run");
  return (
    <>
      <button type="button" className="button danger" onClick={() => setAsking(true)}>
        <Ban aria-hidden /> Cancel run
      </button>
      {asking && (
        <Dialog
          title="Cancel this run?"
          action="Cancel the run"
          danger
          change={cancel}
          onSubmit={() => cancel.mutate({ run_id })}
          onClose={() => setAsking(false)}
        >
          <p>It stops where it is, and what it has done is not undone. Its task is left as it is.</p>
        </Dialog>
      )}
    </>
  );
}
