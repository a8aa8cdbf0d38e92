import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { postgres } from "../support/databases.ts";
import { prepareProgram, startProgram } from "../support/program.ts";
import { startRelay } from "../support/relay.ts";
import { noCluster, runTool, startCluster } from "./cluster.ts";
import {
  cardsOf,
  expectQuietLog,
  expectUnharmed,
  gatedModel,
  HEALTHY,
  health,
  listAll,
  requestsFor,
  startRun,
  UNHEALTHY,
  watch,
} from "./support.ts";

async function query(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(statement).finally(() => client.end())).rows;
}

async function behindRelay(node) {
  const relay = await startRelay(node.databaseUrl);
  onTestFinished(() => relay.close());
  node.configure({ database: { url: relay.url } });
  await node.start();
  return relay;
}

describe.skipIf(noCluster)("a PostgreSQL of its own", () => {
  test("nodes ride out its crash and its restart, and lose nothing acknowledged", async () => {
    const cluster = await startCluster();
    const first = await prepareProgram({ database: cluster.database });
    const nodes = await Promise.all([first, first.addNode()].map((node) => node.start()));
    const streams = await Promise.all(nodes.map(watch));

    for (const mode of ["immediate", "fast"] as const) {
      const model = gatedModel();
      first.model.script = model.script;
      const run_id = await startRun(first, `Gated ${mode}`);

      const acknowledged = [];
      const writers = nodes.map(async (node) => {
        for (;;) acknowledged.push((await node.call("create_task", { prompt: "Kept.", cron: "@yearly" })).task_id);
      });
      const refusals = Promise.allSettled(writers);
      await expect.poll(() => acknowledged.length).toBeGreaterThan(5);
      await cluster.stop(mode);
      expect(await refusals).toMatchObject(Array(2).fill({ reason: { code: "unavailable" } }));
      model.open();
      for (const node of nodes) expect(await health(node)).toMatchObject(UNHEALTHY);
      expect(await first.run(["task", "list"])).toMatchObject({
        code: 1,
        stderr: expect.stringContaining("unavailable"),
      });

      await cluster.start();
      for (const node of nodes) await expect.poll(() => health(node)).toEqual(HEALTHY);
      await expectUnharmed(nodes, run_id, `Gated ${mode}`);
      const kept = (await listAll(nodes[1], "list_tasks")).map(({ task_id }) => task_id);
      expect(kept).toEqual(expect.arrayContaining(acknowledged));
      for (const events of streams) await expect.poll(() => cardsOf(events, run_id)).toEqual(["started", "finished"]);
      const listeners = () => query(cluster.url, "select 1 from pg_stat_activity where query = 'listen rouse'");
      await expect.poll(listeners, { interval: 200 }).toHaveLength(2);
    }
  });

  test("a dump of a live server restores its tasks, its tokens and its run in progress", async () => {
    const cluster = await startCluster();
    const rouse = await startProgram({ database: cluster.database, script: () => ({ hang: true }) });
    const run_id = await startRun(rouse, "Work.");
    const [dump, url] = [join(cluster.folder, "rouse.dump"), cluster.url.replace(/postgres$/, "restored")];
    await runTool("pg_dump", "--format=custom", `--file=${dump}`, cluster.url);
    await rouse.kill();
    await query(cluster.url, "create database restored");
    await runTool("pg_restore", "--no-owner", `--dbname=${url}`, dump);

    const { token } = rouse;
    rouse.model.script = () => ({ text: "Restored." });
    rouse.configure({ database: { url } });
    expect((await rouse.start()).token).toBe(token);
    expect((await rouse.call("get_task_run_output", { run_id, wait_seconds: 40 })).final_answer).toBe("Restored.");
  });
});

describe.skipIf(postgres.skip)("a PostgreSQL out of reach", () => {
  test.for(["cut", "stall"])(
    "after a long %s, the node that is back first leaves the other's run alone",
    async (outage) => {
      const model = gatedModel();
      const worker = await prepareProgram({ database: postgres, script: model.script });
      const late = await behindRelay(worker);
      const run_id = await startRun(worker, "Gated");
      const other = worker.addNode();
      const early = await behindRelay(other);
      // Heartbeats keep real time, and a node judges others only after a few of its own.
      await setTimeout(3000);

      for (const relay of [early, late]) relay[outage]();
      model.open();
      const [answers] = await Promise.all([Promise.all([worker, other].map(health)), setTimeout(6000)]);
      expect(answers).toMatchObject([UNHEALTHY, UNHEALTHY]);
      // The rest of the outage is written into the row.
      await query(worker.databaseUrl, "update pgboss.job set heartbeat_on = now() - interval '5 minutes'");
      early.restore();
      await setTimeout(500);
      late.restore();

      await expectUnharmed([worker, other], run_id, "Gated");
      if (outage === "cut") for (const node of [worker, other]) expectQuietLog(node);
    },
  );

  test("a node stops cleanly without it, a start says why it cannot, and a due time fires afterwards", async () => {
    const rouse = await prepareProgram({ database: postgres });
    const relay = await behindRelay(rouse);
    const { task_id } = await rouse.call("create_task", { prompt: "Due.", run_at: "in 3 seconds" });
    relay.cut();
    expect((await rouse.stop()).code).toBe(0);
    const refused = await rouse.run(["serve", "--port", "0"]);
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^Error: The database is unavailable.*\n$/),
    });
    relay.restore();
    await rouse.start();
    await expect.poll(() => listAll(rouse, "list_task_runs", { task_id })).toMatchObject([{ status: "succeeded" }]);
    expect(requestsFor(rouse, "Due.")).toHaveLength(1);
  });

  test("a node exits within 30 s of SIGTERM while it is silent, and its run goes on elsewhere", async () => {
    const rouse = await prepareProgram({ database: postgres, script: gatedModel().script });
    const relay = await behindRelay(rouse);
    const run_id = await startRun(rouse, "Hang");
    relay.stall();
    // More than there are connections, so that some wait for one.
    const calls = Promise.allSettled(Array.from({ length: 40 }, () => rouse.call("list_tasks")));
    expect(await health(rouse)).toMatchObject(UNHEALTHY);
    const late = new AbortController();
    const stopped = await Promise.race([rouse.stop(), setTimeout(30_000, "still running", late)]);
    late.abort();
    expect(stopped).toMatchObject({ code: 0 });
    expect(await calls).toMatchObject(Array(40).fill({ reason: { code: "unavailable" } }));

    rouse.model.script = () => ({ text: "Done." });
    const other = await rouse.addNode().start();
    expect((await other.call("get_task_run_output", { run_id, wait_seconds: 40 })).final_answer).toBe("Done.");
  });

  test("one that has become read-only is unavailable until it takes writes again", async () => {
    const rouse = await prepareProgram({ database: postgres });
    const relay = await behindRelay(rouse);
    const name = new URL(rouse.databaseUrl).pathname.slice(1);
    const setReadOnly = (value) =>
      query(process.env.ROUSE_TEST_POSTGRES_URL, `alter database ${name} set default_transaction_read_only = ${value}`);
    const create = () => rouse.call("create_task", { prompt: "Kept.", cron: "@yearly" });

    await setReadOnly("on");
    relay.cut();
    relay.restore();
    await expect.poll(async () => (await health(rouse)).body.error?.message).toContain("read-only");
    await expect(create()).rejects.toMatchObject({ code: "unavailable" });
    await setReadOnly("off");
    await expect.poll(() => health(rouse)).toEqual(HEALTHY);
    await expect.poll(create).toMatchObject({ status: "active" });
  });
});
