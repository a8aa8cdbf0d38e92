// A plugin whose tables use what a move must cope with: other types, a cycle of keys, a seeded row and a trigger.
import { sql } from "rouse/plugin";

async function initial(db, kind) {
  const on = (sqlite, postgres) => (kind === "sqlite" ? sqlite : postgres);
  const statements = [
    `create table shelf_books (id ${on("integer primary key autoincrement", "serial primary key")}, "Title" text,
      after integer references shelf_books (id), big bigint, weight double precision, lent boolean,
      cover ${on("blob", "bytea")}, facts ${on("text", "jsonb")}, small integer)`,
    "create table shelf_count (books integer not null)",
    "insert into shelf_count values (0)",
    ...on(
      ["create trigger shelf_added after insert on shelf_books begin update shelf_count set books = books + 1; end"],
      [
        `create function shelf_add() returns trigger language plpgsql
          as 'begin update shelf_count set books = books + 1; return new; end'`,
        "create trigger shelf_added after insert on shelf_books for each row execute function shelf_add()",
      ],
    ),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}

export default class Shelf {
  static id = "shelf";

  setup(api) {
    api.data([initial]);
    api.onMove(async (db) => {
      if (process.env.SHELF_ON_MOVE) await sql.raw(process.env.SHELF_ON_MOVE).execute(db);
    });
  }
}
