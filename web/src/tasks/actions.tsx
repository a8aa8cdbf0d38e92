/** What can be done to a task. */
import { AlarmClock, AlarmClockOff, Ban, FlaskConical, Pause, Pencil, Play, RotateCcw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import type { Run, Task } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Field } from "../ui/field.tsx";
import { fieldOf } from "../ui/form.tsx";
import { Problem } from "../ui/states.tsx";
import { isSeries } from "./series.tsx";
import { Preview, usePreview } from "./timing.tsx";
import { AskDryRun, DryRun } from "./trying/dry-run.tsx";
import { SKIP_WORDS } from "./words.ts";

export function Actions({ task }: { task: Task }): ReactNode {
  const { task_id, status, declared } = task;
  const stopped = status === "paused" || status === "disabled";
  const run = useChange("run_task");
  const toggle = useChange(stopped ? "resume_task" : "pause_task");
  const unsnooze = useChange("unsnooze_task");
  const [asking, setAsking] = useState<"dry run" | "snooze" | "cancel" | "delete">();
  const [dryRun, setDryRun] = useState<string>();
  const close = (): void => setAsking(undefined);
  const firesItself = !isSeries(task);
  const ended = status === "cancelled" || status === "completed";
  if (ended && !firesItself) return null;
  const remove = (
    <>
      <button type="button" className="button danger" onClick={() => setAsking("delete")}>
        <Trash2 aria-hidden /> Delete
      </button>
      {asking === "delete" && <Delete task={task} onClose={close} />}
    </>
  );
  if (status === "cancelled") return <div>{remove}</div>;
  const showDryRun = (run_id: string): void => {
    setDryRun(run_id);
    close();
  };
  return (
    <div className="stack">
      <div className="inline">
        {firesItself && (
          <button type="button" className="button primary" onClick={() => run.mutate({ task_id })}>
            <Play aria-hidden /> Run now
          </button>
        )}
        {status !== "completed" && (
          <button type="button" className="button" onClick={() => toggle.mutate({ task_id })}>
            {stopped ? <RotateCcw aria-hidden /> : <Pause aria-hidden />} {stopped ? "Resume" : "Pause"}
          </button>
        )}
        {status === "active" && firesItself && (
          <button type="button" className="button" onClick={() => setAsking("snooze")}>
            <AlarmClock aria-hidden /> Snooze
          </button>
        )}
        {task.snoozed_until && (
          <button type="button" className="button" onClick={() => unsnooze.mutate({ task_id })}>
            <AlarmClockOff aria-hidden /> Undo the snooze
          </button>
        )}
        {firesItself && (
          <button type="button" className="button" onClick={() => setAsking("dry run")}>
            <FlaskConical aria-hidden /> Dry run
          </button>
        )}
        {!declared && (
          <>
            {firesItself && (
              <Link className="button" href={`/tasks/${task_id}/edit`}>
                <Pencil aria-hidden /> Edit
              </Link>
            )}
            <button type="button" className="button danger" onClick={() => setAsking("cancel")}>
              <Ban aria-hidden /> Cancel task
            </button>
            {ended && remove}
          </>
        )}
      </div>
      <Problem error={toggle.error ?? run.error ?? unsnooze.error} />
      {dryRun && <DryRun run_id={dryRun} />}
      {asking === "dry run" && <AskDryRun task={task} onStart={showDryRun} onClose={close} />}
      {run.data && <Fired run={run.data} />}
      {asking === "snooze" && <Snooze task={task} onClose={close} />}
      {asking === "cancel" && <Cancel task={task} onClose={close} />}
    </div>
  );
}

function Fired({ run }: { run: Run }): ReactNode {
  return (
    <p className={run.skip_reason ? "note warn" : "note"} role="status">
      {run.skip_reason
        ? `The run was skipped. ${SKIP_WORDS[run.skip_reason]}`
        : "Fired by hand; the schedule is unchanged."}{" "}
      <Link href={`/runs/${run.run_id}`}>Open the run</Link>
    </p>
  );
}

interface QuestionProps {
  task: Task;
  onClose(): void;
}

function Snooze({ task: { task_id, kind, timezone }, onClose }: QuestionProps): ReactNode {
  const [until, setUntil] = useState("");
  const snooze = useChange("snooze_task");
  const { fires, error } = usePreview(until.trim() ? { run_at: until, timezone } : undefined);
  const refusal = fieldOf(snooze.error) === "until" ? snooze.error?.message : undefined;
  const type = (text: string): void => {
    setUntil(text);
    if (snooze.error) snooze.reset();
  };
  return (
    <Dialog
      title="Snooze this task"
      action="Snooze"
      change={{ isPending: snooze.isPending, error: refusal ? null : snooze.error }}
      onSubmit={() => snooze.mutate({ task_id, until }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p className="muted">
        {kind === "event"
          ? "Events that match are held, and fire at this time."
          : "This time becomes its next fire, and any before it are left out."}
      </p>
      <Field
        label="Until"
        name="until"
        hint={`Such as “in 3 days” or “monday 9am”, read in ${timezone}.`}
        error={refusal}
      >
        {(props) => <input {...props} required value={until} onChange={({ target }) => type(target.value)} />}
      </Field>
      {!refusal && <Preview fires={fires && { ...fires, description: "Snoozed until" }} error={error} />}
    </Dialog>
  );
}

function Cancel({ task: { task_id }, onClose }: QuestionProps): ReactNode {
  const cancel = useChange("cancel_task");
  return (
    <Dialog
      title="Cancel this task?"
      action="Cancel for good"
      danger
      change={cancel}
      onSubmit={() => cancel.mutate({ task_id }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        It will never fire again, and its unfinished runs are cancelled. Its history stays. To stop it only for a while,
        pause it.
      </p>
    </Dialog>
  );
}

function Delete({ task: { task_id }, onClose }: QuestionProps): ReactNode {
  const remove = useChange("delete_task");
  const [, navigate] = useLocation();
  return (
    <Dialog
      title="Delete this task?"
      action="Delete for good"
      danger
      change={remove}
      onSubmit={() => remove.mutate({ task_id }, { onSuccess: () => navigate("/tasks", { replace: true }) })}
      onClose={onClose}
    >
      <p>Its runs and their transcripts go with it. What it spent stays in the totals.</p>
    </Dialog>
  );
}
