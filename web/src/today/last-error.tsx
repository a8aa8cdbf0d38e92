import type { ReactNode } from "react";
import { headline } from "../../../src/base/text.ts";
import type { Task } from "../api/client.ts";
import { useRead } from "../api/queries.ts";

/** Why a task fails. Its last run may be a skipped one, which does not say. */
export function LastError({ task: { task_id } }: { task: Task }): ReactNode {
  const failed = useRead("list_task_runs", { task_id, status: "failed", limit: 10 }).data?.items;
  const error = failed?.find(({ dry_run }) => !dry_run)?.error;
  return error && <p>Last error: {headline(error, 300)}</p>;
}
