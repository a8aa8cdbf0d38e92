import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../../src/base/clock.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";
import { openEngine } from "../../src/rouse.ts";
import { databases, postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { rowsOf, sweepNow, write } from "./support.ts";

const keep = (days) => ({ run_history_retention_days: days });
const count = async (rouse, table) => (await rowsOf(rouse, table)).length;
const callThenAnswer = (name, args) => (request) =>
  request.step === 0 ? { calls: [{ name, args }] } : { text: "Done." };

async function sweepAfter(rouse, ms) {
  rouse.clock.jump(ms);
  await sweepNow(rouse);
}

/** Adds copies of the table's first row, changed by `change`. */
async function multiply(rouse, table, copies, change) {
  const [{ seq, ...row }] = await rowsOf(rouse, table);
  const rows = Array.from({ length: copies }, (_, i) => ({ ...row, id: `${row.id}_${i}`, ...change(i) }));
  await write(rouse, (db) => db.insertInto(table).values(rows));
}

/** Leaves 450 more finished runs, each with a conversation. */
async function backlog(rouse) {
  const { run_id, conversation_id } = await rouse.run();
  await multiply(rouse, "conversations", 450, (i) => ({ run_id: `${run_id}_${i}` }));
  await multiply(rouse, "runs", 450, (i) => ({ revision: null, conversation_id: `${conversation_id}_${i}` }));
}

/** Makes the database refuse to delete runs, until the function that it returns is called. */
async function pinRuns(rouse) {
  const run = (statement) => rouse.engine.core.store.write(({ db }) => sql.raw(statement).execute(db));
  await run("create table pins (run_id text references runs (id))");
  await run("insert into pins select id from runs");
  return () => run("delete from pins");
}

describe.for(databases)("retention on $kind", (database) => {
  const it = test.skipIf(database.skip);

  it("purges a run after a fraction of a day, and leaves no row of it but its spend", async () => {
    const script = callThenAnswer("create_task", { prompt: "Later.", run_at: "2030-01-01T00:00:00Z" });
    const rouse = await startEngine({ database, args: keep(0.25), script });
    const { run_id, conversation_id } = await rouse.run();
    await rouse.call("post_message", { conversation_id, text: "Thanks." });
    await expect
      .poll(async () => (await rowsOf(rouse, "turns")).filter((turn) => turn.status === "ended"))
      .toHaveLength(2);
    const turns = (await rowsOf(rouse, "turns")).map((turn) => turn.id);
    await sweepAfter(rouse, 6 * HOUR);
    expect(await count(rouse, "runs")).toBe(1);

    await sweepAfter(rouse, 1);
    await expect(rouse.call("get_task_run_output", { run_id })).rejects.toMatchObject({ code: "not_found" });
    await expect(rouse.call("get_conversation", { conversation_id })).rejects.toMatchObject({ code: "not_found" });
    expect((await rowsOf(rouse, "usage")).map((row) => row.input)).toEqual([100, 100, 100]);
    expect(await rouse.call("get_usage")).toMatchObject({ by_task: [{ total: 220 }], chats: { total: 110 } });

    await sweepAfter(rouse, 90 * DAY);
    const ids = new RegExp([run_id, conversation_id, ...turns].join("|"));
    const tables = (await rouse.db.introspection.getTables()).filter(({ schema }) => schema !== "pgboss");
    expect(tables.length).toBeGreaterThan(10);
    // A task that the run created lives on, and still says where it came from.
    const butOrigins = (column, value) => (column === "origin_conversation_id" ? undefined : value);
    for (const { name } of tables.filter((table) => table.name !== "task_changes")) {
      const contents = async () => JSON.stringify(await rowsOf(rouse, name), butOrigins);
      await expect.poll(contents, { message: name }).not.toMatch(ids);
    }
  });

  it("keeps runs for ever with 0 days or less", async () => {
    const rouse = await startEngine({ database, args: keep(0) });
    await rouse.run();
    for (const days of [0, -1]) {
      await rouse.restart({ args: keep(days) });
      await sweepAfter(rouse, 1000 * DAY);
      expect(await count(rouse, "runs")).toBe(1);
    }
  });

  it("keeps unfinished runs, what they have scheduled, and a run whose conversation is in use", async () => {
    const rouse = await startEngine({ database, args: keep(1) });
    const answered = await rouse.run();
    const args = { prompt: "Later.", run_at: "2030-01-01T00:00:00Z" };
    rouse.model.script = ({ step }) => (step === 0 ? { calls: [{ name: "create_task", args }] } : { hang: true });
    await rouse.call("post_message", { conversation_id: answered.conversation_id, text: "And?" });
    const run = await rouse.fire();
    await rouse.call("run_task", { task_id: run.task_id });
    await expect.poll(() => count(rouse, "schedulings")).toBe(1);

    await sweepAfter(rouse, 400 * DAY);
    await rouse.until(undefined, "succeeded", "running", "queued");
    expect(await count(rouse, "schedulings")).toBe(1);
  });

  it("does not fire a purged time again when the clock goes back over it", async () => {
    const rouse = await startEngine({ database, args: keep(0.01) });
    const task = await rouse.call("create_task", { prompt: "Work.", cron: "0 * * * *" });
    await rouse.run();
    rouse.advanceTo("2027-03-01T11:00:00Z");
    await rouse.until(task, "skipped", "succeeded");
    await sweepAfter(rouse, HOUR / 2);
    expect(await rouse.runs()).toEqual([]);

    rouse.clock.jump(-4 * HOUR);
    await rouse.restart();
    await rouse.call("pause_task", { task_id: task.task_id });
    await rouse.call("resume_task", { task_id: task.task_id });
    rouse.advanceTo("2027-03-01T12:00:00Z");
    expect(await rouse.until(undefined, "succeeded")).toMatchObject([{ scheduled_for: "2027-03-01T12:00:00.000Z" }]);
  });

  it("runs the other passes when a purge breaks off, and completes it at the next start whatever the setting", async () => {
    const rouse = await startEngine({ database, args: keep(1) });
    const { conversation_id } = await rouse.run();
    const unpin = await pinRuns(rouse);
    expect(await count(rouse, "events")).toBeGreaterThan(0);
    await expect(sweepAfter(rouse, 91 * DAY)).rejects.toThrow(/foreign key/i);
    expect(await count(rouse, "events")).toBe(0);
    expect(await rowsOf(rouse, "conversations")).toMatchObject([{ deleted_at: rouse.clock.now() }]);
    const reply = rouse.call("post_message", { conversation_id, text: "Hello?" });
    await expect(reply).rejects.toMatchObject({ code: "not_found" });

    await unpin();
    await rouse.restart({ args: keep(0) });
    await expect.poll(() => count(rouse, "runs")).toBe(0);
    expect(await count(rouse, "conversations")).toBe(0);
  });

  it("purges events by their age, even behind ones that a wrong clock dated in the future", async () => {
    const rouse = await startEngine({ database, config: { tasks: { event_retention_days: 0.5 } } });
    await rouse.run();
    const future = rouse.clock.now() + 1000 * DAY;
    await multiply(rouse, "events", 500, (i) => ({ dedupe_key: `${i}`, ...(i < 250 && { created_at: future }) }));
    const all = await count(rouse, "events");
    await sweepAfter(rouse, 12 * HOUR);
    expect(await count(rouse, "events")).toBe(all);
    await sweepAfter(rouse, 1);
    expect((await rowsOf(rouse, "events")).map((event) => event.created_at)).toEqual(Array(250).fill(future));
  });

  it("sweeps on its interval", async () => {
    const rouse = await startEngine({ database, args: { ...keep(1), retention_sweep_interval_seconds: 40 * 86_400 } });
    for (let round = 0; round < 2; round++) {
      await rouse.run();
      await expect.poll(() => rouse.clock.timers).toContain(40 * DAY);
      rouse.advance(40 * DAY);
      await expect.poll(() => count(rouse, "runs")).toBe(0);
    }
  });

  it("clears a backlog in batches, between which other writes get through", async () => {
    const rouse = await startEngine({ database, args: keep(1) });
    await backlog(rouse);
    const { store } = rouse.engine.core;
    const seen = new Set();
    let done = false;
    const swept = sweepAfter(rouse, 2 * DAY).finally(() => {
      done = true;
    });
    while (!done) seen.add((await store.write(({ db }) => db.selectFrom("runs").select("id").execute())).length);
    await swept;
    expect([...seen].filter((left) => left > 0 && left < 451).length).toBeGreaterThan(2);
    expect([await count(rouse, "runs"), await count(rouse, "conversations")]).toEqual([0, 0]);
  });
});

describe.skipIf(postgres.skip)("two machines", () => {
  test("sweep at once", async () => {
    const rouse = await startEngine({ database: postgres, args: keep(1) });
    const { clock, engine } = rouse;
    const other = await openEngine({ config: engine.core.config, home: scratchFolder(), clock, logLevel: "silent" });
    onTestFinished(() => other.close());
    await backlog(rouse);
    clock.jump(2 * DAY);
    const recent = await rouse.run();
    await Promise.all([sweep(engine.core), sweep(other.core)]);
    expect(await rowsOf(rouse, "runs")).toMatchObject([{ id: recent.run_id }]);
    expect(await rowsOf(rouse, "conversations")).toMatchObject([{ id: recent.conversation_id, deleted_at: null }]);
  });
});
