/** The first page: what needs me, what ran, what it cost and what runs next. */
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { DAY } from "../../../src/base/clock.ts";
import { useRead } from "../api/queries.ts";
import { RunRow } from "../runs/run-row.tsx";
import { Limits } from "../spend/limits.tsx";
import { TaskRow } from "../tasks/task-row.tsx";
import { Rows } from "../ui/list.tsx";
import { money } from "../ui/money.ts";
import { Page, Section } from "../ui/page.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { FirstSteps } from "./first-steps.tsx";
import { Needs } from "./needs.tsx";
import { RecentGoals } from "./recent-goals.tsx";
import type { Overview } from "./troubles.tsx";
import "./today.css";

export function Today(): ReactNode {
  const query = useRead("get_overview", {});
  return (
    <Page
      title="Today"
      about={new Date().toLocaleDateString(undefined, { weekday: "long", day: "numeric", month: "long" })}
      actions={
        <Link className="button" href="/tasks/new">
          <Plus aria-hidden /> New task
        </Link>
      }
    >
      <Loaded query={query}>
        {(overview) => (
          <>
            <Needs overview={overview} />
            {overview.has_tasks && <RecentGoals />}
            {overview.has_tasks ? (
              <div className="columns">
                <Ran overview={overview} />
                <div className="page">
                  <Next overview={overview} />
                  <Limits limits={overview.cost_limits.slice(0, 4)} />
                </div>
              </div>
            ) : (
              <FirstSteps />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Ran({ overview: { as_of, last_day, latest_runs } }: { overview: Overview }): ReactNode {
  const since = new Date(Date.parse(as_of) - DAY).toISOString();
  return (
    <Section title="Last 24 hours" aside={<Link href="/runs">All runs</Link>}>
      <div className="tally panel">
        {(["succeeded", "failed", "skipped"] as const).map((status) => (
          <Link
            key={status}
            href={`/runs?status=${status}&since=${since}`}
            className={status === "failed" && last_day.failed > 0 ? "bad" : undefined}
          >
            <b>{last_day[status].toLocaleString("en")}</b> {status}
          </Link>
        ))}
        <Link href="/spend">
          <b>{money(last_day)}</b> cost
        </Link>
      </div>
      {latest_runs.length > 0 && (
        <div className="roomy">
          <Rows>
            {latest_runs.map((run) => (
              <RunRow key={run.run_id} run={run} answer={run.answer} />
            ))}
          </Rows>
        </div>
      )}
    </Section>
  );
}

function Next({ overview: { next_tasks, active_tasks } }: { overview: Overview }): ReactNode {
  const active = `${active_tasks.toLocaleString("en")} active ${active_tasks === 1 ? "task" : "tasks"}`;
  return (
    <Section title="Runs next" aside={active_tasks > 0 && <Link href="/tasks?status=active">{active}</Link>}>
      {next_tasks.length > 0 ? (
        <Rows>
          {next_tasks.map((task) => (
            <TaskRow key={task.task_id} task={task} />
          ))}
        </Rows>
      ) : (
        <Empty title="Nothing is scheduled">
          {active_tasks > 0 && "What is active waits for an event, or belongs to a goal. "}
          <Link href="/tasks/new">Create a task</Link>, or <Link href="/chat">ask in the chat</Link>.
        </Empty>
      )}
    </Section>
  );
}
