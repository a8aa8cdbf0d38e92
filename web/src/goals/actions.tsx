/** What can be done to a goal that has not ended. */
import { Ban, Pause, RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Goal } from "../api/client.ts";
import { useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/states.tsx";

export function Actions({ goal: { goal_id, status } }: { goal: Goal }): ReactNode {
  const paused = status === "paused";
  const toggle = useChange(paused ? "resume_goal" : "pause_goal");
  const cancel = useChange("cancel_goal");
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <div className="stack">
      <div className="inline">
        <button type="button" className="button" onClick={() => toggle.mutate({ goal_id })}>
          {paused ? <RotateCcw aria-hidden /> : <Pause aria-hidden />} {paused ? "Resume" : "Pause"}
        </button>
        <button type="button" className="button danger" onClick={() => setAsking(true)}>
          <Ban aria-hidden /> Cancel goal
        </button>
      </div>
      <Problem error={toggle.error} />
      {paused && <p className="note">Runs at work finish, and no more start. A deadline still holds.</p>}
      {asking && (
        <Dialog
          title="Cancel this goal?"
          action="Cancel for good"
          danger
          change={cancel}
          onSubmit={() => cancel.mutate({ goal_id }, { onSuccess: close })}
          onClose={close}
        >
          <p>Its unfinished runs are cancelled. Its findings stay. To stop it only for a while, pause it.</p>
        </Dialog>
      )}
    </div>
  );
}
