import type { ReactNode } from "react";
import type { Task } from "../api/client.ts";
import { Row } from "../ui/list.tsx";
import { inWords, Mark, statusOfRun } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { statusOfTask } from "./status.ts";
import { TROUBLE_WORDS } from "./words.ts";

export function TaskRow({ task }: { task: Task }): ReactNode {
  const { next_fire_at, last_run, health, team } = task;
  const status = statusOfTask(task);
  const detail =
    task.disabled_reason ?? (health === "ok" || health === "failing" ? task.description : TROUBLE_WORDS[health]);
  return (
    <Row
      href={`/tasks/${task.task_id}`}
      mark={<Mark status={health === "ok" || status === "disabled" ? status : health} />}
      title={task.title}
      detail={team ? `${team} · ${detail}` : detail}
      aside={
        <>
          {next_fire_at ? (
            <Relative at={next_fire_at} />
          ) : (
            <span>{status === "active" && task.kind === "event" ? "Listening" : inWords(status)}</span>
          )}
          {last_run && status === task.status && (
            <span style={{ color: last_run.status === "failed" ? "var(--bad)" : undefined }}>
              Last: {statusOfRun(last_run)}
            </span>
          )}
        </>
      }
    />
  );
}
