/** Someone who sets `database.url` on a home in use finds their tasks gone, and must be told where they are. */
import { existsSync } from "node:fs";
import Database from "better-sqlite3";
import { databaseIn } from "../sqlite/file.ts";

function tasksIn(file: string): number {
  let db: Database.Database | undefined;
  try {
    db = new Database(file, { readonly: true });
    return Number(db.prepare("select count(*) from tasks").pluck().get());
  } catch {
    // The file is not in use, so its damage is no reason to stop.
    return 0;
  } finally {
    db?.close();
  }
}

/** A sentence, if the home's SQLite file has tasks. */
export function describeUnmoved(home: string): string | undefined {
  const file = databaseIn(home);
  const count = existsSync(file) ? tasksIn(file) : 0;
  return count > 0 ? `${file} has ${count} ${count === 1 ? "task" : "tasks"}, which PostgreSQL lacks.` : undefined;
}
