/** What a plain run asks of the database. Each statement is paid for by every run. */
import { expect, test } from "vitest";
import { connectionOf } from "../../src/store/connection.ts";
import { startEngine } from "../support/engine.ts";
import { onEachDatabase } from "./support.ts";

/** PostgreSQL also checks that the job is still in hand. */
const STATEMENTS = { sqlite: [6, 12, 16], postgres: [6, 13, 16] };

/** Notes the statements of each write. */
function watchWrites(store) {
  const writes = [];
  const { write } = store;
  store.write = (work, sharing) =>
    write((tx) => {
      const statements = [];
      writes.push(statements);
      watch(tx.db, statements);
      return work(tx);
    }, sharing);
  return writes;
}

function watch(db, statements) {
  const connection = connectionOf(db);
  const { run } = connection;
  connection.run = (sql, ...rest) => {
    statements.push(sql);
    return run(sql, ...rest);
  };
}

onEachDatabase("a plain run", (database) => {
  test("is fired in one write, started in another and ended in a third", async () => {
    const rouse = await startEngine({ database, script: () => ({ text: "All is well." }) });
    await rouse.call("create_task", { prompt: "Check.", run_at: "in 1 minute" });
    const { store } = rouse.engine.core;
    const ended = new Promise((resolve) => store.signals.on("run", resolve));
    const writes = watchWrites(store);
    const reads = [];
    watch(store.db, reads);
    rouse.advance(60_000);
    const run_id = await ended;

    // The clock has also woken the upkeep, and the queue looks for work as often as it is woken.
    const ofRun = writes.filter((write) => write.some((sql) => /^(insert into|update) "(runs|turns)"/.test(sql)));
    const ofWorker = reads.filter((sql) =>
      /from "(users|runs|turns|messages|usage|problems)" where "(id|key|conversation_id)" =/.test(sql),
    );
    expect({ writes: ofRun.map((write) => write.length), reads: ofWorker.length }).toEqual({
      writes: STATEMENTS[database.kind],
      reads: 2,
    });
    expect(await rouse.output({ run_id })).toMatchObject({ status: "succeeded" });
  });
});

test.for([
  ["parallel", false],
  ["queue", true],
])("whether a fire in mode %s reads the task's backlog: %s", async ([mode, reads]) => {
  const rouse = await startEngine({ script: () => ({ hang: true }) });
  const { task_id } = await rouse.call("create_task", { prompt: "Check.", cron: "@daily", mode });
  const writes = watchWrites(rouse.engine.core.store);
  await rouse.call("run_task", { task_id });
  expect(writes.flat().some((sql) => /from "runs" where "task_id" = .* "finished_at" is null/.test(sql))).toBe(reads);
});
