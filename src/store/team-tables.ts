/** Who is in a team, and who changed a task. `tables.ts` gives the conventions. */
import type { ChangeAction, ChangeActor } from "../vocabulary.ts";
import type { JsonText, Owned } from "./columns.ts";

interface Members {
  team_id: string;
  user_id: string;
}

interface TaskChanges extends Owned {
  task_id: string;
  action: ChangeAction;
  actor: ChangeActor;
  /** The person's name, or that of the agent's owner. */
  actor_name: string | null;
  /** The agent's run. */
  run_id: string | null;
  changed: JsonText;
}

export interface TeamTables {
  members: Members;
  task_changes: TaskChanges;
}
