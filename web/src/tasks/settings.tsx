import type { ReactNode } from "react";
import { SECOND } from "../../../src/base/clock.ts";
import { formatCount, formatDuration } from "../../../src/base/text.ts";
import { formatCost } from "../../../src/engine/usage/token-text.ts";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { Fact, Facts } from "../ui/page.tsx";
import { formatTime } from "../ui/time.tsx";
import { bindText } from "./form/values.ts";
import { defaultChannels, MISSED_WORDS, MODE_WORDS } from "./words.ts";

export function Settings({ task }: { task: Task }): ReactNode {
  const {
    timeout_seconds,
    token_budget,
    daily_cost_limit_usd,
    precheck,
    expect_success_within_seconds: expected,
  } = task;
  const options = useRead("list_task_options", {}).data;
  const usualChannels = options && defaultChannels(options);
  const usualTimeout = options && formatDuration(options.limits.default_timeout_seconds * SECOND);
  const budget = options?.limits.default_run_token_budget;
  // Only a declared task can hear outside events, which may have a default of their own.
  const known = budget !== undefined && !(task.declared && task.on);
  const usualBudget = known ? (budget === null ? "Unlimited" : formatCount(budget)) : undefined;
  const bound = bindText(task.bind);
  return (
    <Facts>
      <Fact name="Access profile">{task.access_profile}</Fact>
      <Fact name="Model">{task.model ?? usual(options?.default_model)}</Fact>
      <Fact name="Notifies">{task.notify.join(", ") || (usualChannels ? usual(usualChannels) : "No channel")}</Fact>
      <Fact name="Timeout">{timeout_seconds ? formatDuration(timeout_seconds * SECOND) : usual(usualTimeout)}</Fact>
      <Fact name="Token budget">{token_budget ? formatCount(token_budget) : usual(usualBudget)}</Fact>
      <Fact name="Daily cost limit">{daily_cost_limit_usd ? formatCost(daily_cost_limit_usd) : "None"}</Fact>
      {expected && <Fact name="Expects a success within">{formatDuration(expected * SECOND)}</Fact>}
      <Fact name="If a run is unfinished">{MODE_WORDS[task.mode]}</Fact>
      {task.kind !== "event" && <Fact name="If a time is missed">{MISSED_WORDS[task.missed]}</Fact>}
      <Fact name="Created">{formatTime(task.created_at)}</Fact>
      {bound && (
        <Fact name="Bound names" wide>
          <pre>{bound}</pre>
        </Fact>
      )}
      {task.repo && (
        <Fact name="Repository" wide>
          {[task.repo, task.ref].filter(Boolean).join(" at ")}
        </Fact>
      )}
      {Object.entries({ Setup: task.setup, Precheck: precheck, Verify: task.verify }).map(
        ([name, command]) =>
          command && (
            <Fact key={name} name={name} wide>
              <pre>{command}</pre>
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
