/**
 * Copies a SQLite home into an empty PostgreSQL. The tables are made, filled and checked in one transaction, so a move
 * that fails or is killed leaves PostgreSQL empty.
 */
import Database from "better-sqlite3";
import { MINUTE } from "../../base/clock.ts";
import { hasCode, RouseError } from "../../base/errors.ts";
import { connect } from "../connection.ts";
import { migrations } from "../migrations/index.ts";
import { MIGRATION_LOCK } from "../postgres/fence.ts";
import { applyNext } from "../postgres/migrate.ts";
import { Pool, reach } from "../postgres/pool.ts";
import { refuseSharedSessions } from "../postgres/pooler.ts";
import { type Query, queryOn } from "../postgres/session.ts";
import type { AfterMove, StoreSettings } from "../settings.ts";
import { existingDatabase } from "../sqlite/file.ts";
import { openSqlite } from "../sqlite/store.ts";
import { copyTables } from "./copy.ts";
import { planOf, tablesIn } from "./plan.ts";
import { firstDifference } from "./verify.ts";

export interface MoveOptions extends Pick<StoreSettings, "clock" | "log" | "plugins"> {
  home: string;
  url: string;
  afterMove: readonly AfterMove[];
  /** Go on without the data that PostgreSQL has no place for. */
  leaveUnknown: boolean;
}

export interface Moved {
  /** The number of rows, by table. */
  tables: Record<string, number>;
  /** Tables, and columns as `table.column`, whose data stays in SQLite alone. */
  left: string[];
  /** An earlier move had finished, and this one only checked it. */
  already: boolean;
}

export async function moveDatabase(options: MoveOptions): Promise<Moved> {
  const { home, clock, log, plugins } = options;
  const settings = { clock, log, plugins, migrations, shared: false };
  const file = existingDatabase(home);
  // As a start does, this locks the home, checks the file and brings it to this release's format.
  const store = await openSqlite(home, settings).catch((error: unknown) => {
    if (!hasCode(error, "conflict") || !error.message.startsWith("Another Rouse")) throw error;
    throw new RouseError("conflict", error.message.replace(/Stop it, .*/, "Stop it, and then move its database."));
  });
  const source = new Database(file, { readonly: true }).defaultSafeIntegers();
  try {
    // One snapshot, since `rouse token reset-admin` writes without the home's lock.
    source.exec("begin");
    return await inLongTransaction(options.url, (query) => fill(source, query, settings, options));
  } finally {
    source.close();
    await store.close();
  }
}

async function inLongTransaction<T>(url: string, work: (query: Query) => Promise<T>): Promise<T> {
  await refuseSharedSessions(url);
  const timeouts = { statement_timeout: 0, idle_in_transaction_session_timeout: 5 * MINUTE };
  const pool = new Pool(url, { max: 1, timeouts, answerTimeout: 0 });
  const client = await reach(() => pool.connect());
  const query = queryOn(client);
  try {
    await query("begin");
    const value = await work(query);
    // A plugin may have caught the failure of a statement, after which a commit would roll back without an error.
    await query("select; commit");
    return value;
  } finally {
    client.release(true);
    await pool.end();
  }
}

async function fill(
  source: Database.Database,
  query: Query,
  settings: StoreSettings,
  { afterMove, leaveUnknown }: MoveOptions,
): Promise<Moved> {
  // A server that starts meanwhile, or another move, waits here.
  await query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
  const found = await tablesIn(query);
  const already = found.length > 0;
  if (already && !found.includes("rouse_format")) throw notEmpty(found);
  if (!already) while (await applyNext(query, settings));

  const { tables, left } = await planOf(source, query);
  if (left.length > 0 && !leaveUnknown) {
    if (already) throw notEmpty(found);
    throw new RouseError(
      "conflict",
      `PostgreSQL would have no place for the data in ${left.join(", ")}. If that is a plugin's, put the plugin in ` +
        "the configuration. To move without it, add --leave-unknown. Nothing was moved.",
    );
  }
  if (!already) {
    await copyTables(source, query, tables, async () => {
      for (const step of afterMove) await step(connect("postgres", query));
    });
  }
  const differing = await firstDifference(source, query, tables);
  if (differing && already) throw notEmpty(found);
  if (differing) {
    throw new RouseError("conflict", `The copy of the table ${differing} differs from SQLite's. Nothing was moved.`);
  }
  return { tables: Object.fromEntries(tables.map(({ name, rows }) => [name, rows])), left, already };
}

function notEmpty(tables: string[]): RouseError {
  const holds = tables.includes("rouse_format") ? "Rouse has been started on it" : `it has the table ${tables[0]}`;
  return new RouseError(
    "conflict",
    `That PostgreSQL database is not empty: ${holds}. Give a new one, as from \`createdb\`. Nothing was moved.`,
  );
}
