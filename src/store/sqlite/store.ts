/**
 * The store on SQLite. One connection serves, since nothing is read while a write is open, and a second one would have
 * to empty its cache at each commit.
 */
import { existsSync, mkdirSync } from "node:fs";
import Database from "better-sqlite3";
import { connect } from "../connection.ts";
import { checkFormat } from "../format.ts";
import type { StoreSettings } from "../settings.ts";
import { Signals } from "../signals.ts";
import type { Store } from "../store.ts";
import { deliverSignal, encodeSignals, storeClosed, usedInsideWrite } from "../transaction.ts";
import { translate } from "./errors.ts";
import { checkDatabase, checkRoom, createDatabase, databaseIn, existingDatabase, readPragma } from "./file.ts";
import { lockHome } from "./lock.ts";
import { migrate } from "./migrate.ts";
import { statementsOf } from "./statements.ts";
import { Writer } from "./writer.ts";

const BUSY_TIMEOUT_MS = 5000;
/** Four times the default, so that a page which many commits change is copied to the file once. */
const WAL_PAGES = 4000;
const KEPT_WAL_BYTES = 20 * 2 ** 20;

export async function openSqlite(home: string, settings: StoreSettings): Promise<Store> {
  const file = databaseIn(home);
  const closers: (() => void)[] = [];
  const release = (): void => {
    for (const close of closers.splice(0).reverse()) close();
  };

  try {
    if (!settings.shared) {
      mkdirSync(home, { recursive: true, mode: 0o700 });
      closers.push(lockHome(home, settings.clock.now()));
      if (!existsSync(file)) createDatabase(file);
      checkDatabase(existingDatabase(home));
    }
    const version = Number(readPragma(existingDatabase(home), "user_version"));
    checkFormat(version, settings);

    const db = new Database(file, { fileMustExist: true, timeout: BUSY_TIMEOUT_MS });
    closers.push(() => db.close());
    // A new or restored file. The switch changes only its header, and a journal left by a crash would block the check.
    if (db.pragma("journal_mode", { simple: true }) !== "wal") {
      db.exec("pragma journal_mode = MEMORY; pragma journal_mode = WAL");
    }
    db.pragma("synchronous = FULL");
    db.pragma("foreign_keys = ON");
    // Each write has a savepoint, whose journal would otherwise spill into a file.
    db.pragma("temp_store = MEMORY");
    db.pragma(`wal_autocheckpoint = ${WAL_PAGES}`);
    db.pragma(`journal_size_limit = ${KEPT_WAL_BYTES}`);
    await migrate(db, version, settings);
    return storeOver(db, release, settings);
  } catch (error) {
    release();
    throw translate(error, file);
  }
}

function storeOver(db: Database.Database, release: () => void, { clock, log }: StoreSettings): Store {
  const signals = new Signals();
  const read = statementsOf(db, true);
  const writer = new Writer(db, clock, (raised) => {
    for (const signal of encodeSignals(raised)) deliverSignal(signals, signal, log);
  });
  let closed = false;
  return {
    kind: "sqlite",
    signals,
    signal: (topic, id) => deliverSignal(signals, `${topic}:${id}`, log),
    db: connect("sqlite", (sql, parameters) => {
      if (writer.inBatch) throw usedInsideWrite("store.db");
      if (closed) throw storeClosed();
      return read(sql, parameters);
    }),
    write(work, sharing) {
      if (writer.inBatch) throw usedInsideWrite("store.write");
      return closed ? Promise.reject(storeClosed()) : writer.write(work, sharing === undefined);
    },
    check: async () => checkRoom(db.name),
    async close() {
      closed = true;
      await writer.idle();
      release();
    },
  };
}
