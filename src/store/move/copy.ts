/** Fills PostgreSQL's tables from SQLite's, a bounded batch at a time. */
import type Database from "better-sqlite3";
import { messageOf, RouseError } from "../../base/errors.ts";
import type { Query } from "../postgres/session.ts";
import { listOf, quote, rowsOf, type Table } from "./plan.ts";

/** A statement takes at most 65,535. */
const BATCH_VALUES = 10_000;
const BATCH_LENGTH = 4_000_000;

const FOREIGN_KEYS = `
  select conrelid::regclass::text as "table", conname as name, pg_get_constraintdef(oid) as definition
  from pg_constraint
  where contype = 'f' and conparentid = 0 and connamespace = (select oid from pg_namespace where nspname = current_schema())`;

/** `complete` fills the columns that only PostgreSQL has. */
export async function copyTables(
  source: Database.Database,
  query: Query,
  tables: Table[],
  complete: () => Promise<void>,
): Promise<void> {
  const alter = (table: string, change: string): Promise<unknown> =>
    naming(table, () => query(`alter table ${table} ${change}`));
  // Without them, tables and rows can come in any order. Adding them again checks every row.
  const keys = (await query(FOREIGN_KEYS)).rows as Record<"table" | "name" | "definition", string>[];
  for (const { table, name } of keys) await alter(table, `drop constraint ${quote(name)}`);
  const awaited = tables.flatMap(({ name, added }) =>
    added
      .filter(({ required, sequence }) => required && !sequence)
      .map((column) => ({ table: quote(name), column: quote(column.name) })),
  );
  for (const { table, column } of awaited) await alter(table, `alter ${column} drop not null`);
  // A trigger has had its effect on SQLite, unless it fills a column that is only here.
  const quiet = tables.filter(({ added }) => added.length === 0).map(({ name }) => quote(name));
  for (const table of quiet) await alter(table, "disable trigger user");

  // A plugin's migration may have added rows, as it did on SQLite.
  await query(`truncate ${tables.map(({ name }) => quote(name))}`);
  for (const table of tables) {
    await naming(table.name, () => copyRows(source, query, table));
    await continueSequences(source, query, table);
  }

  for (const table of quiet) await alter(table, "enable trigger user");
  await complete();
  for (const { table, column } of awaited) await alter(table, `alter ${column} set not null`);
  for (const { table, name, definition } of keys) await alter(table, `add constraint ${quote(name)} ${definition}`);
  await query(`analyze ${tables.map(({ name }) => quote(name))}`);
}

async function naming(table: string, work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof RouseError) throw error;
    throw new RouseError(
      "conflict",
      `PostgreSQL refused the rows of ${table}: ${messageOf(error)}. Nothing was moved.`,
    );
  }
}

async function copyRows(source: Database.Database, query: Query, table: Table): Promise<void> {
  const insert = `insert into ${quote(table.name)} (${listOf(table.columns)}) overriding system value values`;
  const tuples: string[] = [];
  const values: unknown[] = [];
  let length = 0;
  async function send(): Promise<void> {
    length = 0;
    if (tuples.length > 0) await query(`${insert} ${tuples.splice(0)}`, values.splice(0));
  }
  for (const row of rowsOf(source, table)) {
    tuples.push(`(${row.map((value) => `$${values.push(value)}`)})`);
    for (const value of row) if (typeof value === "string" || Buffer.isBuffer(value)) length += value.length;
    if (values.length >= BATCH_VALUES || length >= BATCH_LENGTH) await send();
  }
  await send();
}

/** Past the numbers of deleted rows too, which a cursor or a stream may still name. */
async function continueSequences(source: Database.Database, query: Query, { name, columns }: Table): Promise<void> {
  const used = source.prepare("select seq from sqlite_sequence where name = ? collate nocase").pluck().get(name) ?? 0;
  for (const column of columns.filter(({ sequence }) => sequence)) {
    const highest = `select greatest(max(${quote(column.name)}), $2::bigint) as n from ${quote(name)}`;
    await query(`select setval($1, n) from (${highest}) highest where n > 0`, [column.sequence, used]);
  }
}
