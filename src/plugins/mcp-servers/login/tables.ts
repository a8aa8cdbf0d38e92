/** The logins, in the database, so that every machine has them. */
import { createHash } from "node:crypto";
import { type Migration, sql } from "../../../plugin.ts";

export interface Login {
  server: string;
  /** A token goes only to the address that it was granted for. The address itself may hold a key. */
  url_hash: string;
  /** Changes with the tokens. */
  version: string;
  /** A `Client`, as JSON. */
  client: string;
  access_token: string;
  refresh_token: string | null;
  refresh_at: number | null;
  /** Until then, one machine is refreshing, and the others wait. */
  leased_until: number;
  /** Why a new login is needed. */
  fault: string | null;
  logged_in_at: number;
}

/** A login that waits for the browser. */
interface Attempt extends Pick<Login, "server" | "url_hash" | "client"> {
  state: string;
  verifier: string;
  expires_at: number;
}

export interface Tables {
  mcp_servers_logins: Login;
  mcp_servers_attempts: Attempt;
}

const initial: Migration = async (db) => {
  const schema = `
    create table mcp_servers_logins (server text primary key, url_hash text not null, version text not null,
      client text not null, access_token text not null, refresh_token text, refresh_at bigint,
      leased_until bigint not null, fault text, logged_in_at bigint not null);
    create table mcp_servers_attempts (state text primary key, server text not null, url_hash text not null,
      client text not null, verifier text not null, expires_at bigint not null)`;
  for (const statement of schema.split(";")) await sql.raw(statement).execute(db);
};

export const MIGRATIONS = [initial];

export function hashOf(url: string): string {
  return createHash("sha256").update(url).digest("hex");
}
