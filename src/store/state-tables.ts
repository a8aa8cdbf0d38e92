/** What a task's commands keep in `ROUSE_STATE`. `tables.ts` gives the conventions. */
import type { JsonText } from "./columns.ts";

export interface TaskStates {
  task_id: string;
  files: JsonText;
}

/** What a run has changed, and may yet save. */
export interface RunStates {
  run_id: string;
  changes: JsonText;
  /** The changes as they stood when its precheck had run. A retry does not run that again, and starts with these. */
  for_retry: JsonText;
}
