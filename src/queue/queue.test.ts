import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test } from "vitest";
import { databases, postgres } from "../../test/support/databases.ts";
import { rowIds, scratchStorage } from "../../test/support/storage.ts";
import { DAY, HOUR, MINUTE, SECOND } from "../base/clock.ts";

/** A handler that notes each job, and holds it until `open` is called. */
function gate() {
  const jobs = [];
  let open: () => void;
  const opened = new Promise((resolve) => {
    open = resolve;
  });
  onTestFinished(() => open());
  return { jobs, open, handler: (job) => jobs.push(job) && opened };
}

function collect(queue, slots = 1, name = "runs") {
  const subjects = [];
  queue.work(name, slots, async (job) => void subjects.push(job.subject));
  return subjects;
}

/** In one statement, or a job that moves between the tables could be missed in both. */
async function jobsKept(store) {
  const inBoss = store.kind === "postgres" ? sql`union all select 1 from pgboss.job` : sql``;
  return (await sql`select 1 from jobs ${inBoss}`.execute(store.db)).rows.length;
}

for (const database of databases) {
  describe.skipIf(database.skip)(`the queue on ${database.kind}`, () => {
    async function open() {
      const storage = await scratchStorage(database);
      return { ...storage, ...(await storage.node()) };
    }

    test("committed jobs are handed out oldest first, and then deleted", async () => {
      const { store, queue, send } = await open();
      const undone = store.write((tx) => queue.send(tx, "runs", "undone").then(() => Promise.reject(new Error("no"))));
      await expect(undone).rejects.toThrow("no");
      for (const subject of "abc") await send(subject);
      const subjects = collect(queue);
      await expect.poll(() => subjects).toEqual([..."abc"]);
      await send("d");
      await expect.poll(() => jobsKept(store)).toBe(0);
      expect(subjects).toEqual([..."abcd"]);
    });

    test("each job of a backlog is handed out once", async () => {
      const { store, queue, send } = await open();
      const sent = Array.from({ length: 300 }, (_, n) => `${n}`);
      const subjects = collect(queue, 8);
      await Promise.all(sent.map((subject) => send(subject)));
      await expect.poll(() => jobsKept(store)).toBe(0);
      expect(subjects.sort()).toEqual(sent.sort());
    });

    test("slots bound one queue and do not hold up another", async () => {
      const { queue, send } = await open();
      const runs = gate();
      queue.work("runs", 2, runs.handler);
      const chats = collect(queue, 1, "chats");
      for (const subject of "abcde") await send(subject);
      await expect.poll(() => runs.jobs).toHaveLength(2);
      await send("chat", undefined, "chats");
      await expect.poll(() => chats).toEqual(["chat"]);
      expect(runs.jobs).toHaveLength(2);
      runs.open();
      await expect.poll(() => runs.jobs).toHaveLength(5);
    });

    test("a delayed job waits for our clock, to the millisecond", async () => {
      const { queue, send, clock } = await open();
      const subjects = collect(queue);
      await send("later", clock.now() + 40 * DAY);
      clock.advance(40 * DAY - 1);
      await send("now");
      await expect.poll(() => [subjects, clock.timers]).toEqual([["now"], [1]]);
      clock.advance(1);
      await expect.poll(() => subjects).toEqual(["now", "later"]);
    });

    test("a clock that goes back holds nothing up, and one that jumps ahead is noticed", async () => {
      const { queue, send, clock } = await open();
      await send("now");
      await send("later", clock.now() + HOUR);
      clock.jump(-3 * HOUR);
      const subjects = collect(queue);
      await expect.poll(() => [subjects, clock.timers]).toEqual([["now"], [5 * SECOND]]);
      clock.jump(DAY);
      clock.advance(5 * SECOND);
      await expect.poll(() => subjects).toEqual(["now", "later"]);
    });

    test("a rejected job comes back under one id, with a capped backoff", async () => {
      const { store, queue, send, clock } = await open();
      const waits = [1, 2, 4, 8, 16, 32].map((seconds) => seconds * SECOND).concat(MINUTE, MINUTE);
      const ids = [];
      queue.work("runs", 1, async (job) => {
        if (ids.push(job.id) <= waits.length) throw new Error("not yet");
      });
      const id = await send("a");
      for (const [n, wait] of waits.entries()) {
        await expect
          .poll(() => store.db.selectFrom("jobs").select(["failures", "due_at"]).execute())
          .toEqual([{ failures: n + 1, due_at: clock.now() + wait }]);
        clock.advance(wait);
      }
      await expect.poll(() => ids).toEqual(Array(waits.length + 1).fill(id));
    });

    test("stop waits for handlers and starts no more, and what is sent later is kept", async () => {
      const { store, queue, send, node } = await open();
      const held = gate();
      queue.work("runs", 1, held.handler);
      for (const subject of "ab") await send(subject);
      await expect.poll(() => held.jobs).toHaveLength(1);
      const stopped = queue.stop();
      expect(await Promise.race([stopped, send("c").then(() => "still working")])).toBe("still working");
      held.open();
      await stopped;
      await send("d");
      expect(held.jobs).toHaveLength(1);
      await store.close();
      const subjects = collect((await node()).queue);
      await expect.poll(() => subjects).toEqual([..."bcd"]);
    });

    test("a job claimed just as the queue stops is not handed out, and not lost", async () => {
      const { store, queue, send, node } = await open();
      await send("a");
      const early = collect(queue);
      await queue.stop();
      await store.close();
      const late = collect((await node()).queue);
      await expect.poll(() => [early, late]).toEqual([[], ["a"]]);
    });

    test("a killed process's job is handed out again under the same id", async () => {
      const { store, queue, send, node, start } = await open();
      const id = await send("a");
      await queue.stop();
      await store.close();
      const { lines, kill } = await start("worker");
      expect(lines).toEqual([id]);
      await kill();
      const held = gate();
      held.open();
      (await node()).queue.work("runs", 1, held.handler);
      await expect.poll(() => held.jobs).toEqual([{ id, subject: "a" }]);
    });
  });
}

describe.skipIf(postgres.skip)("the queue on several machines", () => {
  test("they share jobs, delayed ones too, and work each once", async () => {
    const { node, clock } = await scratchStorage(postgres);
    const nodes = [await node(), await node(), await node()];
    const shares = nodes.map(({ queue }) => collect(queue, 4));
    const sent = Array.from({ length: 300 }, (_, n) => `${n}`);
    await Promise.all(sent.map((subject, n) => nodes[0].send(subject, clock.now() + (n % 2) * HOUR)));
    clock.advance(HOUR);
    await expect.poll(() => jobsKept(nodes[0].store)).toBe(0);
    expect(shares.flat().sort()).toEqual(sent.sort());
    expect(shares.filter((share) => share.length > 0).length).toBeGreaterThan(1);
  });

  test("a frozen worker's jobs go elsewhere, and once woken it can neither complete nor fail them", async () => {
    const { node, start } = await scratchStorage(postgres);
    const { store, queue, send } = await node();
    for (const subject of ["succeed", "fail"]) await send(subject);
    const { child, lines } = await start("worker");
    await expect.poll(() => lines).toHaveLength(2);
    child.kill("SIGSTOP");
    const held = gate();
    queue.work("runs", 4, held.handler);
    await expect.poll(() => held.jobs).toHaveLength(2);

    child.stdin.write("\n");
    child.kill("SIGCONT");
    await expect.poll(() => lines).toContain("stopped");
    expect((await sql`select state from pgboss.job`.execute(store.db)).rows).toEqual(
      Array(2).fill({ state: "active" }),
    );
    expect(await rowIds(store)).toEqual([]);
    expect(held.jobs).toHaveLength(2);
  });

  test("a live job stays with its worker after seven hours, and through a long outage", async () => {
    const storage = await scratchStorage(postgres);
    const relay = await storage.relay();
    const direct = await storage.store();
    const [first, second] = [await storage.node({ url: relay.url }), await storage.node({ url: relay.url })];
    const held = gate();
    first.queue.work("runs", 1, held.handler);
    await first.send("long");
    await expect.poll(() => held.jobs).toHaveLength(1);
    const elsewhere = collect(second.queue);

    relay.cut();
    // Heartbeats keep real time: every machine must miss one. The rest of the outage is written into the row.
    await setTimeout(1.5 * SECOND);
    await direct.write(({ db }) =>
      sql`update pgboss.job set started_on = now() - interval '7 hours', heartbeat_on = now() - interval '5 minutes'`.execute(
        db,
      ),
    );
    const passes = async () =>
      JSON.stringify((await sql`select max(monitor_claim_on) from pgboss.queue`.execute(direct.db)).rows);
    relay.restore();
    for (let pass = 0; pass < 2; pass++) {
      const last = await passes();
      await expect.poll(passes).not.toBe(last);
    }
    await second.send("new");
    await expect.poll(() => elsewhere).toEqual(["new"]);
    held.open();
    await expect.poll(() => jobsKept(direct)).toBe(0);
    expect(held.jobs).toHaveLength(1);
  });
});
