/** SQLite's failures in words that say what to do. */
import Database from "better-sqlite3";
import { RouseError } from "../../base/errors.ts";

export function damaged(file: string, reason: string): RouseError {
  return new RouseError(
    "unavailable",
    `The database ${file} cannot be used: ${reason}. It has been left as it is. Stop Rouse and move it aside, with ` +
      "its -wal and -shm files if it has them. Then copy a backup into its place, or start again with an empty one.",
  );
}

/** Trouble with the disk or the file becomes `unavailable`. Any other error is returned as it is. */
export function translate(error: unknown, file: string): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(error.code)) return damaged(file, `it is damaged (${error.message})`);
  if (!/^SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY|NOMEM)/.test(error.code)) return error;
  return new RouseError(
    "unavailable",
    `The database is unavailable: ${error.message}. Check free space and permissions on the server, then try again.`,
    { cause: error },
  );
}
