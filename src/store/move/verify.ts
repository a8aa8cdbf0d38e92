/** Reads both databases through, and compares what they hold. */
import { createHash } from "node:crypto";
import type Database from "better-sqlite3";
import type { Query } from "../postgres/session.ts";
import { quote, rowsOf, type Table } from "./plan.ts";

/** Rows can be large. */
const FETCHED_AT_ONCE = 100;

type Spelling = (value: unknown) => string;

const asNumber: Spelling = (value) => String(Number(value));
/** By type: one spelling for SQLite's value and for PostgreSQL's text of it. */
const SPELLINGS: Record<string, Spelling> = {
  text: String,
  varchar: String,
  json: String,
  int2: String,
  int4: String,
  int8: String,
  float8: asNumber,
  bool: (value) => String(/^(1|t|y|on)/i.test(String(value))),
  bytea: (value) => (Buffer.isBuffer(value) ? `\\x${value.toString("hex")}` : String(value)),
};
/** PostgreSQL rewrites or rounds the other types, such as `jsonb` and dates, so only their presence can be compared. */
const present: Spelling = () => "";

/** A sum, since the two give their rows in different orders. */
function digestOf({ columns }: Table, rows: Iterable<unknown[]>): bigint {
  const spellings = columns.map(({ type }) => SPELLINGS[type] ?? present);
  let sum = 0n;
  for (const row of rows) {
    const values = spellings.map((spell, index) => (row[index] === null ? null : spell(row[index])));
    sum += BigInt(`0x${createHash("sha256").update(JSON.stringify(values)).digest("hex")}`);
  }
  return sum;
}

async function digestOfCopy(query: Query, table: Table): Promise<bigint> {
  const texts = table.columns.map(({ name }, index) => `${quote(name)}::text as "${index}"`);
  await query(`declare copied no scroll cursor for select ${texts} from ${quote(table.name)}`);
  let sum = 0n;
  for (let more = true; more; ) {
    const rows = ((await query(`fetch ${FETCHED_AT_ONCE} from copied`)).rows as object[]).map(Object.values);
    sum += digestOf(table, rows);
    more = rows.length > 0;
  }
  await query("close copied");
  return sum;
}

/** The name of a table whose rows are not the same in both. */
export async function firstDifference(
  source: Database.Database,
  query: Query,
  tables: Table[],
): Promise<string | undefined> {
  await query("set local extra_float_digits = 3; set local bytea_output = hex");
  for (const table of tables) {
    if (digestOf(table, rowsOf(source, table)) !== (await digestOfCopy(query, table))) return table.name;
  }
  return undefined;
}
