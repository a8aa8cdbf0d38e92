/** Kysely over a function that runs one statement. Transactions and pooling stay with the stores. */
import {
  type CompiledQuery,
  type Dialect,
  type Driver,
  Kysely,
  type LimitNode,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
  type SelectModifierNode,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import type { Store } from "./store.ts";

/**
 * Only a `prepared` statement says whether its result is `wanted`. If it is not, a transaction may go on at once, and
 * fail at a later statement instead.
 */
export type Execute = (
  sql: string,
  parameters: unknown[],
  wanted?: boolean,
) => QueryResult<unknown> | Promise<QueryResult<unknown>>;

class SqliteCompiler extends SqliteQueryCompiler {
  /** SQLite plans a statement anew whenever a parameter is its limit, and the sum hides that it is one. */
  protected override visitLimit(node: LimitNode): void {
    super.visitLimit(node);
    this.append(" + 0");
  }

  /** SQLite has one writer, so it needs no row locks and has no words for them. */
  protected override visitSelectModifier(node: SelectModifierNode): void {
    if (node.rawModifier || node.modifier === "Distinct") super.visitSelectModifier(node);
  }
}

const dialects: Record<Store["kind"], Omit<Dialect, "createDriver">> = {
  sqlite: {
    createAdapter: () => new SqliteAdapter(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteCompiler(),
  },
  postgres: {
    createAdapter: () => new PostgresAdapter(),
    createIntrospector: (db) => new PostgresIntrospector(db),
    createQueryCompiler: () => new PostgresQueryCompiler(),
  },
};

// PostgreSQL refuses NUL, and UTF-8 has no lone surrogates. Both databases get the replacement character instead.
const UNSTORABLE = /[\0\p{Surrogate}]/gu;

function storable(value: unknown): unknown {
  return typeof value === "string" ? value.replace(UNSTORABLE, "\uFFFD") : value;
}

async function nothing(): Promise<void> {}

function unsupported(): never {
  throw new Error("Use store.write for a transaction, and pages in place of a stream.");
}

interface Connection {
  kind: Store["kind"];
  run: Execute;
}

const connections = new WeakMap<object, Connection>();

/** What lies under a handle that `connect` gave, for statements that are compiled already. */
export function connectionOf(db: object): Connection {
  return connections.get(db) as Connection;
}

export function connect<Schema>(kind: Store["kind"], execute: Execute): Kysely<Schema> {
  const connection: Connection = {
    kind,
    run: (sql, parameters, wanted) => execute(sql, parameters.map(storable), wanted),
  };
  const driver: Driver = {
    acquireConnection: async () => ({
      executeQuery: async <Row>(query: CompiledQuery) =>
        (await connection.run(query.sql, [...query.parameters])) as QueryResult<Row>,
      streamQuery: unsupported,
    }),
    beginTransaction: unsupported,
    commitTransaction: unsupported,
    rollbackTransaction: unsupported,
    init: nothing,
    releaseConnection: nothing,
    destroy: nothing,
  };
  const db = new Kysely<Schema>({ dialect: { ...dialects[kind], createDriver: () => driver } });
  connections.set(db, connection);
  return db;
}
