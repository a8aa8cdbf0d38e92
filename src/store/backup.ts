/** A consistent copy of a SQLite database that may be in use. */
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import Database from "better-sqlite3";
import { invalid, messageOf } from "../base/errors.ts";
import { translate } from "./sqlite/errors.ts";
import { copyDatabase, existingDatabase } from "./sqlite/file.ts";

export async function backupSqlite(home: string, file: string): Promise<void> {
  const source = existingDatabase(home);
  const target = resolve(file);
  reserve(target);
  let db: Database.Database | undefined;
  try {
    db = new Database(source, { readonly: true });
    copyDatabase(db, target);
  } catch (error) {
    rmSync(target);
    throw translate(error, source);
  } finally {
    db?.close();
  }
}

function reserve(target: string): void {
  try {
    writeFileSync(target, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    throw existsSync(target)
      ? invalid("file", `${target} exists, and a backup never overwrites. Give the name of a new file.`)
      : invalid("file", `Cannot write a backup there (${messageOf(error)}). Give a new file in a folder that exists.`);
  }
}
