/** A save's warnings travel from the form to the task's page in the browser's history, and are shown once. */
import { type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { DEMO_MODEL, DEMO_NOTE } from "../../../src/providers/demo.ts";
import { useRead } from "../api/queries.ts";

export function useShowSaved(): (saved: { task_id: string; warnings: string[] }) => void {
  const [, navigate] = useLocation();
  return ({ task_id, warnings }) => navigate(`/tasks/${task_id}`, { replace: true, state: { warnings } });
}

export function Saved(): ReactNode {
  const [warnings, setWarnings] = useState<string[] | undefined>(history.state?.warnings);
  const onEveryPage = useRead("list_task_options", {}).data?.default_model === DEMO_MODEL && DEMO_NOTE;
  useEffect(() => history.replaceState(null, ""), []);
  if (!warnings) return null;
  const news = warnings.filter((warning) => warning !== onEveryPage);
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
