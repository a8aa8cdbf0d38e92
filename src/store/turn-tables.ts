/** Conversations, the turns in them, and what those ask of people. `tables.ts` gives the conventions. */
import type { Generated } from "kysely";
import type { ApprovalStatus, ErrorKind, QuestionStatus, WaitKind } from "../vocabulary.ts";
import type { Flag, JsonText, Owned, Row } from "./columns.ts";

export interface Conversations extends Owned {
  run_id: string | null;
  title: string | null;
  /** The title is a stand-in until the model has written one. */
  wants_title: Flag;
  /** Set on a subagent's: where, and by which call, it was spawned. Its messages name its parent's turn. */
  parent_id: string | null;
  parent_call_id: string | null;
  deleted_at: number | null;
  /** Set once its owner has written in it from a chat app. */
  channel: string | null;
}

export interface Turns extends Owned {
  conversation_id: string;
  /** Null in a chat, even one that follows a run in its conversation. */
  run_id: string | null;
  /** The run's, also in a chat that follows one. */
  task_id: string | null;
  /** Set in a replay, whose jobs have a queue of their own. */
  trial_id: string | null;
  /** This and the next six are its state, which `engine/turns/state.ts` explains. */
  status: "queued" | "working" | "waiting" | "ended";
  waiting_for: WaitKind | null;
  waiting_on: string | null;
  resume_at: number | null;
  job_id: string;
  attempt: number;
  crashes: number;
  /** Why it last waited, in words. */
  waiting_detail: string | null;
  /** When it first had to wait for a provider, unless one has answered since. */
  outage_since: number | null;
  /** Numbers its workers' writes, so that one whose commit went unconfirmed can be sent again safely. */
  saves: number;
  worked_ms: number;
  /** The part of `worked_ms` since the last progress. */
  idle_ms: number;
  system: string;
  profile: string;
  model: string;
  fallback_models: Generated<JsonText>;
  /** The model that gave the latest reply. Null stands for its own. */
  answered_by: string | null;
  token_budget: number | null;
  /** Set in a series, for all the runs of the task together. */
  shared_token_budget: number | null;
  /** Its task's, as it was when the run started. */
  daily_cost_limit_usd: number | null;
  repo: string | null;
  ref: string | null;
  setup: string | null;
  precheck: string | null;
  verify: string | null;
  question_timeout_seconds: number | null;
  verify_failures: Generated<number>;
  /** The content of the checkout that `verify` last passed. */
  verified_tree: string | null;
  /** Its workspace was lost, and the steps that prepared it have yet to be taken again. */
  unprepared: Generated<Flag>;
  /** When it first had to wait for a forge, unless that has answered since. */
  forge_down_since: number | null;
  /** The last of its steps that is done. */
  step: string | null;
  /** The number of the temporary workspace that it has used: 1, until one is lost. */
  workspace: number | null;
  workspaces_lost: number | null;
  /** Its run has a row in `run_states`. */
  changed_state: Generated<Flag>;
  timeout_seconds: number;
  /** How a chat turn ended. A run keeps its own ending. */
  ending: "succeeded" | "failed" | "cancelled" | null;
  error_kind: ErrorKind | null;
  error: string | null;
}

export interface Messages extends Row {
  conversation_id: string;
  turn_id: string;
  body: JsonText;
}

export interface Summaries {
  conversation_id: string;
  /** How many of the first messages it stands for. */
  covers: number;
  text: string;
}

export interface ToolCalls {
  conversation_id: string;
  call_id: string;
  turn_id: string;
  name: string;
  /** `waited` has had its wait for another run, and is to be answered at once. */
  state: "waiting" | "started" | "waited" | "done";
}

/** What a person was asked to allow, and under which definition of which profile. */
interface Asked extends Owned {
  task_id: string | null;
  need: JsonText;
  profile: string;
  profile_digest: string;
}

export interface Approvals extends Asked {
  /** The turn's. The call's is another where a subagent made it. */
  conversation_id: string;
  turn_id: string;
  run_id: string | null;
  call_conversation_id: string;
  call_id: string;
  tool: string;
  arguments: JsonText;
  /** The change that it proposes, if any. */
  diff: JsonText | null;
  status: ApprovalStatus;
  remembered: Flag;
  /** A user's name. */
  decided_by: string | null;
  reason: string | null;
  expires_at: number | null;
  settled_at: number | null;
}

export interface Grants extends Asked {
  /** Set for a chat's grant, in place of the task. */
  conversation_id: string | null;
}

export interface Questions extends Owned {
  conversation_id: string;
  call_id: string;
  turn_id: string;
  run_id: string;
  task_id: string;
  question: string;
  choices: JsonText;
  status: QuestionStatus;
  answer: string | null;
  /** A user's name. */
  answered_by: string | null;
  expires_at: number;
  settled_at: number | null;
}
