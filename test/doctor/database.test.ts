import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { databaseCheck } from "../../src/doctor/checks/database.ts";
import { databases, postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { prepareProgram } from "../support/program.ts";
import { doctor, NO_SANDBOX, working } from "./support.ts";

const look = (home, url, migrations = new Map()) =>
  databaseCheck({ config: { database: { url } }, home, migrations }).run();

async function execute(home, url, sql) {
  if (!url) return void new Database(join(home, "rouse.db")).exec(sql).close();
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

for (const database of databases) {
  describe.skipIf(database.skip)(database.kind, () => {
    test("the doctor passes beside a running server, which goes on working", async () => {
      const rouse = await (await prepareProgram({ database, script: working, config: NO_SANDBOX })).start();
      expect(await doctor(rouse)).toMatchObject({
        code: 0,
        checks: { database: { detail: expect.stringContaining("up to date") } },
      });
      await rouse.call("create_task", { prompt: "Hello.", run_at: "in 1h" });
      expect((await rouse.call("list_tasks")).items).toHaveLength(1);
    });

    test("an older format is left as it is, and a newer one fails", async () => {
      const rouse = await startEngine({ database });
      const { home, config } = rouse.engine.core;
      const { url } = config.database;
      expect(await databaseCheck(rouse.engine.core).run()).toMatchObject({ ok: true });
      await rouse.stop();

      const stored = () =>
        url ? execute(home, url, "select * from plugin_formats") : readFileSync(join(home, "rouse.db"), "hex");
      const before = await stored();
      const pending = new Map([["tally", [() => expect.unreachable()]]]);
      expect(await look(home, url, pending)).toEqual({
        ok: true,
        detail: expect.stringContaining("next start upgrades"),
      });
      expect(await stored()).toEqual(before);

      const newer = { ok: false, detail: expect.stringContaining("newer"), advice: expect.stringMatching(/^Upgrade/) };
      expect(await look(home, url, new Map([["goals", []]]))).toEqual(newer);
      await execute(home, url, url ? "insert into rouse_format values (999)" : "pragma user_version = 999");
      expect(await look(home, url)).toEqual(newer);
    });
  });
}

test("a log without its database fails, and so does a home that is a file", async () => {
  const home = scratchFolder();
  writeFileSync(join(home, "rouse.db-wal"), "writes");
  expect(await look(home, null)).toMatchObject({ ok: false, detail: expect.stringContaining("-wal file is there") });
  expect(await look(join(home, "rouse.db-wal"), null)).toMatchObject({ advice: "Set ROUSE_HOME to a folder." });
});

test.skipIf(postgres.skip)("an empty PostgreSQL stays empty, and one that cannot be used fails", async () => {
  const { url, drop } = await postgres.create();
  onTestFinished(drop);
  expect(await look("", url)).toEqual({ ok: true, detail: expect.stringContaining("It is empty") });
  expect(await execute("", url, "select 1 from pg_tables where schemaname = 'public'")).toEqual([]);

  const adviceWith = async (option) => (await look("", `${url}?options=${encodeURIComponent(`-c ${option}`)}`)).advice;
  expect(await adviceWith("default_transaction_read_only=on")).toContain("primary server");
  expect(await adviceWith("role=pg_monitor")).toContain("owner of the database");
  expect((await look("", `${url}_missing`)).advice).toContain("database.url is right");
});
