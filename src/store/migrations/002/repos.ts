/** A task's repository and commands, a run's checkout, and the changes that runs propose. */
export const repos = (): string[] => [
  "alter table tasks add column repo text",
  "alter table tasks add column ref text",
  "alter table tasks add column setup text",
  "alter table tasks add column verify text",

  "alter table runs add column repo text",
  "alter table runs add column commit_sha text",
  "alter table runs add column branch text",
  "alter table runs add column from_fork integer not null default 0",
  "alter table runs add column verified integer",
  "alter table runs add column links text not null default '[]'",

  "alter table turns add column repo text",
  "alter table turns add column ref text",
  "alter table turns add column setup text",
  "alter table turns add column verify text",
  "alter table turns add column verify_failures integer not null default 0",
  "alter table turns add column verified_tree text",
  "alter table turns add column unprepared integer not null default 0",
  "alter table turns add column forge_down_since bigint",

  "alter table approvals add column diff text",

  `create table proposals (id text primary key, created_at bigint not null,
     conversation_id text not null references conversations (id) on delete cascade, call_id text not null,
     run_id text not null, commit_sha text not null, pack text not null, branch text)`,
  "create index proposals_by_conversation on proposals (conversation_id)",
  "create index proposals_by_run on proposals (run_id)",

  `create table branches (task_id text not null, repo text not null, name text not null, subject text not null,
     number integer not null, pushed text not null, primary key (repo, name))`,
  "create index branches_by_task on branches (task_id, repo, subject, number)",
];
