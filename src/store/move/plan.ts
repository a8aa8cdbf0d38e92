/** What a move copies. It is read from the two databases' own catalogs, so a new table needs no entry anywhere. */
import type Database from "better-sqlite3";
import type { Query } from "../postgres/session.ts";

export interface Column {
  name: string;
  /** PostgreSQL's own name for it, such as `int8`. */
  type: string;
  required: boolean;
  /** Where it takes its next number from. */
  sequence: string | null;
}

export interface Table {
  name: string;
  rows: number;
  /** Those that both databases have. */
  columns: Column[];
  /** Those that only PostgreSQL has, and does not compute. */
  added: Column[];
}

/** The migrations write these. */
const FORMATS = ["rouse_format", "plugin_formats"];

const TABLES = `
  select case when nspname = 'pgboss' then 'pgboss.' else '' end || relname as name
  from pg_class join pg_namespace on pg_namespace.oid = relnamespace
  where nspname in (current_schema(), 'pgboss') and relkind in ('r', 'p') and not relispartition
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
  order by name`;

const COLUMNS = `
  select attname as name, typname as type, attnotnull as required, attgenerated <> '' as computed,
    pg_get_serial_sequence(attrelid::regclass::text, attname) as sequence
  from pg_attribute join pg_type on pg_type.oid = atttypid
  where attrelid = $1::regclass and attnum > 0 and not attisdropped order by attnum`;

/** Without the tables in which SQLite keeps a virtual table's content. */
const SQLITE_TABLES = `
  select name, type = 'virtual' as virtual from pragma_table_list
  where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite\\_%' escape '\\' order by name`;

export function quote(name: string): string {
  return `"${name.replaceAll('"', '""')}"`;
}

export function listOf(columns: Column[]): string {
  return columns.map(({ name }) => quote(name)).join(", ");
}

/** The queue's included, and not those that belong to an extension. */
export async function tablesIn(query: Query): Promise<string[]> {
  return ((await query(TABLES)).rows as { name: string }[]).map(({ name }) => name);
}

/** `left` has the tables and columns that hold data and that PostgreSQL lacks. */
export async function planOf(source: Database.Database, query: Query): Promise<{ tables: Table[]; left: string[] }> {
  const there = await tablesIn(query);
  const tables: Table[] = [];
  const left: string[] = [];
  for (const { name: own, virtual } of source.prepare<[], { name: string; virtual: bigint }>(SQLITE_TABLES).all()) {
    const count = (what: string): number =>
      Number(
        source
          .prepare(`select count(${what}) from ${quote(own)}`)
          .pluck()
          .get(),
      );
    const name = twinOf(own, there);
    if (FORMATS.includes(own)) continue;
    if (name === undefined) {
      // A virtual table that only SQLite has is a full-text index, which its plugin builds anew.
      if (!virtual && count("*") > 0) left.push(own);
      continue;
    }
    const all = (await query(COLUMNS, [quote(name)])).rows as (Column & { computed: boolean })[];
    const names = all.map((column) => column.name);
    const shared = new Set<string>();
    const ownColumns = source.prepare<[string], string>("select name from pragma_table_info(?)").pluck().all(own);
    for (const column of ownColumns) {
      const twin = twinOf(column, names);
      if (twin !== undefined) shared.add(twin);
      else if (count(quote(column)) > 0) left.push(`${own}.${column}`);
    }
    const stored = all.filter(({ computed }) => !computed);
    const columns = stored.filter((column) => shared.has(column.name));
    tables.push({ name, rows: count("*"), columns, added: stored.filter((column) => !shared.has(column.name)) });
  }
  return { tables, left };
}

/** PostgreSQL puts a name that is not quoted in lower case. SQLite keeps its case, but takes any. */
function twinOf(name: string, names: string[]): string | undefined {
  return names.find((other) => other.toLowerCase() === name.toLowerCase());
}

/** Each row's values, in the order of `columns`. Whole numbers are bigints. */
export function rowsOf(source: Database.Database, { name, columns }: Table): Iterable<unknown[]> {
  return source
    .prepare<[], unknown[]>(`select ${listOf(columns)} from ${quote(name)}`)
    .raw()
    .iterate();
}
