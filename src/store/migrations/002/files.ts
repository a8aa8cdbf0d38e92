/** The files that runs give to `finish`. */
export const files = (): string[] => [
  `create table run_files (run_id text not null references runs (id) on delete cascade, name text not null,
     position integer not null, type text not null, size integer not null, content text not null,
     primary key (run_id, name))`,
];
