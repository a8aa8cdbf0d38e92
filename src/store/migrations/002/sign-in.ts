/** Tokens that expire, and single sign-on. */
import { ownedColumns } from "./columns.ts";

export const signIn = (kind: "sqlite" | "postgres"): string[] => [
  "alter table tokens add column expires_at bigint",
  "alter table users add column lapses_at bigint",
  `create table identities (${ownedColumns(kind)}, issuer text not null, subject text not null, email text,
     signed_in_at bigint, token_id text)`,
  "create unique index identities_by_subject on identities (issuer, subject)",
];
