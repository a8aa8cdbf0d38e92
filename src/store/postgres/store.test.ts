import { inspect } from "node:util";
import { sql } from "kysely";
import pg from "pg";
import { describe, expect, test } from "vitest";
import { postgres } from "../../../test/support/databases.ts";
import { addRow, rowIds, scratchStorage } from "../../../test/support/storage.ts";

describe.skipIf(postgres.skip)("the store on several machines", () => {
  test("they start, migrate and install the queue at the same moment", async () => {
    const storage = await scratchStorage(postgres);
    const nodes = await Promise.all(Array.from({ length: 5 }, () => storage.node()));
    expect(new Set(await Promise.all(nodes.map((node) => node.send("a")))).size).toBe(5);
  });

  test("other users of the driver keep its own types", async () => {
    await (await scratchStorage(postgres)).store();
    expect(pg.types.getTypeParser(pg.types.builtins.INT8)("1")).toBe("1");
  });

  test("a signal reaches every machine once", async () => {
    const storage = await scratchStorage(postgres);
    const stores = [await storage.store(), await storage.store()];
    const heard = [[], []];
    for (const [n, store] of stores.entries()) store.signals.on("run", (id) => heard[n].push(id));
    await stores[0].write(async (tx) => tx.signal("run", "a"));
    await expect.poll(() => heard[1]).toEqual(["a"]);
    await stores[1].write(async (tx) => tx.signal("run", "b"));
    await expect.poll(() => heard[0]).toEqual(["a", "b"]);
  });

  test("the loser of a deadlock is run again", async () => {
    const store = await (await scratchStorage(postgres)).store();
    await store.write((tx) => Promise.all([addRow(tx, "a"), addRow(tx, "b")]));
    let firstLocks = 0;
    const lockBoth = (first, second) =>
      store.write(async ({ db }) => {
        await sql`update jobs set failures = failures + 1 where id = ${first}`.execute(db);
        firstLocks++;
        while (firstLocks < 2) await sql`select 1`.execute(db);
        await sql`update jobs set failures = failures + 1 where id = ${second}`.execute(db);
      });
    await Promise.all([lockBoth("a", "b"), lockBoth("b", "a")]);
    expect(firstLocks).toBeGreaterThan(2);
    expect(await store.db.selectFrom("jobs").select("failures").execute()).toEqual([{ failures: 2 }, { failures: 2 }]);
  });

  test("writes of a kind share a transaction, but not two with one key", async () => {
    const store = await (await scratchStorage(postgres)).store();
    const transactionOf = (kind, key) =>
      store.write(async ({ db }) => (await sql`select txid_current() as id`.execute(db)).rows[0].id, { kind, key });
    const [a, b, again, other] = await Promise.all([
      transactionOf("one", "a"),
      transactionOf("one", "b"),
      transactionOf("one", "a"),
      transactionOf("two", "c"),
    ]);
    expect(b).toBe(a);
    expect(new Set([a, again, other]).size).toBe(3);
  });

  test("a write that waits for a lock holds up none that shared its transaction", async () => {
    const store = await (await scratchStorage(postgres)).store();
    await store.write((tx) => addRow(tx, "locked"));
    const lock = (tx) => sql`update jobs set failures = failures + 1 where id = ${"locked"}`.execute(tx.db);
    const share = (key, work) => store.write(work, { kind: "one", key });

    let [isHeld, letGo] = [false, false];
    const holding = store.write(async (tx) => {
      await lock(tx);
      isHeld = true;
      while (!letGo) await sql`select pg_sleep(0.01)`.execute(tx.db);
    });
    await expect.poll(() => isHeld).toBe(true);
    const waiting = share("c", lock);
    await share("d", (tx) => addRow(tx, "d"));
    letGo = true;
    await Promise.all([holding, waiting]);
    expect((await rowIds(store)).sort()).toEqual(["d", "locked"]);
  });

  test.for(["disk_full", "io_error"])("%s is unavailable", async (condition) => {
    const store = await (await scratchStorage(postgres)).store();
    const write = store.write((tx) => sql.raw(`do $$ begin raise ${condition}; end $$`).execute(tx.db));
    await expect(write).rejects.toMatchObject({ code: "unavailable" });
  });

  test("an outage is unavailable, hides the password, and ends by itself", async () => {
    const storage = await scratchStorage(postgres);
    const relay = await storage.relay();
    const url = new URL(relay.url);
    url.password ||= "a-dummy-password";
    const [store, other] = [await storage.store({ url: url.href }), await storage.store()];
    await store.write((tx) => addRow(tx, "before"));

    const cutOff = store.write(async (tx) => {
      await addRow(tx, "cut off");
      relay.cut();
    });
    const calls = [
      () => cutOff,
      () => rowIds(store),
      () => store.write(async () => {}),
      () => storage.store({ url: url.href }),
    ];
    for (const call of calls) {
      const error = await call().catch((caught) => caught);
      expect(error.code).toBe("unavailable");
      expect(inspect(error, { depth: null, showHidden: true })).not.toContain(url.password);
    }

    relay.restore();
    let heard = false;
    store.signals.on("run", () => {
      heard = true;
    });
    await expect.poll(() => other.write(async (tx) => tx.signal("run")).then(() => heard)).toBe(true);
    await store.write((tx) => addRow(tx, "after"));
    expect(await rowIds(store)).toEqual(["before", "after"]);
  });

  test("a frozen process loses its locks, the awaited ones too, and commits nothing when woken", async () => {
    const storage = await scratchStorage(postgres);
    const store = await storage.store();
    await store.write((tx) => addRow(tx, "a"));
    const { child, lines } = await storage.start("freezer");
    await store.write((tx) => tx.db.updateTable("jobs").set({ subject: "alive" }).execute());
    child.stdin.write("\n");
    child.kill("SIGCONT");
    await expect.poll(() => lines).toContain("unavailable");
    expect(await store.db.selectFrom("jobs").select("subject").execute()).toEqual([{ subject: "alive" }]);
  });
});
