/** A real PgBouncer with its stock settings. It needs ROUSE_TEST_PGBOUNCER, and is skipped without it. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { databaseCheck } from "../../src/doctor/checks/database.ts";
import { postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { addRow, scratchStorage } from "../support/storage.ts";
import { freePort } from "./cluster.ts";

const program = process.env.ROUSE_TEST_PGBOUNCER ?? "";

/** Gives `target` by way of PgBouncer. */
async function startPgBouncer(target, mode = undefined) {
  const [url, folder, port] = [new URL(target), scratchFolder(), await freePort()];
  url.password ||= "dummy-password";
  const [file, users] = [join(folder, "pgbouncer.ini"), join(folder, "users")];
  writeFileSync(users, `"${decodeURIComponent(url.username)}" "${decodeURIComponent(url.password)}"\n`);
  const lines = [
    "[databases]",
    `* = host=${url.hostname} port=${url.port || 5432}`,
    "[pgbouncer]",
    "listen_addr = 127.0.0.1",
    `listen_port = ${port}`,
    "unix_socket_dir =",
    `auth_file = ${users}`,
    ...(mode ? [`pool_mode = ${mode}`] : []),
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
  // It refuses to run as root.
  const user = process.getuid?.() === 0 ? ["-u", "postgres"] : [];
  chmodSync(folder, 0o755);
  const child = spawn(program, [...user, file], { env: {} });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await closed;
  });
  let log = "";
  child.stderr.on("data", (text) => (log += text));
  await expect.poll(() => log).toContain("process up");
  url.host = `127.0.0.1:${port}`;
  return url.href;
}

describe.skipIf(postgres.skip || !program)("PgBouncer", () => {
  test("in session mode, runs work", async () => {
    const create = async () => {
      const { url, drop } = await postgres.create();
      return { url: await startPgBouncer(url), drop };
    };
    const rouse = await startEngine({ database: { ...postgres, create } });
    const runs = await Promise.all(Array.from({ length: 12 }, () => rouse.run()));
    expect(runs.map(({ status }) => status)).toEqual(Array(12).fill("succeeded"));
    await rouse.restart();
    expect((await rouse.run()).status).toBe("succeeded");
  });

  test("in session mode, machines hear each other, keep their timeouts and are fenced by a migration", async () => {
    const storage = await scratchStorage(postgres);
    const url = await startPgBouncer(storage.url);
    const plugins = (count) => new Map([["probe", Array(count).fill(async () => {})]]);
    const one = await storage.store({ url, plugins: plugins(1) });
    const other = await storage.store({ url: `${url}?statement_timeout=60000` });
    const heard = new Promise((resolve) => other.signals.on("run", resolve));
    await one.write(async (tx) => tx.signal("run", "a"));
    expect(await heard).toBe("a");

    const timeouts = sql`select current_setting('statement_timeout') as statement, current_setting('lock_timeout') as lock,
      current_setting('idle_in_transaction_session_timeout') as idle`;
    expect((await timeouts.execute(one.db)).rows).toEqual([{ statement: "15s", lock: "2s", idle: "5s" }]);
    expect((await timeouts.execute(other.db)).rows).toMatchObject([{ statement: "1min" }]);

    await storage.store({ url, plugins: plugins(2) });
    await expect.poll(() => one.write((tx) => addRow(tx, "late")).catch(String)).toContain("has migrated");
  });

  test.for(["transaction", "statement"])("%s mode is refused by name, by a start and the doctor", async (mode) => {
    const storage = await scratchStorage(postgres);
    const url = await startPgBouncer(storage.url, mode);
    // At once, so that each meets a pooler that others keep busy.
    const starts = await Promise.allSettled(Array.from({ length: 5 }, () => storage.store({ url })));
    expect(starts).toMatchObject(Array(5).fill({ reason: { message: expect.stringContaining(`${mode} mode`) } }));
    const look = (url) =>
      databaseCheck({ config: { database: { url } }, home: storage.home, migrations: new Map() }).run();
    expect(await look(url)).toMatchObject({ ok: false, advice: expect.stringContaining("pool_mode to session") });
    expect((await look(storage.url)).detail).toContain("It is empty");
  });
});
