/** The tables of dry runs and trials. */
import type { Generated } from "kysely";
import type { TrialStatus } from "../vocabulary.ts";
import type { JsonText, Owned } from "./columns.ts";

/** A call that a dry run recorded, and did not make. The ids give the order. */
interface WouldDo {
  id: string;
  run_id: string;
  conversation_id: string;
  /** For one of the task's own commands, its field's name. */
  call_id: string;
  tool: string;
  arguments: JsonText;
  diff: JsonText | null;
}

/** Its task's lock covers it. Its replays are the runs that name it. */
interface Trials extends Owned {
  task_id: string;
  status: TrialStatus;
  /** The change. Null leaves the task's own. */
  prompt: string | null;
  model: string | null;
  token_budget: number | null;
  /** By its replays that have ended, even those deleted since. */
  tokens_spent: Generated<number>;
  estimate: JsonText;
  finished_at: number | null;
}

export interface TrialTables {
  would_do: WouldDo;
  trials: Trials;
}
