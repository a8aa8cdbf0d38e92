/**
 * Keeps a machine from using tables that another has migrated. A connection checks the formats once, as it opens, and
 * holds a lock on each for its life. A migration first ends the connections that hold its lock. So writes pay nothing.
 */
import { createHash } from "node:crypto";
import { RouseError } from "../../base/errors.ts";
import { connect } from "../connection.ts";
import { checkFormat } from "../format.ts";
import { type PluginStep, pendingPluginSteps } from "../plugin-formats.ts";
import type { StoreSettings } from "../settings.ts";
import type { Query } from "./session.ts";

/** Any number serves that every Rouse agrees on. This one spells "Rous". */
export const MIGRATION_LOCK = 0x526f7573;

/** The two keys of the lock on a plugin's format. Rouse's own has the empty name. */
function keysOf(plugin: string): [number, number] {
  return [MIGRATION_LOCK, createHash("sha256").update(plugin).digest().readUInt32BE() >>> 1];
}

/** Fails as `conflict` if Rouse's tables, or a plugin's, are newer than this machine. */
export async function readFormats(
  query: Query,
  settings: StoreSettings,
): Promise<{ version: number; step?: PluginStep }> {
  const version = (await query("select version from rouse_format")).rows.length;
  checkFormat(version, settings);
  if (version < settings.migrations.length) return { version };
  const [step] = await pendingPluginSteps(connect("postgres", query), settings.plugins);
  return { version, step };
}

/** For a new connection. It waits out a migration that is under way. */
export async function joinFormats(query: Query, settings: StoreSettings): Promise<void> {
  const locks = ["", ...settings.plugins.keys()].map((name) => `pg_advisory_lock_shared(${keysOf(name)})`);
  await query(`select pg_advisory_xact_lock_shared(${MIGRATION_LOCK}); select ${locks}`);
  await readFormats(query, settings);
}

/** Under the migration lock, which keeps them from coming back before the commit. */
export async function endConnections(query: Query, plugin = ""): Promise<void> {
  await query(
    `select pg_terminate_backend(pid) from pg_locks
     where locktype = 'advisory' and classid = $1 and objid = $2 and objsubid = 2 and pid <> pg_backend_pid()
       and database = (select oid from pg_database where datname = current_database())`,
    keysOf(plugin),
  );
  // It is granted once the last of them has gone.
  await query("select pg_advisory_xact_lock($1, $2)", keysOf(plugin));
}

/** The release of format 1 has no fence, and would go on writing. Each of its machines keeps a connection listening. */
export async function refuseUnfenced(query: Query): Promise<void> {
  const { rows } = await query(
    `select coalesce(host(client_addr), 'a local socket') as address from pg_stat_activity
     where datname = current_database() and query = 'listen rouse'`,
  );
  if (rows.length === 0) return;
  const from = [...new Set((rows as { address: string }[]).map(({ address }) => address))].join(", ");
  const message = `This release must migrate the database, but an older Rouse is connected to it, from ${from}.`;
  throw new RouseError("conflict", `${message} Stop every older one, then start this again. Nothing was changed.`);
}
