/** A person's zone, the keys of requests, and what the filters on runs seek in. */
import { ownedColumns } from "./columns.ts";

export const requests = (kind: "sqlite" | "postgres"): string[] => [
  "alter table users add column timezone text",

  `create table idempotency_keys (${ownedColumns(kind)}, input_hash text not null, attempt text not null, reply text,
     withheld integer not null)`,
  "create index idempotency_keys_by_time on idempotency_keys (created_at)",

  "create index runs_by_due_time on runs (scheduled_for, seq)",
  "create index runs_by_error on runs (owner_id, error_kind, seq) where error_kind is not null",
];
