/** Fair slots, waits that end by themselves, fallback models, retries, and the calls that a cost limit counts ahead. */
export const waits = (): string[] => [
  "alter table usage add column in_reply integer not null default 0",
  "alter table turns add column task_id text",
  "update turns set task_id = (select task_id from runs where runs.id = turns.run_id) where run_id is not null",
  "alter table turns add column resume_at bigint",
  "alter table turns add column waiting_detail text",
  "alter table turns add column outage_since bigint",
  "alter table turns add column fallback_models text not null default '[]'",
  "alter table turns add column answered_by text",
  "create index turns_waiting on turns (waiting_on, seq) where waiting_on is not null",

  "alter table jobs add column owner_id text not null default ''",
  "alter table jobs add column task_id text not null default ''",
  `update jobs set (owner_id, task_id) = (select owner_id, task_id from runs where runs.id = jobs.subject)
     where queue = 'runs' and subject in (select id from runs where finished_at is null)`,
  "create index jobs_by_owner on jobs (queue, owner_id, seq, due_at, task_id)",

  "alter table tasks add column retries integer not null default 0",
  "alter table tasks add column fallback_models text not null default '[]'",
  "alter table runs add column retry_of text",
  "alter table runs add column retry_number integer not null default 0",
  "alter table runs add column retried integer not null default 0",
  "alter table runs add column blameless integer not null default 0",
  "alter table runs add column precheck_output text",

  `create table calls_in_flight (id text primary key, owner_id text not null, task_id text,
     cost_nanos bigint not null, expires_at bigint not null)`,
];
