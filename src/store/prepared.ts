/** For the statements that every run makes. Building and compiling one costs Kysely more than running it costs SQLite. */
import type { Compilable, CompiledQuery, Insertable, Updateable } from "kysely";
import { connectionOf } from "./connection.ts";
import type { Db, Store } from "./store.ts";
import type { Tables } from "./tables.ts";

/** What most of them are asked with. */
export interface ById {
  id: string;
}

class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

interface Shape {
  kind: Store["kind"];
  names: string[];
  query: CompiledQuery;
}

function isSame(one: string[], other: string[]): boolean {
  return one.length === other.length && one.every((name, at) => name === other[at]);
}

/**
 * Compiles a query once for each set of names in `values`. So `build` gets stand-ins: it may put them into the query,
 * but not look at them, and everything else in it must be constant.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const shapes: Shape[] = [];
  return async (db, values) => {
    const given = values as Record<string, unknown>;
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    const { kind, run } = connectionOf(db);
    let shape = shapes.find((one) => one.kind === kind && isSame(one.names, names));
    if (!shape) {
      const query = build(db, Object.fromEntries(names.map((name) => [name, new Slot(name)])) as Values).compile();
      shape = { kind, names, query };
      shapes.push(shape);
    }
    const { query } = shape;
    const parameters = query.parameters.map((value) => (value instanceof Slot ? given[value.name] : value));
    const givesRows = query.query.kind === "SelectQueryNode" || ("returning" in query.query && !!query.query.returning);
    return (await run(query.sql, parameters, givesRows)).rows as Row[];
  };
}

export type NewRow<Table extends keyof Tables> = Insertable<Tables[Table]>;

export function inserter<Table extends keyof Tables>(table: Table): (db: Db, row: NewRow<Table>) => Promise<unknown> {
  return prepared((db, row: NewRow<Table>) => db.insertInto(table).values(row as never));
}

/** It changes the row that has the `id`. */
export function updater<Table extends "tasks" | "runs" | "turns">(
  table: Table,
): (db: Db, change: Updateable<Tables[Table]> & ById) => Promise<unknown> {
  return prepared((db, { id, ...change }: ById) =>
    db
      .updateTable(table as "runs")
      .set(change)
      .where("id", "=", id),
  );
}
