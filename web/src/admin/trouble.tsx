import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { HEALTHS } from "../../../src/vocabulary.ts";
import { Confirm, Entry } from "../account/parts.tsx";
import { client } from "../api/client.ts";
import type { ItemOf } from "../api/queries.ts";
import { Rows } from "../ui/list.tsx";
import { Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { inWords, Mark } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";

type Task = ItemOf<"admin_list_tasks">;

const MOST_OF_A_KIND = 50;

async function readTroubled({ signal }: { signal: AbortSignal }): Promise<{ tasks: Task[]; isCut: boolean }> {
  const pages = await Promise.all(
    HEALTHS.filter((health) => health !== "ok").map((health) =>
      client.call("admin_list_tasks", { health, limit: MOST_OF_A_KIND }, { signal }),
    ),
  );
  // One can change its health between the reads.
  const tasks = new Map(pages.flatMap(({ items }) => items.map((task) => [task.task_id, task])));
  return { tasks: [...tasks.values()], isCut: pages.some((page) => page.next_cursor) };
}

export function Trouble(): ReactNode {
  const query = useQuery({ queryKey: ["in trouble"], queryFn: readTroubled });
  return (
    <Section title="Everyone's tasks in trouble">
      <Loaded query={query}>
        {({ tasks, isCut }) =>
          tasks.length === 0 ? (
            <Empty title="No task is in trouble" />
          ) : (
            <>
              <Rows>
                {tasks.map((task) => (
                  <Troubled key={task.task_id} task={task} />
                ))}
              </Rows>
              <p className="small muted">
                Titles, prompts and the words of errors are for a task's owner alone.
                {isCut && ` Only the newest ${MOST_OF_A_KIND} with each trouble are shown.`}
              </p>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function Troubled({ task }: { task: Task }): ReactNode {
  const { task_id, user, status, health, description, last_run } = task;
  const trouble = status === "disabled" || health === "ok" ? status : health;
  return (
    <Entry
      mark={<Mark status={trouble} />}
      title={`${inWords(trouble)}: a task of ${user}`}
      detail={
        <>
          <code>{task_id}</code> · {description}
          {last_run && (
            <p>
              Last run: {last_run.status}
              {last_run.error_kind && ` (${last_run.error_kind})`}, <Relative at={last_run.scheduled_for} />
            </p>
          )}
        </>
      }
      actions={
        <>
          {status === "active" && (
            <Confirm verb="Pause" what={task_id} act={() => client.call("admin_pause_task", { task_id })}>
              It does not fire until {user} resumes it.
            </Confirm>
          )}
          <Confirm verb="Cancel" what={task_id} act={() => client.call("admin_cancel_task", { task_id })}>
            This task of {user} ends for good, and its unfinished runs are cancelled.
          </Confirm>
        </>
      }
    />
  );
}
