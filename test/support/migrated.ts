/** A copy of a database that has been migrated once, since migrating a new one would be most of a short test. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";
import { inject } from "vitest";
import { systemClock as clock } from "../../src/base/clock.ts";
import { loadPlugins } from "../../src/plugin-host/host.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { openQueue } from "../../src/queue/open.ts";
import { checkConfig } from "../../src/sections.ts";
import { openStore } from "../../src/store/open.ts";
import { createPostgres, postgres, SERVER, sqlite, urlOf } from "./databases.ts";

const FILE = "rouse.db";
const copies = new Set();
let sqliteBytes: Promise<Buffer> | undefined;
let postgresName: Promise<string> | undefined;

/** As `database.create()`. A database of a test's own kind is made as that says. */
export async function createMigrated(database, home) {
  if (database === postgres) return createPostgres(await (postgresName ??= postgresTemplate()));
  if (database === sqlite) {
    writeFileSync(join(home, FILE), await (sqliteBytes ??= migrate(null)), { mode: 0o600 });
    copies.add(join(home, FILE));
  }
  return database.create();
}

// No test cuts the power, so in this process a copy does not wait for the disk.
const { pragma } = Database.prototype;
Database.prototype.pragma = function (source, options) {
  return pragma.call(
    this,
    copies.has(this.name) ? source.replace("synchronous = FULL", "synchronous = OFF") : source,
    options,
  );
};

async function migrate(url) {
  const home = mkdtempSync(join(tmpdir(), "rouse-test-"));
  try {
    const config = checkConfig({}, { env: {}, home, plugins: builtInPlugins });
    const { log, migrations } = await loadPlugins({ config, home, clock, logLevel: "silent" });
    const store = await openStore({ home, url, clock, log, plugins: migrations });
    await (await openQueue({ store, url, clock, log })).stop();
    await store.close();
    return url ? undefined : readFileSync(join(home, FILE));
  } finally {
    rmSync(home, { recursive: true });
  }
}

/** The first worker to need it makes it, and `whole-run.ts` drops it. */
async function postgresTemplate() {
  const name = inject("template");
  const client = new pg.Client(SERVER);
  await client.connect();
  try {
    await client.query("select pg_advisory_lock(hashtext($1))", [name]);
    if ((await client.query("select from pg_database where datname = $1", [name])).rowCount === 0) {
      await client.query(`create database ${name}`);
      await migrate(urlOf(name));
    }
    return name;
  } finally {
    await client.end();
  }
}
