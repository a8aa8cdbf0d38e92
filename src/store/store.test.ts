import { sql } from "kysely";
import { describe, expect, test } from "vitest";
import { databases } from "../../test/support/databases.ts";
import { addRow, rowIds, scratchStorage } from "../../test/support/storage.ts";

const table = (name) => (db) => db.schema.createTable(name).addColumn("n", "integer").execute();

for (const database of databases) {
  describe.skipIf(database.skip)(`the store on ${database.kind}`, () => {
    const open = async () => (await scratchStorage(database)).store();

    test("a write commits, returns its value and knows the clock's time", async () => {
      const { store: openStore, clock } = await scratchStorage(database);
      const store = await openStore();
      const now = await store.write((tx) => addRow(tx, "a").then(() => tx.now));
      expect(now).toBe(clock.now());
      expect(await store.db.selectFrom("jobs").select("created_at").execute()).toEqual([{ created_at: now }]);
    });

    test.for([false, true])(
      "a failed write leaves no row or signal, and harms no other; shared: %s",
      async (shared) => {
        const store = await open();
        const heard = [];
        store.signals.on("run", (id) => heard.push(id));
        const results = await Promise.allSettled(
          ["a", "bad", "c"].map((id) =>
            store.write(
              async (tx) => {
                await addRow(tx, id);
                tx.signal("run", id);
                if (id === "bad") throw new Error("no");
              },
              shared ? { kind: "test", key: id } : undefined,
            ),
          ),
        );
        expect(results.map((result) => result.status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
        expect((await rowIds(store)).sort()).toEqual(["a", "c"]);
        expect(heard.sort()).toEqual(["a", "c"]);
      },
    );

    test("a failed statement fails its write even if it is caught", async () => {
      const store = await open();
      const write = store.write(async (tx) => {
        await addRow(tx, "a");
        await addRow(tx, "b", { queue: null }).catch(() => {});
      });
      await expect(write).rejects.toThrow(/null/i);
      expect(await rowIds(store)).toEqual([]);
    });

    test("a listener sees the commit, may write, and cannot fail the write", async () => {
      const store = await open();
      const seen = [];
      store.signals.on("turn", () => {
        throw new Error("broken listener");
      });
      store.signals.on("run", (id) =>
        seen.push(
          id,
          rowIds(store),
          store.write(async () => "wrote"),
        ),
      );
      await store.write(async (tx) => {
        for (const topic of ["turn", "run", "run"]) tx.signal(topic, "x:y");
        await addRow(tx, "a");
      });
      expect(await Promise.all(seen)).toEqual(["x:y", ["a"], "wrote"]);
    });

    test("the outer handles are refused inside a write, and the inner one after it", async () => {
      const store = await open();
      await expect(store.write(() => rowIds(store))).rejects.toThrow("store.db was used inside");
      await expect(store.write(() => store.write(async () => {}))).rejects.toThrow("store.write was used inside");
      await expect(addRow(await store.write(async (tx) => tx), "late")).rejects.toThrow("has ended");
    });

    test("writes that lock a row lose no update", async () => {
      const store = await open();
      await store.write((tx) => addRow(tx, "a"));
      const increment = async ({ db }) => {
        const { failures } = await db.selectFrom("jobs").select("failures").forUpdate().executeTakeFirst();
        await db
          .updateTable("jobs")
          .set({ failures: failures + 1 })
          .execute();
      };
      await Promise.all(Array.from({ length: 300 }, () => store.write(increment)));
      const rows = await store.write(({ db }) =>
        db.selectFrom("jobs").select("failures").forUpdate().skipLocked().execute(),
      );
      expect(rows).toEqual([{ failures: 300 }]);
    });

    test("counts and sums are numbers", async () => {
      const store = await open();
      await store.write((tx) => Promise.all(["a", "b"].map((id) => addRow(tx, id, { due_at: 2 ** 50 }))));
      const { rows } = await sql`select count(*) as n, sum(due_at) as total from jobs`.execute(store.db);
      expect(rows).toEqual([{ n: 2, total: 2 ** 51 }]);
    });

    test("NUL and lone surrogates are stored, and found, as replacement characters", async () => {
      const store = await open();
      const subject = "a\0b\ud83dc\ude00 😀";
      await store.write((tx) => addRow(tx, "a", { subject }));
      const rows = await store.db.selectFrom("jobs").select("subject").where("subject", "=", subject).execute();
      expect(rows).toEqual([{ subject: "a\uFFFDb\uFFFDc\uFFFD 😀" }]);
    });

    test("closing finishes the writes already made, and refuses more", async () => {
      const storage = await scratchStorage(database);
      const store = await storage.store();
      const writes = Array.from({ length: 30 }, (_, n) => store.write((tx) => addRow(tx, `${n}`)));
      await Promise.all([store.close(), ...writes]);
      await expect(store.write(async () => {})).rejects.toMatchObject({ code: "unavailable" });
      await expect(rowIds(store)).rejects.toMatchObject({ code: "unavailable" });
      expect(await rowIds(await storage.store())).toHaveLength(30);
    });

    test("migrations go forward once, each whole or not at all, and a newer database is refused", async () => {
      const { store } = await scratchStorage(database);
      const broken = (db) => table("third")(db).then(() => Promise.reject(new Error("broken")));
      await expect(store({ migrations: [table("first"), table("second"), broken] })).rejects.toThrow("broken");
      await (await store({ migrations: [broken, broken, table("third")] })).close();
      await expect(store({ migrations: [broken] })).rejects.toThrow(/newer Rouse.*format is 3.*uses 1/);
    });

    test("a shared store writes beside a server, and never creates or migrates", async () => {
      const storage = await scratchStorage(database);
      await expect(storage.store({ shared: true })).rejects.toThrow("rouse serve");
      const server = await storage.start("writer");
      const migrations = Array(1000).fill(table("never"));
      await expect(storage.store({ shared: true, migrations })).rejects.toThrow("not up to date");
      const guest = await storage.store({ shared: true });
      await guest.write((tx) => addRow(tx, "guest"));
      expect(await rowIds(guest)).toContain("guest");
      expect(server.child.exitCode).toBeNull();
    });

    test("SIGKILL loses no acknowledged write and leaves no half of one", async () => {
      const storage = await scratchStorage(database);
      const acknowledged = [];
      for (const count of [1, 200, 600]) {
        const { lines, kill } = await storage.start("writer");
        await expect.poll(() => lines.length).toBeGreaterThanOrEqual(count);
        await kill();
        acknowledged.push(...lines);
      }
      const ids = await rowIds(await storage.store());
      const pairs = new Set(ids.map((id) => id.slice(0, -1)));
      expect(ids).toHaveLength(2 * pairs.size);
      expect(acknowledged.filter((id) => !pairs.has(id))).toEqual([]);
    });
  });
}
