/** This version on a copy of every stored format. See README.md before you change what these expect. */
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { MINUTE } from "../../src/base/clock.ts";
import { createClient } from "../../src/client/client.ts";
import { listen } from "../../src/http/listen.ts";
import { loadPlugins } from "../../src/plugin-host/host.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { openEngine } from "../../src/rouse.ts";
import { checkConfig } from "../../src/sections.ts";
import { migrations } from "../../src/store/migrations/index.ts";
import { moveDatabase } from "../../src/store/move/move.ts";
import { startReceiver } from "../notices/support.ts";
import { onEachDatabase } from "../runs/support.ts";
import { TestClock } from "../support/clock.ts";
import { postgres } from "../support/databases.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { startModelServer } from "../support/model-server.ts";
import { emptyTables, schemaOf } from "./schema.ts";
import { script } from "./script.ts";

const here = (file) => new URL(file, import.meta.url);
const FORMATS = readdirSync(here(".")).flatMap((file) => file.match(/.*(?=\.db$)/) ?? []);

async function restore(format, url) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(readFileSync(here(`${format}.sql`), "utf8")).finally(() => client.end());
}

/** It begins on SQLite, and `rouse database move` takes it to PostgreSQL. */
const moved = { ...postgres, kind: "sqlite" };

/** Serves a copy, at the time when it was made. Its work waits for `engine.start`. */
async function open(format, database) {
  const lines = readFileSync(here(`${format}.${database.kind}.jsonl`), "utf8")
    .trim()
    .split("\n");
  const [about, ...answers] = lines.map((line) => JSON.parse(line));
  const [home, clock] = [scratchFolder(), new TestClock(about.at)];
  const [model, receiver, { url, drop }] = await Promise.all([
    startModelServer(script()),
    startReceiver(),
    database.create(),
  ]);
  onTestFinished(() => model.close().then(drop));
  if (database.kind === "postgres") await restore(format, url);
  else copyFileSync(here(`${format}.db`), join(home, "rouse.db"));

  const written = { ...about.config, model: "local/test", providers: { local: model.provider() }, database: { url } };
  const env = { CHANNELS: receiver.url, FORGE: receiver.url, FORGE_TOKEN: "dummy-forge-token" };
  const config = checkConfig(written, { env, home, plugins: builtInPlugins });
  if (database === moved) {
    const { log, migrations: plugins, afterMove } = await loadPlugins({ config, home, clock, logLevel: "silent" });
    await moveDatabase({ home, url, clock, log, plugins, afterMove, leaveUnknown: false });
  }
  const engine = await openEngine({ config, home, clock, logLevel: "silent" });
  const server = await listen(engine, { host: "127.0.0.1", port: 0 });
  onTestFinished(async () => {
    await server.close();
    const closed = engine.close();
    clock.fire(10_000);
    await closed;
  });
  const as = (user) => createClient({ url: server.url, token: about.tokens[user] });
  return { ...about, answers, engine, clock, model, receiver, as, url: server.url, db: engine.core.store.db };
}

test("the current format has a fixture", () => {
  expect(FORMATS).toContain(`format-${migrations.length}`);
});

function keepsItsData(database) {
  test.each(FORMATS)("%s gives the answers that it gave, to the tokens and sessions that it has", async (format) => {
    const { answers, as, url, session } = await open(format, database);
    // Fields may be added, but none lost or changed.
    for (const { as: user, name, input, output } of answers) {
      // Each database has its own order for tasks that cost the same.
      const expected = database === moved && name.endsWith("get_usage") ? { total: output.total } : output;
      expect(await as(user).call(name, input), `${name} ${JSON.stringify(input)}`).toMatchObject(expected);
    }
    await expect(as("disabled").call("get_me", {})).rejects.toMatchObject({ code: "unauthenticated" });
    await expect(as("agent").call("get_me", {})).rejects.toMatchObject({ code: "forbidden" });
    const me = await fetch(`${url}/v1/me`, {
      headers: { Cookie: `rouse_session_${new URL(url).port}=${session.cookie}` },
    });
    const link = await fetch(`${url}/v1/session`, { method: "POST", body: JSON.stringify({ code: session.code }) });
    expect([me.status, link.status]).toEqual([200, 201]);
  });

  test.each(FORMATS)("%s goes on with the work that it left", async (format) => {
    const { engine, clock, model, receiver, as, ids } = await open(format, database);
    const { call } = as("admin");
    const until = (name, input, expected) => expect.poll(() => call(name, input)).toMatchObject(expected);
    const succeeded = { status: "succeeded" };
    const asked = async () => (await call("list_tasks", { search: "Asked for" })).items.length;
    const before = await asked();
    await engine.start();

    await call("decide_approval", { approval_id: ids.approval, decision: "approve" });
    const unasked = await call("run_task", { task_id: ids.granted });
    for (const run_id of [ids.parked, unasked.run_id, ids.queued, ids.interrupted]) {
      await until("get_task_run_output", { run_id }, succeeded);
    }
    expect(await asked()).toBe(before + 2);
    await until("list_task_runs", { task_id: ids.undecided }, { items: [succeeded] });
    await until("get_goal", { goal_id: ids.goal }, { status: "achieved" });
    await call("kb_ingest", { name: "handbook", ingest_id: ids.ingest });
    await until("kb_search", { kb: "handbook", query: "stragglers" }, { items: [{ path: "late.md" }] });

    expect((await call("list_task_runs", { task_id: ids.holding })).items).toEqual([]);
    clock.advance(10 * MINUTE);
    engine.core.store.signals.deliver("schedule", "");
    engine.core.store.signals.deliver("channel", "down");
    await until("list_task_runs", { task_id: ids.holding }, { items: [succeeded] });
    await until("get_task_run_output", { run_id: ids.undelivered }, { deliveries: [{ status: "delivered" }] });
    expect(receiver.requests.map(({ path }) => path)).toEqual(["/down"]);
    if (!ids.waiting) return;
    model.script = () => ({ text: "Back." });
    clock.advance(30 * MINUTE);
    engine.core.store.signals.deliver("queue", "runs");
    await until("get_task_run_output", { run_id: ids.waiting }, succeeded);
  });
}

describe.skipIf(moved.skip)("a stored format that is moved to PostgreSQL", () => keepsItsData(moved));

onEachDatabase("a stored format", (database) => {
  keepsItsData(database);

  test.each(FORMATS)("%s has chats and runs that can be replied to", async (format) => {
    const { engine, as, model } = await open(format, database);
    const { call } = as("admin");
    await engine.start();
    const listed = (await call("list_conversations", { limit: 200 })).items;
    const all = await Promise.all(listed.map(({ conversation_id }) => call("get_conversation", { conversation_id })));
    const ended = all.filter(
      ({ turn, messages }) => turn?.status === "succeeded" && messages.some((one) => one.tool_calls?.length),
    );
    expect(new Set(ended.map(({ kind }) => kind))).toEqual(new Set(["chat", "run"]));
    model.script = () => ({ text: "Still here." });
    // A reply counts toward its task's cost limit.
    const limited = (await call("list_tasks", { limit: 200 })).items.filter((task) => task.daily_cost_limit_usd);
    for (const { task_id } of limited) await call("update_task", { task_id, daily_cost_limit_usd: null });
    for (const { conversation_id, messages } of ended) {
      await call("post_message", { conversation_id, text: "Are you there?" });
      const now = () => call("get_conversation", { conversation_id });
      await expect.poll(now).toMatchObject({ messages: [...messages, {}, { text: "Still here." }] });
    }
    expect(model.requests.filter(({ refused }) => refused)).toEqual([]);
  });

  test("each migrates to the schema that a new database gets, and every table has rows in one of them", async () => {
    const fresh = await schemaOf((await startEngine({ database })).db, database.kind);
    const empty = [];
    for (const format of FORMATS) {
      const { db } = await open(format, database);
      expect(await schemaOf(db, database.kind), `A migration was edited after ${format} was saved`).toEqual(fresh);
      empty.push(await emptyTables(db, database.kind));
    }
    expect(empty.reduce((all, next) => all.filter((table) => next.includes(table)))).toEqual([]);
  });
});
