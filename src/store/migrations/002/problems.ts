/** Problems that are told once. Their notices belong to no task. */
export const problems = (kind: "sqlite" | "postgres"): string[] => [
  `create table problems (key text primary key, owner_id text, type text not null, heading text not null,
    text text not null, path text not null, created_at bigint not null)`,
  ...(kind === "postgres"
    ? ["alter table deliveries alter column task_id drop not null"]
    : [
        "alter table deliveries rename column task_id to required_task_id",
        "alter table deliveries add column task_id text",
        "update deliveries set task_id = required_task_id",
        "alter table deliveries drop column required_task_id",
      ]),
];
