/** What a task's commands keep in `ROUSE_STATE`. */
export const state = (): string[] => [
  "create table task_states (task_id text primary key references tasks (id) on delete cascade, files text not null)",
  `create table run_states (run_id text primary key references runs (id) on delete cascade,
     changes text not null, for_retry text not null)`,
  "alter table turns add column changed_state integer not null default 0",
];
