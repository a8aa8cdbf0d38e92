/** Format 1. `tables.ts` says what the columns mean. */
import { type Kysely, sql } from "kysely";

export async function initial(db: Kysely<unknown>, kind: "sqlite" | "postgres"): Promise<void> {
  const seq = `seq ${kind === "sqlite" ? "integer primary key autoincrement" : "bigint generated always as identity primary key"}`;
  const row = `${seq}, id text not null unique, created_at bigint not null`;
  const owned = `${row}, owner_id text not null`;
  const asked = `${owned}, task_id text, need text not null, profile text not null, profile_digest text not null`;
  // A foreign key locks its target, so a worker's rows name runs and tasks without one: it would break the lock order.
  const inConversation = "conversation_id text not null references conversations (id) on delete cascade";

  const schema = `
    create table users (${row}, name text not null unique, admin integer not null, disabled_at bigint);

    create table tokens (${owned} references users (id), hash text not null unique, name text, profile text);
    create index tokens_by_owner on tokens (owner_id, seq);

    create table sessions (hash text primary key, kind text not null, token_hash text not null,
      expires_at bigint not null);

    create table tasks (${owned},
      title text not null, folded_title text not null, status text not null, kind text not null,
      prompt text not null, run_at bigint, cron text, timezone text not null,
      anchor_at bigint not null, revision integer not null, next_fire_at bigint,
      mode text, missed text not null, access_profile text not null,
      timeout_seconds integer, token_budget bigint, model text,
      daily_cost_limit_usd double precision, precheck text, notify text not null default '[]',
      consecutive_failures integer not null, disabled_reason text,
      origin_conversation_id text, chain text not null, next_chain text,
      on_type text, scope text, when_clauses text not null default '[]', bind text not null default '{}',
      debounce_seconds integer, snoozed_until bigint,
      declared_name text unique, declared_run_at text, auto_disable_after integer,
      series_job text, shared_token_budget bigint);
    create index tasks_listening on tasks (on_type, status) where on_type is not null;
    create index tasks_due on tasks (status, next_fire_at);
    create index tasks_by_owner on tasks (owner_id, seq);
    create index tasks_by_status on tasks (owner_id, status, seq);
    create index tasks_by_kind on tasks (owner_id, kind, seq);
    create index tasks_by_status_kind on tasks (owner_id, status, kind, seq);

    create table runs (${owned},
      task_id text not null references tasks (id), conversation_id text,
      status text not null, held integer not null,
      fired_by text not null, revision integer, scheduled_for bigint not null, missed_count bigint,
      chain text not null, model text not null, token_budget bigint,
      started_at bigint, finished_at bigint, final_answer text, error_kind text, error text, skip_reason text,
      outcome text, prompt text, outdated integer not null default 0,
      subject text, event_id text, event_ids text not null default '[]', outside integer not null default 0);
    create unique index runs_fire_once on runs (task_id, revision, scheduled_for);
    create index runs_by_task on runs (task_id, seq);
    create index runs_by_task_status on runs (task_id, status, seq);
    create index runs_unfinished on runs (task_id, seq) where finished_at is null;
    create index runs_by_event on runs (event_id) where event_id is not null;
    create index runs_rate on runs (task_id, created_at) where fired_by = 'event' and skip_reason is null;
    create index runs_by_owner on runs (owner_id, seq);
    create index runs_by_status on runs (owner_id, status, seq);
    create index runs_ended on runs (owner_id, status, finished_at, task_id, skip_reason) where finished_at is not null;
    create index runs_by_age on runs (finished_at) where finished_at is not null;

    create table schedulings (${owned}, run_id text not null);
    create index schedulings_by_run on schedulings (run_id);
    create index schedulings_by_owner on schedulings (owner_id, created_at);

    create table conversations (${owned}, run_id text, title text, wants_title integer not null, deleted_at bigint,
      parent_id text references conversations (id) on delete cascade, parent_call_id text);
    create unique index conversations_by_parent on conversations (parent_id, parent_call_id) where parent_id is not null;
    create index conversations_by_owner on conversations (owner_id, seq);
    create index conversations_chats on conversations (owner_id, seq) where run_id is null;
    create index conversations_deleted on conversations (deleted_at) where deleted_at is not null;

    create table turns (${owned}, ${inConversation}, run_id text unique,
      status text not null, job_id text not null, attempt integer not null, crashes integer not null,
      saves integer not null, worked_ms bigint not null, idle_ms bigint not null,
      system text not null, profile text not null, model text not null,
      token_budget bigint, timeout_seconds integer not null, daily_cost_limit_usd double precision, precheck text,
      shared_token_budget bigint, waiting_on text, ending text, error_kind text, error text);
    create index turns_by_conversation on turns (conversation_id, seq);
    create unique index turns_one_at_a_time on turns (conversation_id) where ending is null;

    create table messages (${row}, ${inConversation}, turn_id text not null, body text not null);
    create index messages_by_conversation on messages (conversation_id, seq);

    create table summaries (${inConversation}, covers integer not null, text text not null,
      primary key (conversation_id));

    create table tool_calls (${inConversation}, call_id text not null,
      turn_id text not null, name text not null, state text not null,
      primary key (conversation_id, call_id));
    create index tool_calls_by_turn on tool_calls (turn_id);

    create table approvals (${asked}, ${inConversation}, turn_id text not null, run_id text,
      call_conversation_id text not null, call_id text not null, tool text not null, arguments text not null,
      status text not null, remembered integer not null, reason text, expires_at bigint, settled_at bigint);
    create unique index approvals_one_at_a_time on approvals (turn_id) where settled_at is null;
    create index approvals_by_turn on approvals (turn_id);
    create index approvals_by_run on approvals (run_id);
    create index approvals_by_conversation on approvals (conversation_id);
    create index approvals_waiting on approvals (owner_id, seq) where settled_at is null;
    create index approvals_by_owner on approvals (owner_id, seq);

    create table grants (${asked}, conversation_id text references conversations (id) on delete cascade);
    create index grants_by_task on grants (task_id);
    create index grants_by_conversation on grants (conversation_id);

    create table usage (${owned},
      task_id text, run_id text, turn_id text, message_id text, purpose text not null, model text not null,
      input bigint not null, cached bigint not null, cache_write bigint not null, output bigint not null,
      cost_nanos bigint, estimated integer not null);
    create index usage_by_run on usage (run_id);
    create index usage_by_turn on usage (turn_id);
    create index usage_by_owner on usage (owner_id, created_at, cost_nanos);
    create index usage_by_task on usage (task_id, created_at, cost_nanos);
    create index usage_by_age on usage (created_at, cost_nanos);

    create table cost_notices (owner_id text not null, message text not null, told_at bigint not null,
      primary key (owner_id, message));

    create table cards (${owned}, phase text not null, task_id text not null,
      run_id text references runs (id) on delete cascade, approval_id text, origin_conversation_id text, reason text);
    create index cards_by_run on cards (run_id);
    create index cards_by_origin on cards (origin_conversation_id) where origin_conversation_id is not null;

    create table deliveries (${owned}, task_id text not null, run_id text references runs (id) on delete cascade,
      channel text not null, type text not null, notice text, status text not null, attempts integer not null,
      error text, due_at bigint, pause_until bigint, finished_at bigint);
    create index deliveries_by_run on deliveries (run_id);
    create index deliveries_pending on deliveries (channel, seq, due_at) where due_at is not null;
    create index deliveries_pausing on deliveries (channel, pause_until) where pause_until is not null;

    create table feed (${seq}, owner_id text not null, kind text not null, ref_id text not null,
      created_at bigint not null);
    create index feed_by_owner on feed (owner_id, seq);

    create table events (${row},
      type text not null, source text not null, dedupe_key text not null, scope text not null, subject text not null,
      owner_id text, payload text not null, caused_by text, chain text not null,
      aliases text not null default '[]', ignored_actor integer not null default 0, pending integer not null default 0);
    create unique index events_once on events (source, dedupe_key);
    create index events_by_age on events (created_at);
    create index events_in_order on events (seq, created_at, scope);
    create index events_by_type on events (type, seq, created_at, scope);
    create index events_by_scope on events (lower(scope), seq, created_at, type);

    create table undecided (task_id text not null, event_seq bigint not null, primary key (task_id, event_seq));
    create index undecided_by_event on undecided (event_seq, task_id);

    create table decisions (${seq}, event_id text not null references events (id) on delete cascade,
      task_id text not null, owner_id text not null,
      fired integer not null, stage text, reason text not null, run_id text, held_subject text);
    create unique index decisions_once on decisions (event_id, task_id);
    create index decisions_held on decisions (task_id, held_subject) where held_subject is not null;

    create table holds (task_id text not null, subject text not null, opened_at bigint not null, due_at bigint not null,
      primary key (task_id, subject));
    create index holds_due on holds (task_id, due_at);

    create table delivery_counts (source text not null, outcome text not null, count bigint not null,
      last_reason text not null, last_at bigint not null, primary key (source, outcome));

    create table plugin_formats (plugin text primary key, version integer not null);

    create table jobs (${row},
      queue text not null, subject text not null, due_at bigint not null, failures integer not null);
    create index jobs_due on jobs (queue, due_at, seq)`;

  for (const statement of schema.split(";")) await sql.raw(statement).execute(db);
}
