/** A task's health, and why it is not ok. */
import type { ReactNode } from "react";
import { Link } from "wouter";
import { SECOND } from "../../../src/base/clock.ts";
import { headline } from "../../../src/base/text.ts";
import { describeDuration } from "../../../src/schedule/durations.ts";
import type { Run, Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";
import { TROUBLE_WORDS } from "./words.ts";

export function Trouble({ task }: { task: Task }): ReactNode {
  const { task_id, health, disabled_reason, consecutive_failures: failures } = task;
  const status = health === "blocked" ? "running" : health === "undelivered" ? undefined : "failed";
  const runs = useRead("list_task_runs", { task_id, status }, { enabled: health !== "ok" }).data?.items ?? [];
  if (health === "ok") return null;
  const run = runs.find((one) => !one.dry_run && causeIn(one, task));
  const expected = health === "overdue" && task.expect_success_within_seconds;
  return (
    <div className={`note ${disabled_reason ? "bad" : "warn"}`} role="status" aria-label="Health">
      <p className="prose-text">
        {disabled_reason
          ? `Disabled: ${disabled_reason}`
          : health === "failing" && failures > 1
            ? `${failures} runs in a row have failed.`
            : TROUBLE_WORDS[health]}
        {expected && ` One is expected within ${describeDuration(expected * SECOND)}.`}
      </p>
      {run && (
        <p>
          {headline(causeIn(run, task) ?? "", 500)} <Link href={`/runs/${run.run_id}`}>Open that run</Link>
        </p>
      )}
    </div>
  );
}

function causeIn({ waiting_for, deliveries, error }: Run, { health, consecutive_failures }: Task): string | undefined {
  if (health === "blocked") {
    return waiting_for === "approval" || waiting_for === "answer" ? `It waits for your ${waiting_for}.` : undefined;
  }
  if (health === "undelivered")
    return deliveries.flatMap((one) => (one.error ? `${one.channel}: ${one.error}` : []))[0];
  // A failure from before the last success is not why it is overdue.
  return error && (health === "failing" || consecutive_failures > 0) ? `The last error: ${error}` : undefined;
}
