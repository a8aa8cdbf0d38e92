/** Questions, who decided, and all that a chat app's bot remembers. */
import { ownedColumns } from "./columns.ts";

export const people = (kind: "sqlite" | "postgres"): string[] => [
  "alter table tasks add column question_timeout_seconds bigint",
  "alter table turns add column question_timeout_seconds bigint",
  "alter table approvals add column decided_by text",

  `create table questions (${ownedColumns(kind)},
     conversation_id text not null references conversations (id) on delete cascade, call_id text not null,
     turn_id text not null, run_id text not null, task_id text not null, question text not null, choices text not null,
     status text not null, answer text, answered_by text, expires_at bigint not null, settled_at bigint)`,
  "create unique index questions_by_call on questions (conversation_id, call_id)",
  "create index questions_by_owner on questions (owner_id, seq)",
  "create index questions_waiting on questions (owner_id, seq) where settled_at is null",

  "alter table deliveries add column place text",
  "alter table deliveries add column parts_sent integer not null default 0",
  "alter table conversations add column channel text",
  "alter table tasks add column origin_channel text",

  "create table link_codes (hash text primary key, owner_id text not null, expires_at bigint not null)",
  `create table chat_links (${ownedColumns(kind)}, bot text not null, account text not null, account_name text not null,
     conversation_id text)`,
  "create unique index chat_links_by_account on chat_links (bot, account)",
  "create index chat_links_by_owner on chat_links (owner_id, seq)",

  "create table bot_leases (bot text primary key, holder text not null, expires_at bigint not null)",
  `create table bot_updates (${ownedColumns(kind)})`,
  "create index bot_updates_by_time on bot_updates (created_at)",
  `create table bot_messages (${ownedColumns(kind)}, channel text not null, chat text not null, message text not null,
     account text, task_id text, notice text not null, buttons text not null, pending_id text)`,
  "create index bot_messages_by_time on bot_messages (created_at)",
  "create index bot_messages_pending on bot_messages (pending_id) where pending_id is not null",
  "create table bot_turns (turn_id text primary key, channel text not null, place text not null, asked text)",
];
