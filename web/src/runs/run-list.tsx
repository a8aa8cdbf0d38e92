import type { ReactNode } from "react";
import { Link } from "wouter";
import { RUN_STATUSES } from "../../../src/vocabulary.ts";
import { useList } from "../api/queries.ts";
import { Choices, useFilter } from "../ui/filter.tsx";
import { List } from "../ui/list.tsx";
import { Page } from "../ui/page.tsx";
import { Empty } from "../ui/states.tsx";
import { RunRow } from "./run-row.tsx";

export function RunList(): ReactNode {
  const [status, setStatus] = useFilter("status", RUN_STATUSES);
  const runs = useList("list_task_runs", { status });
  const empty = status ? (
    <Empty title={`No ${status} runs`}>
      <Link href="/runs">Show all runs</Link>
    </Empty>
  ) : (
    <Empty title="Nothing has run yet">
      Each time a task fires, its run appears here. <Link href="/tasks/new">Create a task</Link>, or{" "}
      <Link href="/chat">ask in the chat</Link>.
    </Empty>
  );
  return (
    <Page title="Runs">
      <div className="stack">
        <Choices label="Status" options={[undefined, ...RUN_STATUSES]} value={status} onChange={setStatus} />
        <List list={runs} empty={empty}>
          {(run) => <RunRow key={run.run_id} run={run} />}
        </List>
      </div>
    </Page>
  );
}
