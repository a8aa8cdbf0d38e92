/** Where else a task can be kept: in a file, or with a team. */
import { type ReactNode, useState } from "react";
import { useTeamNames } from "../account/teams.ts";
import type { Task } from "../api/client.ts";
import { useAction, useChange } from "../api/queries.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Select, useTyped } from "../ui/form.tsx";
import { Problem } from "../ui/states.tsx";

export function Keeping({ task }: { task: Task }): ReactNode {
  const teams = useTeamNames().filter((name) => name !== task.team);
  const [asking, setAsking] = useState(false);
  const download = useAction(exportTask);
  const transfer = useChange("transfer_task");
  return (
    <div className="stack">
      <div className="inline">
        <button type="button" className="button" onClick={() => download.mutate(task)}>
          Export as a file
        </button>
        {teams.length > 0 && !task.declared && task.status !== "cancelled" && (
          <button type="button" className="button" onClick={() => setAsking(true)}>
            Give to a team
          </button>
        )}
      </div>
      <Problem error={download.error} />
      {transfer.data && (
        <p className="note" role="status">
          {[`It now belongs to ${transfer.data.team}.`, ...transfer.data.warnings].join(" ")}
        </p>
      )}
      {asking && <Transfer task={task} teams={teams} transfer={transfer} onClose={() => setAsking(false)} />}
    </div>
  );
}

async function exportTask(task: Task): Promise<void> {
  const { writeTaskFile } = await import("../../../src/engine/tasks/export.ts").catch(() => {
    throw new Error("Rouse cannot be reached. Reload the page when it is back.");
  });
  // A file's name becomes the name of the declared task.
  const words = task.title
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .match(/[a-z0-9]+/g) ?? ["task"];
  const link = document.createElement("a");
  link.download = `${task.name ?? words.slice(0, 6).join("-")}.md`;
  link.href = URL.createObjectURL(new Blob([writeTaskFile(task)], { type: "text/markdown" }));
  link.click();
  URL.revokeObjectURL(link.href);
}

interface TransferProps {
  task: Task;
  teams: string[];
  transfer: ReturnType<typeof useChange<"transfer_task">>;
  onClose(): void;
}

function Transfer({ task: { task_id }, teams, transfer, onClose }: TransferProps): ReactNode {
  const form = useTyped({ team: teams[0] ?? "" }, transfer);
  return (
    <Dialog
      title="Give this task to a team"
      action="Transfer"
      change={transfer}
      onSubmit={() => transfer.mutate({ task_id, ...form.values }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Each member will see it and its history, and can change it. Its remembered approvals end. It cannot become one
        person's again.
      </p>
      <Select
        form={{ ...form, error: null }}
        name="team"
        label="Team"
        words={Object.fromEntries(teams.map((name) => [name, name]))}
      />
    </Dialog>
  );
}
