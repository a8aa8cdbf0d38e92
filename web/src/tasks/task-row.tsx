import type { ReactNode } from "react";
import type { Task } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { inWords, Mark, statusOfRun } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { TROUBLE_WORDS } from "./words.ts";

export function TaskRow({ task }: { task: Task }): ReactNode {
  const { next_fire_at, last_run, status, health } = task;
  return (
    <Row
      href={`/tasks/${task.task_id}`}
      mark={<Mark status={health === "ok" || status === "disabled" ? status : health} />}
      title={task.title}
      detail={
        task.disabled_reason ?? (health === "ok" || health === "failing" ? task.description : TROUBLE_WORDS[health])
      }
      aside={
        <>
          {next_fire_at ? (
            <Relative at={next_fire_at} />
          ) : (
            <span>{status === "active" && task.kind === "event" ? "Listening" : inWords(status)}</span>
          )}
          {last_run && (
            <span style={{ color: last_run.status === "failed" ? "var(--bad)" : undefined }}>
              Last: {statusOfRun(last_run)}
            </span>
          )}
        </>
      }
    />
  );
}
