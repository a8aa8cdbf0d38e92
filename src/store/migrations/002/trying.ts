/** Dry runs and trials. */
import { ownedColumns } from "./columns.ts";

export const trying = (kind: "sqlite" | "postgres"): string[] => [
  "alter table runs add column dry_run integer not null default 0",
  "alter table runs add column trial_id text",
  "alter table runs add column replay_of text",
  "alter table runs add column base_branch text",
  "alter table runs add column base_sha text",
  "create index runs_by_trial on runs (trial_id) where trial_id is not null",
  "create index runs_by_original on runs (replay_of) where replay_of is not null",
  // The overview counts real runs from this index alone.
  "drop index runs_ended",
  `create index runs_ended on runs (owner_id, status, finished_at, task_id, skip_reason, dry_run)
    where finished_at is not null`,
  "alter table turns add column trial_id text",

  `create table would_do (id text primary key, run_id text not null references runs (id) on delete cascade,
     conversation_id text not null, call_id text not null, tool text not null, arguments text not null, diff text)`,
  "create unique index would_do_by_call on would_do (run_id, conversation_id, call_id)",

  `create table trials (${ownedColumns(kind)}, task_id text not null references tasks (id) on delete cascade,
     status text not null, prompt text, model text, token_budget bigint, tokens_spent bigint not null default 0,
     estimate text not null, finished_at bigint)`,
  "create index trials_by_task on trials (task_id, seq)",
];
