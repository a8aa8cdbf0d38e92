/** Teams, and the record of who changed a task. */
import { ownedColumns } from "./columns.ts";

export const teams = (kind: "sqlite" | "postgres"): string[] => [
  "alter table users add column team integer not null default 0",
  `create table members (team_id text not null references users (id), user_id text not null references users (id),
     primary key (team_id, user_id))`,
  "create index members_by_user on members (user_id, team_id)",

  `create table task_changes (${ownedColumns(kind)}, task_id text not null references tasks (id) on delete cascade,
     action text not null, actor text not null, actor_name text, run_id text, changed text not null)`,
  "create index task_changes_by_task on task_changes (task_id, seq)",
];
