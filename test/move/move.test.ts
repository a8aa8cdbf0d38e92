/** `rouse database move`. test/stored moves a database of each format, and checks its answers and unfinished work. */
import { fileURLToPath } from "node:url";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { execute } from "../crashes/support.ts";
import { doctor } from "../doctor/support.ts";
import { startRun } from "../machines/support.ts";
import { postgres } from "../support/databases.ts";
import { prepareProgram } from "../support/program.ts";

const plugins = [{ module: fileURLToPath(new URL("plugin.mjs", import.meta.url)) }];

async function target() {
  const { url, drop } = await postgres.create();
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end().then(drop));
  const query = async (statement) => (await client.query(statement)).rows;
  return { url, query, tables: () => query("select tablename from pg_tables where schemaname = 'public'") };
}

const refusal = (text) => ({ code: 1, stderr: expect.stringContaining(text) });

describe.skipIf(postgres.skip)("a move to PostgreSQL", () => {
  test("is all or nothing, can be repeated, and the server goes on from it", async () => {
    const rouse = await prepareProgram({ config: { plugins }, script: () => ({ hang: true }) });
    const { url, query, tables } = await target();
    const move = (env = {}) => rouse.run(["database", "move", url], { env });
    await rouse.start();
    const run_id = await startRun(rouse, "Work.");
    expect(await move()).toMatchObject(refusal("Stop it, and then move"));
    await rouse.kill();
    await execute(
      rouse,
      `insert into shelf_books values (1, 'Crème 東京 "a" \\ b', 2, 9007199254740993, 0.1, 1, x'00ff', '{"a": 1}', 3000000000),
        (2, '', 1, null, null, 0, null, null, null), (7, null, null, null, null, null, null, null, null)`,
    );
    await execute(rouse, "delete from shelf_books where id = 7");
    expect(await move()).toMatchObject(refusal("refused the rows of shelf_books"));
    await execute(rouse, "update shelf_books set small = 3");
    expect(await move({ SHELF_ON_MOVE: "update tasks set prompt = 'Other.'" })).toMatchObject(refusal("tasks differs"));

    await query("select pg_advisory_lock(1)");
    const killed = rouse.launch(["database", "move", url], { env: { SHELF_ON_MOVE: "select pg_advisory_lock(1)" } });
    const waiting =
      "select from pg_locks join pg_database d on d.oid = database where not granted and datname = current_database()";
    await expect.poll(() => query(waiting)).toHaveLength(1);
    killed.child.kill("SIGKILL");
    await killed.exited;
    await query("select pg_advisory_unlock(1)");
    expect(await tables()).toEqual([]);

    expect(await rouse.json(["database", "move", ` ${url}\r`])).toMatchObject({
      tables: { tasks: 1, runs: 1, shelf_books: 2 },
      already: false,
    });
    expect(await move()).toMatchObject({ code: 0, stdout: expect.stringContaining("already done") });
    expect(await query("select * from shelf_books where id = 1")).toMatchObject([
      { Title: 'Crème 東京 "a" \\ b', big: "9007199254740993", lent: true, cover: Buffer.of(0, 255), facts: { a: 1 } },
    ]);
    expect(await query("insert into shelf_books default values returning id")).toEqual([{ id: 8 }]);
    expect(await query("select books from shelf_count")).toEqual([{ books: 4 }]);
    await expect(query("insert into shelf_books (after) values (99)")).rejects.toThrow("foreign key");

    const { token } = rouse;
    rouse.model.script = () => ({ text: "Moved." });
    rouse.configure({ plugins, database: { url } });
    expect((await rouse.start()).token).toBe(token);
    expect((await rouse.call("get_task_run_output", { run_id, wait_seconds: 40 })).final_answer).toBe("Moved.");
    expect((await rouse.stop()).stderr).not.toContain("database move");
    expect(await move()).toMatchObject(refusal("not empty: Rouse has been started on it"));
  });

  test("leaves no plugin's data behind unasked, and a start without a move says where the tasks are", async () => {
    const rouse = await prepareProgram({ config: { plugins } });
    const [{ url, query }, unmoved] = [await target(), await target()];
    expect(await rouse.run(["database", "move", "db.example.com"])).toMatchObject(
      refusal("must start with postgres://"),
    );
    await rouse.start();
    await rouse.call("create_task", { prompt: "Kept.", cron: "@yearly" });
    await rouse.stop();

    rouse.configure({ database: { url: unmoved.url } });
    const told = /rouse\.db has 1 task, which PostgreSQL lacks.*rouse database move/;
    expect((await doctor(rouse)).checks.database.detail).toMatch(told);
    expect((await (await rouse.start()).stop()).stderr).toMatch(told);

    await query("create table orders (id integer)");
    expect(await rouse.run(["database", "move", url])).toMatchObject(refusal("it has the table orders"));
    await query("drop table orders");
    expect(await rouse.run(["database", "move", url])).toMatchObject(refusal("no place for the data in shelf_count"));
    expect(await rouse.json(["database", "move", url, "--leave-unknown"])).toMatchObject({ left: ["shelf_count"] });
    expect(await query("select from plugin_formats where plugin = 'shelf'")).toEqual([]);
  });
});
