/** What a worker's claim on a turn guarantees. */
import { expect, test } from "vitest";
import { RouseError } from "../../src/base/errors.ts";
import { digestOf } from "../../src/engine/waits/approvals/known-profiles.ts";
import { Claim } from "../../src/engine/work/claim.ts";
import { sql } from "../../src/plugin.ts";
import { probeOperation, probing } from "../plugins/support.ts";
import { postgres } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { calling, inOrder, onEachDatabase, requested } from "./support.ts";

function gate() {
  const made = { reached: false };
  made.opened = new Promise((resolve) => (made.open = resolve));
  return made;
}

// SQLite has one writer, so there a cancellation cannot overtake a write.
test.skipIf(postgres.skip)("a tool's write that a cancellation overtakes is refused", async () => {
  const stall = gate();
  let written = null;
  const config = probing((api) => {
    const data = api.data([(db) => sql`create table probe_rows (a integer)`.execute(db)]);
    const write = async (tx) => {
      await sql`insert into probe_rows values (1)`.execute(tx.db);
      stall.reached = true;
      await stall.opened;
    };
    api.addOperations([probeOperation("write", (context) => (written = data.write(context, write)))]);
  });
  const rouse = await startEngine({ database: postgres, config, script: () => calling("probe_write") });
  const { run_id } = await rouse.fire();
  await expect.poll(() => stall.reached).toBe(true);
  await rouse.call("cancel_run", { run_id });
  stall.open();
  await expect(written).rejects.toMatchObject({ code: "conflict" });
  expect((await sql`select a from probe_rows`.execute(rouse.db)).rows).toEqual([]);
});

onEachDatabase("a claim", (database) => {
  test("lets a run cancel itself", async () => {
    const script = ({ briefing }) => calling("cancel_task", { task_id: /task_\w+/.exec(briefing)[0] });
    const rouse = await startEngine({ database, script });
    expect(await rouse.run()).toMatchObject({ status: "cancelled", error: "An agent cancelled its task." });
  });

  /** Gives `around` the first write that holds both a run's answer and its ending. */
  async function answering(around) {
    const rouse = await startEngine({ database, script: () => ({ text: "All is well." }) });
    const { store } = rouse.engine.core;
    const { write } = store;
    store.write = (work, sharing) => {
      if (sharing?.kind !== "answer") return write(work, sharing);
      store.write = write;
      return around(rouse, () => write(work, sharing));
    };
    const run = await rouse.fire();
    const jobs =
      database === postgres ? sql`select 1 from pgboss.job union select 1 from jobs` : sql`select 1 from jobs`;
    await expect
      .poll(async () => {
        rouse.clock.advance(100);
        return (await jobs.execute(rouse.db)).rows;
      })
      .toEqual([]);
    const count = async (table) => (await rouse.db.selectFrom(table).select("id").execute()).length;
    return { status: (await rouse.output(run)).status, messages: await count("messages"), calls: await count("usage") };
  }

  test("records what an answer cost, and no more, if a cancellation overtakes it", async () => {
    const cancelFirst = async (rouse, write) => {
      await rouse.call("cancel_run", { run_id: (await rouse.runs())[0].run_id });
      return write();
    };
    expect(await answering(cancelFirst)).toEqual({ status: "cancelled", messages: 1, calls: 1 });
  });

  test("records an answer once, though the confirmation of its commit is lost", async () => {
    const unconfirmed = (_, write) => write().then(() => Promise.reject(new RouseError("unavailable", "Cut off.")));
    expect(await answering(unconfirmed)).toEqual({ status: "succeeded", messages: 2, calls: 1 });
  });

  test("makes each of two overlapping saves, though the first is slower", async () => {
    const rouse = await startEngine({ database, script: inOrder({ hang: true }) });
    await rouse.fire();
    await requested(rouse, 1);
    const { core } = rouse.engine;
    const slow = gate();
    let writes = 0;
    const write = async (work) => {
      if (++writes === 1) await slow.opened;
      return core.store.write(work);
    };
    const turn = await rouse.db.selectFrom("turns").selectAll().executeTakeFirstOrThrow();
    const claim = new Claim(Object.create(core, { store: { value: { ...core.store, write } } }), turn);
    const made = [];
    const saves = ["first", "second"].map((name) => claim.save(async () => made.push(name)));
    // A write that was sent later than both has committed, so the second had its chance to overtake.
    await rouse.call("create_conversation");
    slow.open();
    await Promise.all(saves);
    claim.release();
    expect(made).toEqual(["first", "second"]);
  });
});

test("a profile's digest ignores a new key at its default, and nothing else", async () => {
  const [profile] = (await startEngine()).engine.core.config.access_profiles;
  const defaults = { repos: [], shell: { folders: [], memory_mb: 8192 } };
  const grown = (repos, memory_mb) => digestOf({ ...profile, repos, shell: { ...profile.shell, memory_mb } }, defaults);
  expect(grown([], 8192)).toBe(digestOf(profile));
  expect(new Set([grown([], 8192), grown(["a/b"], 8192), grown([], 16_384)]).size).toBe(3);
});
