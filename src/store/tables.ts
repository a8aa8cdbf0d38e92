/**
 * The stored shapes, one schema for both databases. Times are epoch milliseconds, money is billionths of a dollar,
 * flags are 0 or 1, and `seq` gives the order of insertion.
 */

import type { Generated, Selectable } from "kysely";
import type {
  CardPhase,
  ErrorKind,
  FiredBy,
  Outcome,
  RunStatus,
  SkipReason,
  TaskKind,
  TaskStatus,
} from "../vocabulary.ts";
import type { CalendarTables } from "./calendar-tables.ts";
import type { ChatAppTables } from "./chat-app-tables.ts";
import type { Flag, JsonText, Owned, Row } from "./columns.ts";
import type { Decisions, Events, Holds, Undecided } from "./event-tables.ts";
import type { Deliveries, Faults, KnownChannels, Problems } from "./notice-tables.ts";
import type { ReloadTables } from "./reload-tables.ts";
import type { Branches, Posts, Proposals } from "./repo-tables.ts";
import type { SpendTables } from "./spend-tables.ts";
import type { RunStates, TaskStates } from "./state-tables.ts";
import type { TeamTables } from "./team-tables.ts";
import type { TrialTables } from "./trial-tables.ts";
import type {
  Approvals,
  Conversations,
  Grants,
  Messages,
  Questions,
  Summaries,
  ToolCalls,
  Turns,
} from "./turn-tables.ts";
import type { IdempotencyKeys, Identities, Sessions, Tokens, Users } from "./user-tables.ts";

/** `engine/tasks/task.ts` adds a column for each field of a task. */
export interface Tasks extends Owned {
  /** For searching. SQLite knows the letter case of ASCII alone, and PostgreSQL goes by its locale. */
  folded_title: string;
  status: TaskStatus;
  /** As the API shows it. A series is `once` here. */
  kind: TaskKind;
  /** What `@every` counts from. */
  anchor_at: number;
  /** Raised by each change of timing, so that a time can fire once under each. */
  revision: number;
  /** Kept while paused, so that a snooze outlasts a pause. An event task has one for a snooze, held matches or its end. */
  next_fire_at: number | null;
  consecutive_failures: number;
  disabled_reason: string | null;
  origin_conversation_id: string | null;
  /** Set if it was asked for in a chat app. With no `notify`, its notices go to the direct messages there. */
  origin_channel: string | null;
  /** The ids of the tasks whose runs led to this task's creation. */
  chain: JsonText;
  /** The same for the next fire alone, where a run resumed or retimed the task. */
  next_chain: JsonText | null;
  snoozed_until: number | null;
  /** While it is snoozed, the `anchor_at` and `run_at` that undoing it brings back. */
  before_snooze: JsonText | null;
  /** Its runs that count toward `max_runs`. */
  run_count: Generated<number>;
  /** Set on a task from the config, with its `run_at` as written there. */
  declared_name: string | null;
  declared_run_at: string | null;
  /** Null follows the config. */
  auto_disable_after: number | null;
  /** Set on a series, whose runs a plugin starts: the job that tells it of a change, and the budget of all the runs. */
  series_job: JsonText | null;
  shared_token_budget: number | null;
  /** What `expect_success_within_seconds` counts from. It lies ahead while no success is expected yet. */
  silent_since: Generated<number>;
  overdue_at: number | null;
  /** Set by a failed run, until one succeeds. */
  failed_at: number | null;
  /** Its troubles up to this time are off the first page. */
  dismissed_at: number | null;
  blocked_told_at: number | null;
  /** When it was last cancelled or completed. */
  ended_at: number | null;
}

interface Runs extends Owned {
  task_id: string;
  conversation_id: string | null;
  status: RunStatus;
  /** Queued behind an earlier run of its task, and so without a job. */
  blocked: Flag;
  fired_by: FiredBy;
  /** Null unless fired by the schedule. */
  revision: number | null;
  scheduled_for: number;
  missed_count: number | null;
  /** The ids of the tasks that led to this run, ending in its own. */
  chain: JsonText;
  model: string;
  token_budget: number | null;
  started_at: number | null;
  finished_at: number | null;
  /** A run of a series has its own. */
  prompt: string | null;
  /** What the agent said that it came to. */
  outcome: Outcome | null;
  final_answer: string | null;
  error_kind: ErrorKind | null;
  error: string | null;
  skip_reason: SkipReason | null;
  /** Its task's prompt or profile has changed since it started, so it neither uses nor adds to the task's grants. */
  outdated: Generated<Flag>;
  /** It changes nothing outside itself, and does not count as one of its task's runs. */
  dry_run: Generated<Flag>;
  /** Set on a replay, with the run that it repeats. */
  trial_id: string | null;
  replay_of: string | null;
  /** Runs overlap only with those of the same subject. Null without an event. */
  subject: string | null;
  /** The newest of `event_ids`, which is the one that the run is told of. */
  event_id: string | null;
  event_ids: Generated<JsonText>;
  /** How many more events it answers, which are older than those in `event_ids`. */
  unlisted_events: Generated<number>;
  /** Its event came from outside. */
  outside: Generated<Flag>;
  /** The failed run that it repeats. */
  retry_of: string | null;
  /** Which of its task's `retries` it is. It is 0 for a first try, and for one that a person asked for. */
  retry_number: Generated<number>;
  /** It failed, and one of its task's `retries` stands for it, so it is neither told nor counted. */
  retried: Generated<Flag>;
  /** Its failure says nothing about its task, as in a provider's outage. */
  blameless: Generated<Flag>;
  /** It is in its task's `run_count`. */
  counted: Generated<Flag>;
  precheck_output: string | null;
  /** Set by its checkout: `forge/owner/name`, the commit, and the branch that a change to that commit belongs on. */
  repo: string | null;
  commit_sha: string | null;
  branch: string | null;
  /** The branch that the commit is compared with, and where that stood then. A replay puts it back there. */
  base_branch: string | null;
  base_sha: string | null;
  /** Its checkout holds an outsider's code. */
  from_fork: Generated<Flag>;
  /** How its `verify` last came out. */
  verified: Flag | null;
  links: Generated<JsonText>;
}

/** One row each time that a run creates, runs, resumes or retimes a task. */
interface Schedulings extends Owned {
  run_id: string;
}

interface UsageRows extends Owned {
  task_id: string | null;
  run_id: string | null;
  /** The account that it counts toward. Null for an auxiliary call. */
  turn_id: string | null;
  /** A person was talking about a finished run. That counts toward its task's cost limit, and is otherwise a chat. */
  in_reply: Flag;
  /** The reply that the call gave, if it gave one. */
  message_id: string | null;
  purpose: string;
  model: string;
  input: number;
  cached: number;
  cache_write: number;
  output: number;
  cost_nanos: number | null;
  estimated: Flag;
}

/** A model call under a cost limit, at the most that it could cost. Its caller renews it, so a crash leaves none for long. */
interface CallsInFlight {
  id: string;
  owner_id: string;
  task_id: string | null;
  cost_nanos: number;
  expires_at: number;
}

/** What an owner was told of a cost limit in the last day, so that it is not said again. */
interface CostNotices {
  owner_id: string;
  message: string;
  told_at: number;
}

interface Cards extends Owned {
  phase: CardPhase;
  task_id: string;
  run_id: string | null;
  approval_id: string | null;
  origin_conversation_id: string | null;
  /** Why the task was disabled, which the task itself forgets when it is resumed. Or how its series ended. */
  reason: string | null;
}

/** What live streams have to send, by reference. */
interface Feed {
  seq: Generated<number>;
  owner_id: string;
  kind: "message" | "card" | "turn" | "approval" | "question";
  ref_id: string;
  created_at: number;
}

interface Jobs extends Row {
  queue: string;
  subject: string;
  due_at: number;
  failures: number;
  /** Whose share of the slots it takes. Empty where a queue has no shares. */
  owner_id: Generated<string>;
  task_id: Generated<string>;
}

interface DeliveryCounts {
  source: string;
  outcome: string;
  count: number;
  last_reason: string;
  last_at: number;
}

/** How many of a plugin's migrations have run. */
interface PluginFormats {
  plugin: string;
  version: number;
}

export interface Tables extends CalendarTables, ChatAppTables, ReloadTables, SpendTables, TeamTables, TrialTables {
  users: Users;
  tokens: Tokens;
  sessions: Sessions;
  identities: Identities;
  idempotency_keys: IdempotencyKeys;
  tasks: Tasks;
  runs: Runs;
  schedulings: Schedulings;
  conversations: Conversations;
  turns: Turns;
  messages: Messages;
  summaries: Summaries;
  tool_calls: ToolCalls;
  approvals: Approvals;
  grants: Grants;
  questions: Questions;
  run_files: RunFiles;
  proposals: Proposals;
  branches: Branches;
  posts: Posts;
  task_states: TaskStates;
  run_states: RunStates;
  usage: UsageRows;
  calls_in_flight: CallsInFlight;
  cost_notices: CostNotices;
  cards: Cards;
  deliveries: Deliveries;
  problems: Problems;
  faults: Faults;
  known_channels: KnownChannels;
  feed: Feed;
  events: Events;
  undecided: Undecided;
  decisions: Decisions;
  holds: Holds;
  delivery_counts: DeliveryCounts;
  plugin_formats: PluginFormats;
  jobs: Jobs;
}

export type RowOf<Table extends keyof Tables> = Selectable<Tables[Table]>;

/** Until its run ends, these are only what its latest `finish` named. */
interface RunFiles {
  run_id: string;
  name: string;
  position: number;
  type: string;
  size: number;
  /** In base64. */
  content: string;
}
