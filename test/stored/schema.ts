/** What a database holds, as the database itself says it. */
import { sql } from "kysely";

const SCHEMA = {
  sqlite: ["select type || ' ' || name || ' ' || coalesce(sql, '') as line from sqlite_master"],
  postgres: [
    `select concat_ws(' ', table_name, column_name, udt_name, is_nullable, column_default, identity_generation) as line
      from information_schema.columns where table_schema = 'public'`,
    "select indexdef as line from pg_indexes where schemaname = 'public'",
    `select concat_ws(' ', conrelid::regclass, pg_get_constraintdef(oid)) as line
      from pg_constraint where connamespace = 'public'::regnamespace`,
  ],
};

const TABLES = {
  sqlite: "select name from pragma_table_list where schema = 'main' and type != 'shadow' and name not like 'sqlite%'",
  postgres: "select tablename as name from pg_tables where schemaname = 'public'",
};

const rowsOf = async (db, query) => (await sql.raw(query).execute(db)).rows;

export async function schemaOf(db, kind) {
  const rows = await Promise.all(SCHEMA[kind].map((query) => rowsOf(db, query)));
  const lines = rows.flat().map(({ line }) => line.replace(/\s+/g, " "));
  // SQLite adds tables of statistics when it sees fit.
  return lines.filter((line) => !line.startsWith("table sqlite_stat")).sort();
}

export async function emptyTables(db, kind) {
  const empty = [];
  for (const { name } of await rowsOf(db, TABLES[kind])) {
    if ((await rowsOf(db, `select 1 as one from ${name} limit 1`)).length === 0) empty.push(name);
  }
  return empty;
}
