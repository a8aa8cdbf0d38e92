/**
 * Statements that go out together, and are answered together. The driver would have the server answer each by itself,
 * and describe its columns every time, and both cost more than a small statement does.
 */
import type { QueryResult } from "kysely";
import pg from "pg";
import { type MakeRow, rowMaker } from "../rows.ts";
import { types } from "./pool.ts";

export interface Statement {
  text: string;
  values: unknown[];
  /** With one, the connection keeps its plan. */
  name?: string;
}

interface Columns {
  parsers: ((text: string) => unknown)[];
  makeRow: MakeRow;
}

const NO_COLUMNS: Columns = { parsers: [], makeRow: rowMaker([]) };

const { prepareValue } = (pg as unknown as { utils: { prepareValue(value: unknown): string | Buffer | null } }).utils;

/** The statements that each connection has run, by name. PostgreSQL refuses one whose columns have changed since. */
const kept = new WeakMap<pg.Connection, Map<string, Columns>>();

/** After the first that fails, the rest are not run. Outside a transaction, they are one. */
export function runBatch(client: pg.ClientBase, statements: Statement[]): Promise<QueryResult<unknown>[]> {
  return new Promise((resolve, reject) => {
    const batch = new Batch(statements, (error) => (error ? reject(error) : resolve(batch.results)));
    client.query(batch);
  });
}

/** The driver calls the `handle` methods with the server's messages, and then the callback. */
class Batch extends pg.Query {
  readonly results: QueryResult<unknown>[] = [];
  readonly #statements: Statement[];
  #kept = new Map<string, Columns>();
  #columns: Columns | undefined;
  #rows: object[] = [];

  constructor(statements: Statement[], callback: (error?: Error) => void) {
    super("", callback);
    this.#statements = statements.map((one) => ({ ...one, values: one.values.map((value) => prepareValue(value)) }));
  }

  override submit = (connection: pg.Connection): void => {
    this.#kept = kept.get(connection) ?? this.#kept;
    kept.set(connection, this.#kept);
    connection.stream.cork();
    for (const { text, values, name = "" } of this.#statements) {
      const isNew = !this.#kept.has(name);
      // A batch that failed may have left it behind.
      if (isNew && name) connection.close({ type: "S", name }, true);
      if (isNew) connection.parse({ text, name, types: [] }, true);
      connection.bind({ statement: name, values: values as string[] }, true);
      if (isNew) connection.describe({ type: "P" }, true);
      connection.execute(null, true);
    }
    connection.sync();
    connection.stream.uncork();
  };

  handleRowDescription({ fields }: { fields: pg.FieldDef[] }): void {
    const parsers = fields.map(
      ({ dataTypeID }) => types.getTypeParser(dataTypeID) as unknown as (text: string) => unknown,
    );
    this.#columns = { parsers, makeRow: rowMaker(fields.map(({ name }) => name)) };
  }

  handleDataRow({ fields }: { fields: (string | null)[] }): void {
    const { parsers, makeRow } = this.#current();
    this.#rows.push(makeRow(fields.map((text, at) => (text === null ? null : parsers[at]?.(text)))));
  }

  /** Its `text` is such as `UPDATE 2`. */
  handleCommandComplete({ text }: { text: string }): void {
    const { name } = this.#statements[this.results.length] as Statement;
    if (name) this.#kept.set(name, this.#current());
    this.results.push({ rows: this.#rows, numAffectedRows: BigInt(/\d*$/.exec(text)?.[0] ?? 0) });
    this.#rows = [];
    this.#columns = undefined;
  }

  #current(): Columns {
    this.#columns ??= this.#kept.get(this.#statements[this.results.length]?.name ?? "") ?? NO_COLUMNS;
    return this.#columns;
  }
}
