import { type ReactNode, useState } from "react";
import { isUnfinished } from "../../../../src/vocabulary.ts";
import type { Task } from "../../api/client.ts";
import { useChange, useLookAgain, useRead } from "../../api/queries.ts";
import { EventPicker } from "../../events/event-picker.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Side } from "./side.tsx";

interface AskDryRunProps {
  task: Task;
  onStart(run_id: string): void;
  onClose(): void;
}

export function AskDryRun({ task: { task_id, on }, onStart, onClose }: AskDryRunProps): ReactNode {
  const [event_id, setEvent] = useState("");
  const start = useChange("run_task");
  const input = { task_id, dry_run: true, event_id: event_id || undefined };
  return (
    <Dialog
      title="Make a dry run"
      action="Start the dry run"
      change={start}
      onSubmit={() => start.mutate(input, { onSuccess: ({ run_id }) => onStart(run_id) })}
      onClose={onClose}
    >
      <p>
        It runs with its real model, and its cost counts. It works on copies of its files, and any call that would reach
        further is listed and not made.
      </p>
      {on && <EventPicker type={on} value={event_id} onChange={setEvent} none="No event" />}
    </Dialog>
  );
}

export function DryRun({ run_id }: { run_id: string }): ReactNode {
  const query = useRead("get_task_run_output", { run_id });
  useLookAgain("get_task_run_output", query.data !== undefined && isUnfinished(query.data.status));
  return <Loaded query={query}>{(run) => <Side name="Dry run" run={run} />}</Loaded>;
}
