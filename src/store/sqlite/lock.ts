/** One server per home, by a lock that the operating system drops when the process dies. */
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";

/** Returns a function that unlocks. */
export function lockHome(home: string, now: number): () => void {
  const lockFile = join(home, "rouse.lock");
  // The holder's name is kept apart, because a process that so much as reads the lock file loses its lock on it.
  const holderFile = join(home, "rouse.lock.holder");
  if (!existsSync(lockFile)) writeFileSync(lockFile, "", { flag: "a", mode: 0o600 });

  // The short wait lets one of two servers that start together win.
  const lock = new Database(lockFile, { timeout: 200 });
  try {
    lock.exec("pragma journal_mode = MEMORY; begin exclusive");
    writeFileSync(holderFile, `pid ${process.pid}, since ${iso(now)}`, { mode: 0o600 });
  } catch (error) {
    lock.close();
    if (!(error instanceof Database.SqliteError && error.code === "SQLITE_BUSY")) throw error;
    const holder = existsSync(holderFile) ? readFileSync(holderFile, "utf8") : "still starting";
    throw new RouseError(
      "conflict",
      `Another Rouse server (${holder}) is using ${home}. Stop it, or give this one its own ROUSE_HOME.`,
    );
  }
  return () => lock.close();
}
