/** When a task ended, and what finds its rows once it is deleted. */
export const deleting = (): string[] => [
  "alter table tasks add column ended_at bigint",
  "create index tasks_ended on tasks (ended_at) where status in ('cancelled', 'completed')",
  "create index cards_without_run on cards (task_id) where run_id is null",
  "create index decisions_by_task on decisions (task_id)",
];
