/** The stored shapes of the ledger, and of what is decided about its events. */
import type { Generated } from "kysely";
import type { Flag, JsonText, Row } from "./columns.ts";

export interface Events extends Row {
  type: string;
  source: string;
  dedupe_key: string;
  scope: string;
  subject: string;
  /** Whose work it is about. It is never shown. */
  owner_id: string | null;
  payload: JsonText;
  /** The run that caused it. */
  caused_by: string | null;
  chain: JsonText;
  /** Other names that the scope goes by. */
  aliases: Generated<JsonText>;
  ignored_actor: Generated<Flag>;
  /** Its source had `users` when it arrived. */
  restricted: 0 | 1;
  /** Not all of its decisions are known to have committed. */
  pending: Generated<Flag>;
}

/** A task that listened when the event was recorded. The row goes in the commit that adds the decision. */
export interface Undecided {
  task_id: string;
  event_seq: number;
  /** It has passed every stage but `actor`, for which the forge must be asked. */
  matched: Generated<Flag>;
}

export interface Decisions {
  seq: Generated<number>;
  event_id: string;
  task_id: string;
  owner_id: string;
  /** It matched, so it has a run, if only a skipped one, or is held for one. */
  fired: Flag;
  stage: string | null;
  reason: string;
  run_id: string | null;
  /** Set while a debounce or a snooze holds the match. */
  held_subject: string | null;
}

/** When a task's held matches of one subject fire. */
export interface Holds {
  task_id: string;
  subject: string;
  opened_at: number;
  due_at: number;
}
