import { sql } from "kysely";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/base/clock.ts";
import { createLog } from "../../src/base/log.ts";
import { migrations } from "../../src/store/migrations/index.ts";
import { openStore } from "../../src/store/open.ts";
import { postgres } from "../support/databases.ts";
import { startProgram } from "../support/program.ts";
import { addRow, rowIds, scratchStorage } from "../support/storage.ts";

const nothing = async () => {};
const withPlugin = (...steps) => ({ plugins: new Map([["probe", steps]]) });

describe.skipIf(postgres.skip)("a migration under an older machine", () => {
  test.for([
    ["Rouse", {}, { migrations: [...migrations, nothing] }, /newer Rouse/],
    ["a plugin", withPlugin(), withPlugin(nothing), /plugin probe were written by a newer version/],
  ])("of %s lets it write nothing more, not even what it had begun", async ([, older, newer, why]) => {
    const storage = await scratchStorage(postgres);
    const old = await storage.store(older);
    await old.write((tx) => addRow(tx, "before"));
    let stage = "new";
    const begun = old.write(async (tx) => {
      await addRow(tx, "begun");
      stage = "begun";
      while (stage === "begun") await sql`select pg_sleep(0.01)`.execute(tx.db);
    });
    const refusal = begun.catch((error) => error);
    await expect.poll(() => stage).toBe("begun");
    const current = await storage.store(newer);
    stage = "migrated";
    expect(await refusal).toMatchObject({ code: "unavailable" });
    await expect.poll(() => old.write((tx) => addRow(tx, "after")).catch(({ message }) => message)).toMatch(why);
    expect((await old.outdated).message).toMatch(why);
    expect(await rowIds(current)).toEqual(["before"]);
  });

  test("of a plugin that it lacks leaves its connections alone, and one that fails lets it go on", async () => {
    const storage = await scratchStorage(postgres);
    const old = await storage.store();
    const backend = async () => (await sql`select pg_backend_pid()`.execute(old.db)).rows;
    const before = await backend();
    await storage.store(withPlugin(nothing));
    expect(await backend()).toEqual(before);
    const broken = () => Promise.reject(new Error("Broken."));
    await expect(storage.store({ migrations: [...migrations, broken] })).rejects.toThrow("Broken.");
    await expect.poll(() => old.write((tx) => addRow(tx, "after")).then(() => rowIds(old))).toEqual(["after"]);
  });

  test("of format 1 is refused until that machine has gone", async () => {
    const storage = await scratchStorage(postgres);
    await (await storage.store({ migrations: migrations.slice(0, 1) })).close();
    // All that an idle machine of that release keeps open.
    const old = new pg.Client(storage.url).on("error", () => {});
    await old.connect();
    await old.query("listen rouse");
    await expect(storage.store()).rejects.toThrow("an older Rouse is connected");
    expect((await old.query("select version from rouse_format")).rows).toEqual([{ version: 1 }]);
    await old.end();
    await expect.poll(() => storage.store().then(rowIds)).toEqual([]);
  });

  test("stops the server in the middle of a run, and it says why", async () => {
    const rouse = await startProgram({ database: postgres, script: () => ({ hang: true }) });
    await rouse.call("create_task", { prompt: "Work.", run_at: "now" });
    await expect.poll(() => rouse.model.requests).toHaveLength(1);
    const common = { home: rouse.home, url: rouse.databaseUrl, clock: systemClock, log: createLog("silent") };
    const newer = await openStore({ ...common, migrations: [...migrations, nothing] });
    onTestFinished(() => newer.close());
    expect(await rouse.server.exited).toMatchObject({ code: 1, stderr: expect.stringMatching(/newer Rouse.*Upgrade/) });
    expect(await newer.db.selectFrom("runs").select("status").execute()).toEqual([{ status: "running" }]);
  });
});
