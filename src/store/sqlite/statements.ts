/** Runs statements on one SQLite connection, preparing each only once. */
import type Database from "better-sqlite3";
import type { QueryResult } from "kysely";
import { type MakeRow, rowMaker } from "../rows.ts";
import { translate } from "./errors.ts";

const CACHED_STATEMENTS = 500;
const KEEPS_TABLES = /^\s*(insert|update|delete|with|savepoint|release|begin|commit|rollback)/i;

export type Run = (sql: string, parameters?: unknown[]) => QueryResult<unknown>;

interface Kept {
  statement: Database.Statement;
  /** For one that gives rows. */
  makeRow?: MakeRow;
}

export function statementsOf(db: Database.Database, readonly = db.readonly): Run {
  const cache = new Map<string, Kept>();
  const prepare = (sql: string): Kept => {
    // Lists of values make endless variants. The statements in steady use are soon back.
    if (cache.size >= CACHED_STATEMENTS) cache.clear();
    const statement = db.prepare(sql);
    const names = statement.reader
      ? statement
          .raw()
          .columns()
          .map(({ name }) => name)
      : undefined;
    const kept = { statement, makeRow: names && rowMaker(names) };
    cache.set(sql, kept);
    return kept;
  };
  return (sql, parameters = []) => {
    try {
      const { statement, makeRow } = cache.get(sql) ?? prepare(sql);
      if (readonly && !(statement.readonly && makeRow))
        throw new Error("store.db is read-only. Write with store.write.");
      // It may change the columns that the others give.
      if (!makeRow && !KEEPS_TABLES.test(sql)) cache.clear();
      if (!makeRow) return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
      return { rows: (statement.all(parameters) as unknown[][]).map(makeRow) };
    } catch (error) {
      throw translate(error, db.name);
    }
  };
}
