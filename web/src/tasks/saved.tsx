/** A save's warnings travel from the form to the task's page in the browser's history, and are shown once. */
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { DEMO_MODEL, DEMO_NOTE } from "../../../src/providers/demo.ts";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";

export function useShowSaved(): (saved: { task_id: string; warnings: string[] }) => void {
  const [, navigate] = useLocation();
  return ({ task_id, warnings }) => navigate(`/tasks/${task_id}`, { replace: true, state: { warnings } });
}

export function Saved({ task }: { task: Task }): ReactNode {
  const [warnings, setWarnings] = useState<string[] | undefined>(history.state?.warnings);
  const onEveryPage = useRead("list_task_options", {}).data?.default_model === DEMO_MODEL && DEMO_NOTE;
  useEffect(() => history.replaceState(null, ""), []);
  if (!warnings) return null;
  const news = warnings.filter((warning) => warning !== onEveryPage && stillHolds(warning, task));
  return (
    <div className={`saved note ${news.length > 0 ? "warn" : "good"}`} role="status" aria-label="Saved">
      <div>
        <strong>Saved.</strong>
        {news.map((warning) => (
          <p key={warning}>{warning}</p>
        ))}
      </div>
      <button type="button" className="button" onClick={() => setWarnings(undefined)}>
        Dismiss
      </button>
    </div>
  );
}

/** A warning that the task is stopped ends when it is resumed. */
function stillHolds(warning: string, { status }: Task): boolean {
  return (/^The task is (paused|disabled)/.exec(warning)?.[1] ?? status) === status;
}
