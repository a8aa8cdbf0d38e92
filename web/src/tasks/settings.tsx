import type { ReactNode } from "react";
import { SECOND } from "../../../src/base/clock.ts";
import { describeDuration } from "../../../src/schedule/durations.ts";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Fact, Facts } from "../ui/page.tsx";
import { formatTime, Time } from "../ui/time.tsx";
import { valuesOf } from "./form/values.ts";
import { ACTOR_WORDS, defaultChannels, LABELS, MISSED_WORDS, MODE_WORDS } from "./words.ts";

/** These show only where they are set, and as the form has them. */
const SHORT = [
  "fallback_models",
  "retries",
  "expect_success_within_seconds",
  "question_timeout_seconds",
  "debounce_seconds",
  "jitter_seconds",
] as const;
const VERBATIM = ["bind", "setup", "precheck", "verify"] as const;

export function Settings({ task }: { task: Task }): ReactNode {
  const options = useRead("list_task_options", { team: task.team ?? undefined }).data;
  const usualChannels = options && defaultChannels(options);
  const usualTimeout = options && describeDuration(options.limits.default_timeout_seconds * SECOND);
  const budget = options?.limits.default_run_token_budget;
  // Only a declared task can hear outside events, which may have a default of their own.
  const known = budget !== undefined && !(task.declared && task.on);
  const usualBudget = known ? (budget?.toLocaleString("en") ?? "Unlimited") : undefined;
  const shown = valuesOf(task);
  return (
    <Facts>
      <Fact name={LABELS.access_profile}>{task.access_profile}</Fact>
      <Fact name={LABELS.model}>{task.model ?? usual(options?.default_model)}</Fact>
      <Fact name="Notifies">{task.notify.join(", ") || (usualChannels ? usual(usualChannels) : "No channel")}</Fact>
      <Fact name={LABELS.timeout_seconds}>{shown.timeout_seconds || usual(usualTimeout)}</Fact>
      <Fact name={LABELS.token_budget}>{shown.token_budget || usual(usualBudget)}</Fact>
      <Fact name={LABELS.daily_cost_limit_usd}>{shown.daily_cost_limit_usd || "None"}</Fact>
      <Fact name={LABELS.mode}>{MODE_WORDS[task.mode]}</Fact>
      {task.kind !== "event" && <Fact name={LABELS.missed}>{MISSED_WORDS[task.missed]}</Fact>}
      {SHORT.map(
        (name) =>
          shown[name] && (
            <Fact key={name} name={LABELS[name]}>
              {shown[name]}
            </Fact>
          ),
      )}
      {(["starts_at", "ends_at"] as const).map(
        (name) =>
          task[name] && (
            <Fact key={name} name={LABELS[name]}>
              <Time at={task[name]} zone={task.timezone} />
            </Fact>
          ),
      )}
      {task.max_runs && <Fact name="Runs">{`${task.run_count} of ${task.max_runs}`}</Fact>}
      {task.skip_on.length > 0 && <Fact name={LABELS.skip_on}>{task.skip_on.join(", ")}</Fact>}
      {task.actors === "anyone" && <Fact name={LABELS.actors}>{ACTOR_WORDS.anyone}</Fact>}
      <Fact name="Created">{formatTime(task.created_at)}</Fact>
      {task.repo && (
        <Fact name={LABELS.repo} wide>
          {[task.repo, task.ref].filter(Boolean).join(" at ")}
        </Fact>
      )}
      {VERBATIM.map(
        (name) =>
          shown[name] && (
            <Fact key={name} name={LABELS[name]} wide>
              <pre>{shown[name]}</pre>
            </Fact>
          ),
      )}
      <Fact name="Id" wide>
        <code>{task.task_id}</code>
      </Fact>
    </Facts>
  );
}

function usual(value?: string): ReactNode {
  return <span className="muted">{value ? `${value} (default)` : "Default"}</span>;
}
