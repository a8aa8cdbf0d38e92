import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Prose } from "../conversation/folded.tsx";
import { isTaskId } from "../events/task-picker.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Time } from "../ui/time.tsx";
import { Actions } from "./actions.tsx";
import { Changes } from "./changes.tsx";
import { History } from "./history.tsx";
import { Keeping } from "./keeping.tsx";
import { Saved } from "./saved.tsx";
import { GoalOf, isSeries } from "./series.tsx";
import { Settings } from "./settings.tsx";
import { statusOfTask } from "./status.ts";
import { NextFires } from "./timing.tsx";
import { Trouble } from "./trouble.tsx";
import { Trials } from "./trying/trials.tsx";
import { KIND_WORDS } from "./words.ts";

export function TaskPage({ id }: { id: string }): ReactNode {
  const query = useRead("get_task", { task_id: id });
  const { data } = query;
  return (
    <Page
      title={data?.title ?? "Task"}
      back={{ href: "/tasks", label: "Tasks" }}
      about={
        data && (
          <>
            <Badge status={statusOfTask(data)} />
            {data.health !== "ok" && data.status === "active" && <Badge status={data.health} />}
            {[!isSeries(data) && KIND_WORDS[data.kind], data.team && `Team ${data.team}`].filter(Boolean).join(" · ")}
          </>
        )
      }
    >
      <Loaded query={query}>
        {(task) => (
          <>
            <div className="stack">
              <Actions task={task} />
              <Saved task={task} />
              {isSeries(task) && <GoalOf task={task} />}
              <Trouble task={task} />
              {task.declared && <Declared task={task} />}
            </div>
            <div className="columns">
              <div className="task-column">
                <Timing task={task} />
                <Section title="Prompt">
                  <div className="panel padded stack">
                    <Prose text={task.prompt} />
                  </div>
                </Section>
              </div>
              <Section title="Settings">
                <Settings task={task} />
                {!isSeries(task) && <Keeping task={task} />}
              </Section>
            </div>
            <History task_id={task.task_id} />
            {!isSeries(task) && <Trials task={task} />}
            <Changes task={task} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function Declared({ task }: { task: Task }): ReactNode {
  return (
    <p className="note">
      This task is declared in the config, as <code>{task.name}</code> in a task file or under{" "}
      <code>tasks.declared</code>. It is changed or removed only there.
    </p>
  );
}

function Timing({ task }: { task: Task }): ReactNode {
  const { next_fires, timezone, status, on } = task;
  const scope = task.scope ?? "";
  const heard = useRead("get_task", { task_id: scope }, { enabled: isTaskId(scope) }).data;
  const description = heard ? task.description.replace(scope, () => heard.title) : task.description;
  return (
    <Section
      title="Timing"
      aside={
        on && (
          <>
            <Link href={`/events?type=${encodeURIComponent(on)}`}>Its events</Link> ·{" "}
            <Link href={`/events/test?task=${task.task_id}`}>Test its trigger</Link>
          </>
        )
      }
    >
      <div className="panel padded stack task-timing">
        <NextFires description={description} next={next_fires} timezone={timezone} />
        {status === "active" && task.snoozed_until && (
          <p className="muted">
            Snoozed until <Time at={task.snoozed_until} zone={timezone} />
          </p>
        )}
        {status !== "active" && (
          <p className="muted">
            {status === "paused" || status === "disabled" ? "It will not fire until resumed." : "It has no more fires."}
          </p>
        )}
      </div>
    </Section>
  );
}
