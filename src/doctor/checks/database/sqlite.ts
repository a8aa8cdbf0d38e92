import { accessSync, constants, existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import Database from "better-sqlite3";
import { connect } from "../../../store/connection.ts";
import { translate } from "../../../store/sqlite/errors.ts";
import { checkDatabase, checkNoLog, checkRoom, databaseIn, existingDatabase } from "../../../store/sqlite/file.ts";
import { statementsOf } from "../../../store/sqlite/statements.ts";
import type { Subject } from "../../check.ts";
import { describeFormat } from "./format.ts";

export async function lookAtSqlite(home: string, plugins: Subject["migrations"]): Promise<string> {
  const file = databaseIn(home);
  let folder = home;
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is a file. Set ROUSE_HOME to a folder.`);
  accessSync(folder, constants.W_OK);
  checkRoom(join(folder, "any"));
  if (!existsSync(file)) {
    checkNoLog(file);
    return "There is no database yet, and the first start creates it.";
  }

  let db: Database.Database | undefined;
  try {
    accessSync(file, constants.R_OK | constants.W_OK);
    checkDatabase(existingDatabase(home));
    db = new Database(file, { readonly: true });
    const version = Number(db.pragma("user_version", { simple: true }));
    return await describeFormat(version, connect("sqlite", statementsOf(db)), plugins);
  } catch (error) {
    throw translate(error, file);
  } finally {
    db?.close();
  }
}
