import { join } from "node:path";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { sqlite } from "../../../test/support/databases.ts";
import { scratchStorage } from "../../../test/support/storage.ts";
import { migrations } from "../migrations/index.ts";

const script = (text) => async (db) => {
  for (const statement of text.split(";")) await sql.raw(statement).execute(db);
};
const rows = async (store, query) => (await sql.raw(query).execute(store.db)).rows.map(Object.values);

const first = script(`
  create table books (id integer primary key, sequel references books on delete set null);
  create table pages (id integer primary key, book references Books on delete cascade on update cascade);
  create table marks (page references pages on delete cascade);
  create table loans (book references books on delete set null on update cascade);
  create table unused (book references books);
  insert into books values (1, 2), (2, null);
  insert into pages values (10, 1), (20, 2);
  insert into marks values (10), (20);
  insert into loans values (1), (2)`);
const rebuild = ({ columns = "id integer primary key", where = "true", drop = "drop table books" } = {}) => `
  create table books_new (${columns}, sequel references books on delete set null, title);
  insert into books_new select *, 'Untitled' from books where ${where};
  ${drop};
  alter table books_new rename to books`;

const contents = (store) =>
  Promise.all(
    ["sequel from books", "book from pages", "page from marks", "book from loans"].map(async (what) =>
      (await rows(store, `select ${what}`)).flat(),
    ),
  );
const WHOLE = [
  [2, null],
  [1, 2],
  [10, 20],
  [1, 2],
];
const WITHOUT_BOOK_2 = [[null], [1], [10], [1, null]];

describe.each([
  {
    name: `Migration ${migrations.length + 2} of Rouse`,
    settings: (steps) => ({ migrations: [...migrations, ...steps] }),
  },
  { name: "Migration 2 of the plugin shelf", settings: (steps) => ({ plugins: new Map([["shelf", steps]]) }) },
])("$name", ({ name, settings }) => {
  async function released() {
    const storage = await scratchStorage(sqlite);
    const open = (...later) => storage.store(settings([first, ...later]));
    await (await open()).close();
    return { open, file: join(storage.home, "rouse.db") };
  }

  test.each(["drop table books", '-- Out with it.\n /* now */ DROP  TABLE IF EXISTS main."BOOKS"'])(
    "rebuilds a parent with %j, loses nothing, and leaves the keys on",
    async (drop) => {
      const store = await (await released()).open(script(rebuild({ drop })));
      expect(await rows(store, "select distinct title from books")).toEqual([["Untitled"]]);
      expect(await contents(store)).toEqual(WHOLE);
      await expect(store.write(({ db }) => script("insert into pages values (30, 3)")(db))).rejects.toThrow("FOREIGN");
      await store.write(({ db }) => script("delete from books where id = 2")(db));
      expect(await contents(store)).toEqual(WITHOUT_BOOK_2);
    },
  );

  test("loses nothing when it swallows the errors of its rebuild", async () => {
    const store = await (await released()).open((db) => script(rebuild())(db).catch(() => {}));
    expect(await rows(store, "select distinct title from books")).toEqual([["Untitled"]]);
    expect(await contents(store)).toEqual(WHOLE);
  });

  test("cascades, also after a rebuild in the one before, and when it drops a table with no children", async () => {
    const deletes = script("drop table unused; delete from books where id = 2; update books set id = 7");
    const store = await (await released()).open(script(rebuild()), deletes);
    expect(await contents(store)).toEqual([[null], [7], [10], [7, null]]);
  });

  test.each([
    ["leaves out a parent", rebuild({ where: "id = 1" }), "rows of pages refer to rows that are not in books"],
    ["rebuilds and counts on a cascade", `delete from pages; ${rebuild()}`, /rows of marks .* ON DELETE/],
    ["loses the primary key", rebuild({ columns: "id" }), "pages refers to columns that are missing or not unique"],
    ["adds an orphan", "insert into marks values (99)", /rows of marks refer to rows that are not in pages\.$/],
    [
      "renames the old table first",
      `alter table books rename to old; create table books (id integer primary key, sequel);
        insert into books select * from old; drop table old`,
      "unused refers to the table old, which does not exist",
    ],
  ])("is rolled back if it %s", async (_, text, fault) => {
    const { open } = await released();
    const { message } = await open(script(text)).catch((error) => error);
    expect(message).toMatch(`${name} failed, and changed nothing`);
    expect(message).toMatch(fault);
    expect(await contents(await open())).toEqual(WHOLE);
  });

  test("is not blamed for an orphan that was there before", async () => {
    const { open, file } = await released();
    new Database(file).exec("pragma foreign_keys = OFF; insert into pages values (30, 3)").close();
    await expect(open(script("insert into pages values (40, 4)"))).rejects.toThrow("rows of pages");
    expect(await rows(await open(script(rebuild())), "select id from pages")).toEqual([[10], [20], [30]]);
  });
});
