/** What a task's health is read from. Each index holds only the few tasks that are in trouble, or are watched. */
export const health = (): string[] => [
  "alter table tasks add column expect_success_within_seconds bigint",
  "alter table tasks add column silent_since bigint not null default 0",
  "alter table tasks add column overdue_at bigint",
  "alter table tasks add column failed_at bigint",
  "alter table tasks add column blocked_told_at bigint",
  `update tasks set failed_at = (select max(finished_at) from runs where task_id = tasks.id and runs.status = 'failed')
    where consecutive_failures > 0`,
  `create index tasks_expected on tasks ((silent_since + expect_success_within_seconds * 1000))
    where expect_success_within_seconds is not null and overdue_at is null and status not in ('paused', 'cancelled')`,
  "create index tasks_overdue on tasks (id) where overdue_at is not null",
  "create index tasks_failing on tasks (failed_at, id) where failed_at is not null",
  "create index turns_awaiting_people on turns (run_id) where waiting_for in ('approval', 'answer')",
  "create index runs_blocked on runs (task_id, coalesce(subject, '')) where blocked = 1",
  "create index runs_overlapped on runs (task_id, coalesce(subject, ''), seq) where skip_reason = 'overlap'",
  "create index deliveries_delivered on deliveries (channel, finished_at) where status = 'delivered'",
  `create table faults (task_id text not null, kind text not null, name text not null, problem text not null,
    created_at bigint not null, primary key (task_id, kind, name))`,
  "create index faults_by_name on faults (kind, name)",
  "create index faults_by_problem on faults (problem)",
  "create table known_channels (id integer primary key, channels text not null)",
];
