/** What needs a person and is no request: problems, reached limits, and tasks and runs in trouble. */
import { Gauge, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { headline } from "../../../src/base/text.ts";
import { client, type OutputOf, type Run, type Task } from "../api/client.ts";
import { causeOf } from "../runs/words.ts";
import { TROUBLE_WORDS } from "../tasks/words.ts";
import { Rows } from "../ui/list.tsx";
import { money } from "../ui/money.ts";
import { Mark } from "../ui/status.tsx";
import { Relative } from "../ui/time.tsx";
import { LastError } from "./last-error.tsx";
import { Need } from "./need.tsx";

export type Overview = OutputOf<"get_overview">;

export function Troubles({ overview }: { overview: Overview }): ReactNode {
  const { as_of, problems, cost_limits, disabled_tasks, unhealthy_tasks, setbacks } = overview;
  return (
    <Rows>
      {problems.items.map(({ key, heading, text, path }) => (
        <Need
          key={key}
          // The server's own problems have no page but this one, and are mended on the admin's.
          href={path === "/" ? "/admin?tab=server" : path}
          mark={<TriangleAlert className="mark bad" aria-hidden />}
          title={heading}
          dismiss={{ problem: key, as_of }}
        >
          {text}
        </Need>
      ))}
      {cost_limits.map(
        (limit) => limit.reached && <Reached key={limit.task_id ?? `${limit.scope} ${limit.title}`} limit={limit} />,
      )}
      {[...disabled_tasks.items, ...unhealthy_tasks.items].map((task) => (
        <Troubled key={task.task_id} task={task} as_of={as_of} />
      ))}
      {setbacks.items.map((run) => (
        <Setback key={run.run_id} run={run} as_of={as_of} />
      ))}
    </Rows>
  );
}

function Reached({ limit }: { limit: Overview["cost_limits"][number] }): ReactNode {
  const { scope, task_id, title, limit_usd } = limit;
  return (
    <Need
      href={task_id ? `/tasks/${task_id}` : "/spend"}
      mark={<Gauge className="mark bad" aria-hidden />}
      title={title ?? (scope === "user" ? "Your account" : "This server")}
    >
      Reached its daily cost limit of {money(limit_usd)}. Runs are skipped until the last 24 hours cost less.
    </Need>
  );
}

function Troubled({ task, as_of }: { task: Task; as_of: string }): ReactNode {
  const { task_id, status, health, disabled_reason } = task;
  const isDisabled = status === "disabled";
  return (
    <Need
      href={`/tasks/${task_id}`}
      mark={<Mark status={isDisabled || health === "ok" ? status : health} />}
      title={task.title}
      remedy={isDisabled ? { label: "Resume", act: () => client.call("resume_task", { task_id }) } : undefined}
      // Only a reply ends that, and the request is on this page too.
      dismiss={health === "blocked" ? undefined : { task_id, as_of }}
    >
      <p>{disabled_reason ?? (health !== "ok" && TROUBLE_WORDS[health])}</p>
      {(isDisabled ? task.consecutive_failures > 0 : health === "failing") && <LastError task={task} />}
    </Need>
  );
}

function Setback({ run, as_of }: { run: Run; as_of: string }): ReactNode {
  const { run_id, task_id, status, error } = run;
  const cause = [status === "skipped" && "Skipped", causeOf(run), error && headline(error, 300)];
  return (
    <Need
      href={`/runs/${run_id}`}
      mark={<Mark status={status} />}
      title={run.task_title}
      remedy={status === "failed" ? { label: "Retry", act: () => client.call("retry_run", { run_id }) } : undefined}
      dismiss={{ task_id, as_of }}
    >
      <Relative at={run.finished_at ?? run.scheduled_for} /> · {cause.filter(Boolean).join(": ")}
    </Need>
  );
}
