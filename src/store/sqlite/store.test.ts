import {
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import Database from "better-sqlite3";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { sqlite } from "../../../test/support/databases.ts";
import { addRow, rowIds, scratchStorage } from "../../../test/support/storage.ts";
import { backupSqlite } from "../backup.ts";
import { migrations } from "../migrations/index.ts";
import { databaseIn } from "./file.ts";

const open = async (options?) => (await scratchStorage(sqlite)).store(options);

/** Runs `work` in one batch between two good writes, which must survive. Returns its error. */
async function failAmongOthers(store, work) {
  const [before, failed, after] = await Promise.allSettled(
    [(tx) => addRow(tx, "before"), work, (tx) => addRow(tx, "after")].map((each) => store.write(each)),
  );
  expect([before.status, after.status]).toEqual(["fulfilled", "fulfilled"]);
  expect(await rowIds(store)).toEqual(["before", "after"]);
  return failed.reason;
}

test("commits are durable, and files are private", async () => {
  const storage = await scratchStorage(sqlite);
  const store = await storage.store();
  const { rows } = await store.write(({ db }) =>
    sql`select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`.execute(db),
  );
  expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
  for (const name of readdirSync(storage.home))
    expect(statSync(join(storage.home, name)).mode & 0o777, name).toBe(0o600);
  await expect(store.db.deleteFrom("jobs").execute()).rejects.toThrow("read-only");
});

test("the log is copied into the file in a pause, long before it is full", async () => {
  const storage = await scratchStorage(sqlite);
  const store = await storage.store();
  for (let n = 0; n < 50; n++) await store.write((tx) => addRow(tx, `row-number-${n}`));
  await expect.poll(() => readFileSync(databaseIn(storage.home)).includes("row-number-40")).toBe(true);
});

test("a write that reaches the event loop fails, and writes nothing later", async () => {
  const store = await open();
  let late: Promise<unknown>;
  const error = await failAmongOthers(store, async (tx) => {
    await addRow(tx, "early");
    late = setImmediate().then(() => addRow(tx, "late"));
    await late;
  });
  expect(error.message).toMatch("awaited something other than its transaction");
  await expect(late).rejects.toThrow("has ended");
});

test("a write that loses the whole transaction harms no other", async () => {
  const error = await failAmongOthers(await open(), (tx) =>
    Promise.allSettled([sql`insert or rollback into jobs (id) values (null)`.execute(tx.db), addRow(tx, "stray")]),
  );
  expect(error.message).toMatch("NOT NULL");
});

test("a write that fails only at the commit harms no other", async () => {
  const deferred = (db) =>
    sql`create table nodes (id integer primary key, parent references nodes deferrable initially deferred)`.execute(db);
  const store = await open({ migrations: [...migrations, deferred] });
  const error = await failAmongOthers(store, (tx) => sql`insert into nodes values (1, 2)`.execute(tx.db));
  expect(error.message).toMatch("FOREIGN KEY");
});

test("a full database is unavailable only to the write that does not fit", async () => {
  const store = await open();
  await store.write((tx) => sql`pragma max_page_count = 500`.execute(tx.db));
  const error = await failAmongOthers(store, (tx) => addRow(tx, "huge", { subject: "x".repeat(4_000_000) }));
  expect(error).toMatchObject({ code: "unavailable", message: expect.stringContaining("full") });
});

test("a disk that refuses a write is unavailable, and loses nothing acknowledged", async () => {
  const storage = await scratchStorage(sqlite);
  const { lines, kill } = await storage.start("filler", { fileBlocks: "4000" });
  expect(lines).toEqual(["ok,unavailable,ok"]);
  await kill();
  expect(await rowIds(await storage.store())).toEqual(["before", "after"]);
});

test("a flood of writes lets the event loop turn", async () => {
  const store = await open();
  let done = 0;
  const writes = Array.from({ length: 1000 }, () => store.write(async () => done++));
  await writes[0];
  await setImmediate();
  expect(done).toBeLessThan(1000);
  await Promise.all(writes);
});

test("a second server is told who holds the home, until that one dies", async () => {
  const storage = await scratchStorage(sqlite);
  const { child, kill } = await storage.start("writer");
  await expect(storage.store()).rejects.toThrow(new RegExp(`pid ${child.pid}, since 20\\d\\d-`));
  await kill();
  await storage.store();
  await expect(storage.store()).rejects.toThrow(`pid ${process.pid},`);
});

const damages = {
  "cut to zero bytes": (file) => truncateSync(file, 0),
  "cut inside its header": (file) => truncateSync(file, 50),
  "cut in half": (file) => truncateSync(file, statSync(file).size / 2),
  "short of one byte": (file) => truncateSync(file, statSync(file).size - 1),
  "that is garbage": (file) => writeFileSync(file, "not a database\n".repeat(1000)),
  "overwritten in the middle": (file) => writeFileSync(file, readFileSync(file).fill(7, 4096, 40_960)),
  "of another program": (file) => {
    for (const suffix of ["", "-wal", "-shm"]) rmSync(file + suffix, { force: true });
    new Database(file).exec("create table theirs (n)").close();
  },
};

for (const ending of ["a stop", "a crash"]) {
  test.for(Object.keys(damages))(`after ${ending}, a file %s stops the start and is untouched`, async (damage) => {
    const storage = await scratchStorage(sqlite);
    const file = join(storage.home, "rouse.db");
    const first = await storage.store();
    await first.write((tx) => addRow(tx, "a", { subject: "x".repeat(100_000) }));
    await first.close();
    if (ending === "a crash") {
      const second = await storage.store();
      await second.write((tx) => addRow(tx, "b"));
      const image = ["", "-wal"].map((suffix) => [file + suffix, readFileSync(file + suffix)]);
      await second.close();
      for (const [path, bytes] of image) writeFileSync(path, bytes);
    }
    damages[damage](file);
    const contents = () => [file, `${file}-wal`].map((path) => (existsSync(path) ? readFileSync(path, "hex") : ""));
    const before = contents();
    await expect(storage.store()).rejects.toThrow(/rouse\.db cannot be used.*copy a backup/);
    expect(contents()).toEqual(before);
  });
}

test("only an existing database that needs migrating is backed up, as it was", async () => {
  const storage = await scratchStorage(sqlite);
  const backups = () => readdirSync(storage.home).filter((name) => name.endsWith(".bak"));
  const store = await storage.store();
  await store.write((tx) => addRow(tx, "a"));
  await store.close();
  await (await storage.store()).close();
  expect(backups()).toEqual([]);

  await (await storage.store({ migrations: [...migrations, (db) => db.deleteFrom("jobs").execute()] })).close();
  expect(backups()).toEqual([`rouse.db.format-${migrations.length}.bak`]);
  copyFileSync(join(storage.home, backups()[0]), join(storage.home, "rouse.db"));
  expect(await rowIds(await storage.store())).toEqual(["a"]);
});

test("a backup of a busy server is whole, private and restorable, and never overwrites", async () => {
  const [live, restored] = [await scratchStorage(sqlite), await scratchStorage(sqlite)];
  const file = join(restored.home, "rouse.db");
  await expect(backupSqlite(live.home, file)).rejects.toMatchObject({ code: "not_found" });
  const acknowledged = [...(await live.start("writer")).lines];
  await backupSqlite(live.home, file);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backupSqlite(live.home, file)).rejects.toThrow("never overwrites");
  await expect(backupSqlite(live.home, join(restored.home, "no", "file"))).rejects.toThrow("a folder that exists");

  const ids = await rowIds(await restored.store());
  expect(ids.length % 2).toBe(0);
  expect(ids).toEqual(expect.arrayContaining(acknowledged.map((id) => `${id}b`)));
});
