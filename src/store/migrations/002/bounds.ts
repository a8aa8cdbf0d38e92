/** A task's bounds, what undoes its snooze, and the last good copy of each calendar. */
export const bounds = (): string[] => [
  "alter table tasks add column starts_at bigint",
  "alter table tasks add column ends_at bigint",
  "alter table tasks add column max_runs integer",
  "alter table tasks add column jitter_seconds integer",
  "alter table tasks add column skip_on text not null default '[]'",
  "alter table tasks add column run_count bigint not null default 0",
  "alter table tasks add column before_snooze text",
  "alter table runs add column counted integer not null default 0",
  `update tasks set run_count = (select count(*) from runs where task_id = tasks.id and finished_at is not null
    and runs.status <> 'skipped') where kind <> 'once'`,
  "create table calendars (name text primary key, source text, digest text, failing_since bigint)",
  `create table calendar_spans (calendar text not null, wall integer not null, ends_at bigint not null,
    starts_at bigint not null, primary key (calendar, wall, ends_at, starts_at))`,
];
