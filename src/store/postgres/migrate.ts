/** Brings a PostgreSQL database to this release's format, while other machines may be doing the same. */
import { connect } from "../connection.ts";
import type { StoreSettings } from "../settings.ts";
import { endConnections, MIGRATION_LOCK, readFormats, refuseUnfenced } from "./fence.ts";
import { Pool } from "./pool.ts";
import { refuseSharedSessions } from "./pooler.ts";
import { inTransaction, type Query } from "./session.ts";

export async function migrate(url: string, settings: StoreSettings): Promise<void> {
  await refuseSharedSessions(url);
  // A migration, and so the wait for another machine's, may take any time.
  const pool = new Pool(url, { max: 1, answerTimeout: 0 });
  try {
    while (await inTransaction(pool, (query) => applyNext(query, settings)));
  } finally {
    await pool.end();
  }
}

/** Returns whether there was a migration to apply. */
export async function applyNext(query: Query, settings: StoreSettings): Promise<boolean> {
  await query("set local statement_timeout = 0");
  await query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  await query("create table if not exists rouse_format (version integer primary key)");
  const { version, step } = await readFormats(query, settings);
  const migration = settings.migrations[version] ?? step?.migrate;
  if (!migration) return false;
  if (version === 1 && !step) await refuseUnfenced(query);
  await endConnections(query, step?.plugin);
  await migration(connect("postgres", query), "postgres");
  if (!step) await query("insert into rouse_format values ($1)", [version + 1]);
  return true;
}
