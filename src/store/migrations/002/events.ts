export const events = (): string[] => [
  "alter table runs add column unlisted_events integer not null default 0",
  "drop index tasks_listening",
  "create index tasks_listening on tasks (on_type, owner_id, status) where on_type is not null",
];
