/** Who may fire a task from a forge, and what runs have posted there. */
export const threads = (): string[] => [
  "alter table tasks add column actors text not null default 'writers'",
  "alter table undecided add column matched integer not null default 0",

  `create table posts (repo text not null, what text not null,
     run_id text not null references runs (id) on delete cascade, primary key (repo, what))`,
  "create index posts_by_run on posts (run_id)",
];
