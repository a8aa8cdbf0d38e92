/** Runs statements on one SQLite connection, preparing each only once. */
import type Database from "better-sqlite3";
import type { QueryResult } from "kysely";
import { translate } from "./errors.ts";

const CACHED_STATEMENTS = 500;

export type Run = (sql: string, parameters?: unknown[]) => QueryResult<unknown>;

export function statementsOf(db: Database.Database): Run {
  const cache = new Map<string, Database.Statement>();
  const prepare = (sql: string): Database.Statement => {
    // Lists of values make endless variants. The statements in steady use are soon back.
    if (cache.size >= CACHED_STATEMENTS) cache.clear();
    const statement = db.prepare(sql);
    cache.set(sql, statement);
    return statement;
  };
  return (sql, parameters = []) => {
    try {
      const statement = cache.get(sql) ?? prepare(sql);
      if (db.readonly && !statement.readonly) throw new Error("store.db is read-only. Write with store.write.");
      if (statement.reader) return { rows: statement.all(parameters) };
      return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
    } catch (error) {
      throw translate(error, db.name);
    }
  };
}
