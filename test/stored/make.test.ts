/** Fills a database at every run, so that the filling keeps working, and saves it only when asked. See README.md. */
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { RUN_STATUSES, TASK_KINDS, TASK_STATUSES } from "../../src/vocabulary.ts";
import { onEachDatabase } from "../runs/support.ts";
import { answersOf, NOT_STORED } from "./answers.ts";
import { fill } from "./fill.ts";
import { emptyTables } from "./schema.ts";

const { ROUSE_TEST_WRITE_FIXTURE: name, ROUSE_TEST_POSTGRES_BIN: bin = "" } = process.env;

async function sqliteBytes(rouse) {
  await rouse.stop();
  const db = new Database(join(rouse.home, "rouse.db"));
  // Most tables need far less than a page of the usual size.
  db.exec("pragma journal_mode = delete; pragma page_size = 1024; vacuum; pragma journal_mode = wal").close();
  return readFileSync(join(rouse.home, "rouse.db"));
}

async function postgresBytes(rouse) {
  // pg-boss goes by the database's clock, which no test can set, and its jobs must be due on any day.
  await sql`update pgboss.job set start_after = '2000-01-01', keep_until = '2999-01-01'`.execute(rouse.db);
  await rouse.stop();
  const flags = ["--no-owner", "--no-privileges", "--rows-per-insert=1000", rouse.engine.core.config.database.url];
  const dump = execFileSync(join(bin, "pg_dump"), flags, { encoding: "utf8", maxBuffer: 2 ** 26 });
  // Comments, and commands that only psql knows.
  return Buffer.from(dump.replace(/^(--( .*)?|\\(un)?restrict .*)\n+/gm, ""));
}

function save(file, bytes) {
  const words = bytes.toString().split(/[^\w.-]+/);
  expect([tmpdir(), process.cwd()].filter((path) => bytes.includes(path))).toEqual([]);
  expect(words.includes(hostname()), "It names this machine").toBe(false);
  writeFileSync(new URL(file, import.meta.url), bytes);
}

onEachDatabase("a fixture", (database) => {
  test("has every table, kind and status, and an answer of every read operation", async () => {
    const { kind } = database;
    const { rouse, about } = await fill(database);
    const answers = await answersOf(rouse, about);
    const seen = (list, field) =>
      new Set(answers.find(({ name }) => name === list).output.items.map((item) => item[field]));
    expect(seen("list_tasks", "kind")).toEqual(new Set(TASK_KINDS));
    expect(seen("list_tasks", "status")).toEqual(new Set(TASK_STATUSES));
    expect(seen("list_task_runs", "status")).toEqual(new Set(RUN_STATUSES));
    const reads = rouse.engine.operations.filter(({ effect }) => effect === "read").map(({ name }) => name);
    expect(new Set([...answers.map(({ name }) => name), ...NOT_STORED])).toEqual(new Set(reads));
    expect(await emptyTables(rouse.db, kind)).toEqual([]);
    if (!name) return;

    if (kind === "sqlite") save(`${name}.db`, await sqliteBytes(rouse));
    else save(`${name}.sql`, await postgresBytes(rouse));
    save(`${name}.${kind}.jsonl`, [about, ...answers].map((line) => `${JSON.stringify(line)}\n`).join(""));
  });
});
