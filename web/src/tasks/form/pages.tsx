import type { ReactNode } from "react";
import { useSearch } from "wouter/use-browser-location";
import type { Task } from "../../api/client.ts";
import { useRead } from "../../api/queries.ts";
import { Page } from "../../ui/page.tsx";
import { Loaded, Loading } from "../../ui/states.tsx";
import { VIEWER_ZONE } from "../../ui/time.tsx";
import { Declared } from "../task-page.tsx";
import { TaskForm } from "./task-form.tsx";
import { valuesOf } from "./values.ts";

/** The address can hold a trigger, as the tester hands it over, and a team. */
export function NewTask(): ReactNode {
  const search = useSearch();
  const params = new URLSearchParams(search);
  const [on, scope, team] = ["on", "scope", "team"].map((name) => params.get(name));
  const query = useRead("list_task_options", {});
  const timezone = useRead("get_me", {}).data?.timezone ?? VIEWER_ZONE;
  return (
    <Page title="New task" back={{ href: "/tasks", label: "Tasks" }}>
      <Loaded query={query}>
        {(options) => {
          const kind = on ? "event" : options.limits.allow_cron ? "cron" : "once";
          const given = { on, scope, team, when: params.getAll("when") };
          const first = valuesOf({ ...given, kind, timezone, access_profile: options.default_profile });
          return <TaskForm key={search} first={first} draft={`task:new${search}`} options={options} />;
        }}
      </Loaded>
    </Page>
  );
}

export function EditTask({ id }: { id: string }): ReactNode {
  const query = useRead("get_task", { task_id: id });
  return (
    <Page title="Edit task" back={{ href: `/tasks/${id}`, label: "Task" }} about={query.data?.title}>
      {/* The form reads the task only once, so it must not be an old copy. */}
      {query.isFetchedAfterMount ? (
        <Loaded query={query}>{(task) => (task.declared ? <Declared task={task} /> : <Editing task={task} />)}</Loaded>
      ) : (
        <Loading />
      )}
    </Page>
  );
}

function Editing({ task }: { task: Task }): ReactNode {
  const query = useRead("list_task_options", {});
  // The form stays, since the task may have been cancelled elsewhere while it was being typed in.
  return (
    <>
      {task.status === "cancelled" && <p className="note warn">This task is cancelled, so it cannot be changed.</p>}
      <Loaded query={query}>
        {(options) => <TaskForm task={task} first={valuesOf(task)} draft={`task:${task.task_id}`} options={options} />}
      </Loaded>
    </>
  );
}
