import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Prose } from "../conversation/folded.tsx";
import { Page, Section } from "../ui/page.tsx";
import { Loaded } from "../ui/states.tsx";
import { Badge } from "../ui/status.tsx";
import { Actions } from "./actions.tsx";
import { History } from "./history.tsx";
import { Saved } from "./saved.tsx";
import { GoalOf, isSeries } from "./series.tsx";
import { Settings } from "./settings.tsx";
import { NextFires } from "./timing.tsx";
import { KIND_WORDS, TROUBLE_WORDS } from "./words.ts";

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
            <Badge status={data.status} /> {!isSeries(data) && KIND_WORDS[data.kind]}
          </>
        )
      }
    >
      <Loaded query={query}>
        {(task) => (
          <>
            <div className="stack">
              <Actions task={task} />
              <Saved />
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
              </Section>
            </div>
            <History task_id={task.task_id} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

export function Declared({ task }: { task: Task }): ReactNode {
  return (
    <p className="note">
      This task is declared in the config, as <code>{task.name}</code> under <code>tasks.declared</code>, and is changed
      or removed only there.
    </p>
  );
}

function Trouble({ task: { health, disabled_reason, consecutive_failures } }: { task: Task }): ReactNode {
  if (disabled_reason) return <p className="note bad prose-text">Disabled: {disabled_reason}</p>;
  if (health === "ok") return null;
  if (health !== "failing" || consecutive_failures < 2) return <p className="note warn">{TROUBLE_WORDS[health]}</p>;
  return <p className="note warn">{consecutive_failures} runs in a row have failed.</p>;
}

function Timing({ task }: { task: Task }): ReactNode {
  const { description, next_fires, timezone, status, on } = task;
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
        {status !== "active" && (
          <p className="muted">
            {status === "paused" || status === "disabled" ? "It will not fire until resumed." : "It has no more fires."}
          </p>
        )}
      </div>
    </Section>
  );
}
