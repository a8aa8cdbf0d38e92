/** The database file: making it, copying it, and checking it without changing a byte. */
import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { RouseError } from "../../base/errors.ts";
import { damaged } from "./errors.ts";

/** "Rous", in the header field that SQLite keeps for telling applications apart. */
const APPLICATION_ID = 0x526f7573;
/** Up to this size, reading every page does not slow a start noticeably. */
const ALWAYS_SCAN_BYTES = 32 * 2 ** 20;
const SECTOR_BYTES = 512;
/** On a full disk a small write may still fit in the log, so a trial write would prove nothing. */
const LEAST_ROOM_BYTES = 2 ** 20;

export function databaseIn(home: string): string {
  return join(home, "rouse.db");
}

export function existingDatabase(home: string): string {
  const file = databaseIn(home);
  if (!existsSync(file)) {
    throw new RouseError(
      "not_found",
      `There is no database at ${file}. Check ROUSE_HOME, or run \`rouse serve\` first.`,
    );
  }
  // SQLite would take an empty file for a new database, and delete the log beside it.
  if (statSync(file).size === 0) throw damaged(file, "it is empty");
  return file;
}

export function checkRoom(file: string): void {
  const { bavail, bsize } = statfsSync(dirname(file));
  if (bavail * bsize < LEAST_ROOM_BYTES) {
    throw new RouseError("unavailable", "The database's disk is full. Free some space on the server.");
  }
}

function hasLog(file: string): boolean {
  return Boolean(statSync(`${file}-wal`, { throwIfNoEntry: false })?.size);
}

/** For a database that is missing. */
export function checkNoLog(file: string): void {
  if (hasLog(file)) throw damaged(file, "it is missing, though its -wal file is there");
}

export function createDatabase(file: string): void {
  checkNoLog(file);
  publish(file, (draft) => {
    const db = new Database(draft);
    try {
      db.pragma("journal_mode = MEMORY");
      db.pragma(`application_id = ${APPLICATION_ID}`);
    } finally {
      db.close();
    }
  });
}

export function copyDatabase(db: Database.Database, target: string): void {
  publish(target, (draft) => db.prepare("vacuum into ?").run(draft));
}

/** The file appears whole or not at all, so an empty or short one is always damage and never an interrupted start. */
function publish(file: string, fill: (draft: string) => void): void {
  const draft = `${file}.rouse-draft`;
  try {
    writeFileSync(draft, "", { mode: 0o600 });
    fill(draft);
    flush(draft);
    renameSync(draft, file);
    flush(dirname(file));
  } finally {
    rmSync(draft, { force: true });
  }
}

function flush(path: string): void {
  const fd = openSync(path, "r");
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** Call it before this process opens the database: closing any descriptor drops the process's locks on a file. */
export function checkDatabase(file: string): void {
  const header = Buffer.alloc(100);
  const fd = openSync(file, "r");
  const read = readSync(fd, header);
  closeSync(fd);
  if (read < header.length || header.toString("latin1", 0, 16) !== "SQLite format 3\0") {
    throw damaged(file, "it is not a SQLite database");
  }
  if (header.readUInt32BE(68) !== APPLICATION_ID) throw damaged(file, "it belongs to another program");

  const { size } = statSync(file);
  const short = size < header.readUInt16BE(16) * header.readUInt32BE(28);
  // A crash during a checkpoint also leaves a short file, but of whole sectors and with the rest in the log.
  const maybeCrashed = size % SECTOR_BYTES === 0 && hasLog(file);
  if (short && !maybeCrashed) throw damaged(file, "it has been cut short");
  if (!short && size > ALWAYS_SCAN_BYTES) return;
  if (readPragma(file, "quick_check(1)") !== "ok") throw damaged(file, "it is damaged (it failed SQLite's check)");
}

/** Through a read-only connection, since closing a writable one would fold the log into the file. */
export function readPragma(file: string, pragma: string): unknown {
  const db = new Database(file, { readonly: true });
  try {
    return db.pragma(pragma, { simple: true });
  } finally {
    db.close();
  }
}
