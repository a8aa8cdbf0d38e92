/** Brings a SQLite database to this release's format, one transaction for each migration. */
import type Database from "better-sqlite3";
import { RouseError } from "../../base/errors.ts";
import { connect } from "../connection.ts";
import { pendingPluginSteps } from "../plugin-formats.ts";
import type { Migration, StoreSettings } from "../settings.ts";
import { copyDatabase } from "./file.ts";
import { dropsParent, type Faults, keyFaults } from "./keys.ts";
import { statementsOf } from "./statements.ts";

export async function migrate(db: Database.Database, version: number, settings: StoreSettings): Promise<void> {
  const { migrations, plugins, log } = settings;
  const backUp = (format: string): void => {
    const backup = `${db.name}.${format}.bak`;
    copyDatabase(db, backup);
    log.info({ backup }, "backed up the database before migrating it");
  };
  let faults: Faults | undefined;

  if (version > 0 && version < migrations.length) backUp(`format-${version}`);
  for (const [index, migration] of migrations.entries()) {
    if (index < version) continue;
    const step: Migration = async (handle, kind) => {
      await migration(handle, kind);
      db.pragma(`user_version = ${index + 1}`);
    };
    faults = await apply(db, `Migration ${index + 1} of Rouse`, step, faults);
  }

  const steps = await pendingPluginSteps(connect("sqlite", statementsOf(db)), plugins);
  for (const [index, { plugin, name, from, migrate }] of steps.entries()) {
    if (from > 0 && steps[index - 1]?.plugin !== plugin) backUp(`${plugin}-format-${from}`);
    faults = await apply(db, name, migrate, faults);
  }
}

/**
 * Dropping a table with foreign keys on deletes its children, so a rebuild needs them off, as SQLite's manual says
 * (lang_altertable.html#otheralter). Any other migration needs them on, or its ON DELETE and ON UPDATE would do nothing.
 * They cannot be switched inside a transaction, so a migration that turns out to be a rebuild starts again.
 *
 * Returns the faults that remain. One from `before`, as after an edit by hand, does not hold up an upgrade.
 */
async function apply(db: Database.Database, name: string, step: Migration, before = keyFaults(db)): Promise<Faults> {
  try {
    if (!(await beginWithKeys(db, step))) {
      db.exec("rollback; pragma foreign_keys = OFF; begin immediate");
      await step(connect("sqlite", statementsOf(db)), "sqlite");
    }
    const after = keyFaults(db);
    const added = [...after].filter(([fault, count]) => count > (before.get(fault) ?? 0)).map(([fault]) => fault);
    if (added.length > 0) throw brokenKeys(name, added, !keysAreOn(db));
    db.exec("commit");
    return after;
  } finally {
    if (db.inTransaction) db.exec("rollback");
    db.pragma("foreign_keys = ON");
  }
}

/** Leaves the transaction open. Returns false if the step was stopped, just before it dropped a parent table. */
async function beginWithKeys(db: Database.Database, step: Migration): Promise<boolean> {
  const run = statementsOf(db);
  let stopped = false;
  const handle = connect("sqlite", (sql, parameters) => {
    stopped ||= dropsParent(db, sql) && keysAreOn(db);
    if (stopped) throw new Error("This migration starts again, with foreign keys off.");
    return run(sql, parameters);
  });
  // Deferred, so that a broken key is found by the check at the end, which can name it.
  db.exec("begin immediate; pragma defer_foreign_keys = ON");
  try {
    await step(handle, "sqlite");
  } catch (error) {
    if (!stopped) throw error;
  }
  return !stopped;
}

function keysAreOn(db: Database.Database): boolean {
  return db.pragma("foreign_keys", { simple: true }) === 1;
}

function brokenKeys(name: string, faults: string[], rebuilt: boolean): RouseError {
  const hint = rebuilt
    ? " It drops a table that others refer to, so ON DELETE and ON UPDATE do nothing in it. It must copy every row to a " +
      "new table, drop the old one and then rename the new one, and delete the children of any row that it leaves out."
    : "";
  const message = `${name} failed, and changed nothing: it would break foreign keys, as ${faults.join("; ")}.`;
  return new RouseError("unavailable", message + hint);
}
