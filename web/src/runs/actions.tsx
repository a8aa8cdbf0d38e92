/** What can be done with a run. */
import { Ban, Reply, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { isUnfinished } from "../../../src/vocabulary.ts";
import type { Run } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";

export function Actions({ run }: { run: Run }): ReactNode {
  const { run_id, conversation_id, status } = run;
  const [, navigate] = useLocation();
  const [asking, setAsking] = useState<"cancel" | "retry" | "delete">();
  const [cancel, retry, remove] = [useChange("cancel_run"), useChange("retry_run"), useChange("delete_run")];
  const onClose = (): void => setAsking(undefined);
  const over = !isUnfinished(status);
  return (
    <>
      <Link className="button" href={`/tasks/${run.task_id}`}>
        Open the task
      </Link>
      {status === "failed" && (
        <button type="button" className="button" onClick={() => setAsking("retry")}>
          <RotateCcw aria-hidden /> Retry…
        </button>
      )}
      {over ? (
        <button key="delete" type="button" className="button danger" onClick={() => setAsking("delete")}>
          <Trash2 aria-hidden /> Delete…
        </button>
      ) : (
        <button key="cancel" type="button" className="button danger" onClick={() => setAsking("cancel")}>
          <Ban aria-hidden /> Cancel run
        </button>
      )}
      {over && conversation_id && run.started_at && (
        <Link className="button primary" href={`/chat/${conversation_id}`}>
          <Reply aria-hidden /> Reply
        </Link>
      )}
      {asking === "cancel" && !over && (
        <Dialog
          title="Cancel this run?"
          action="Cancel the run"
          danger
          change={cancel}
          onSubmit={() => cancel.mutate({ run_id })}
          onClose={onClose}
        >
          <p>It stops where it is, and what it has done is not undone. Its task is left as it is.</p>
        </Dialog>
      )}
      {asking === "retry" && (
        <Dialog
          title="Retry this run?"
          action="Retry now"
          change={retry}
          onSubmit={() => retry.mutate({ run_id }, { onSuccess: (next) => navigate(`/runs/${next.run_id}`) })}
          onClose={onClose}
        >
          <p>A new run starts from the beginning, with the same input. It may repeat what this one has done.</p>
        </Dialog>
      )}
      {asking === "delete" && (
        <Dialog
          title="Delete this run?"
          action="Delete the run"
          danger
          change={remove}
          onSubmit={() => remove.mutate({ run_id }, { onSuccess: () => navigate("/runs", { replace: true }) })}
          onClose={onClose}
        >
          <p>Its transcript and files are gone for good. What it spent stays in the totals.</p>
        </Dialog>
      )}
    </>
  );
}
