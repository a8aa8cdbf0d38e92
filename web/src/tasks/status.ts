import type { Task } from "../api/client.ts";
import { type Status, statusOfRun } from "../ui/status.tsx";

/** A one-off is `completed` as soon as it fires, so its run says more. */
export function statusOfTask({ status, run_at, last_run }: Task): Status {
  return status === "completed" && run_at !== null && last_run ? statusOfRun(last_run) : status;
}
