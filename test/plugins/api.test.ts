import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { HOUR } from "../../src/base/clock.ts";
import { defineTool, type PluginData, RouseError, sql, z } from "../../src/plugin.ts";
import { databases } from "../support/databases.ts";
import { startEngine } from "../support/engine.ts";
import { startRelay } from "../support/relay.ts";
import { eventsOf, probeOperation, probing } from "./support.ts";

const PING = { type: "plugin.probe.ping", description: "A ping.", paths: {}, example: { scope: "probe", payload: {} } };

/** Calls each tool that the prompt names, and answers with their results. */
const script = ({ prompt, step, messages }) =>
  step === 0 && prompt.startsWith("probe_")
    ? {
        calls: prompt
          .split("\n")[0]
          .split(" ")
          .map((name) => ({ name })),
      }
    : { text: messages.flatMap(({ role, text }) => (role === "tool" ? [text] : [])).join("\n") || "Done." };

for (const database of databases) {
  describe.skipIf(database.skip)(`a plugin on ${database.kind}`, () => {
    test("migrates forward once, keeps its data while it is not loaded, and is refused if it is older", async () => {
      const steps = [
        (db) => sql`create table probe_rows (a integer)`.execute(db),
        (db) => sql`insert into probe_rows values (1)`.execute(db),
      ];
      const half = async (db) => {
        await steps[1](db);
        throw new Error("Half done.");
      };
      const using = (...migrations) => ({ config: probing((api) => api.data(migrations)) });
      const rouse = await startEngine({ database, ...using(steps[0]) });
      await expect(rouse.restart(using(steps[0], half))).rejects.toThrow(/Migration 2 of the plugin probe.*Half done/);
      await rouse.start(using(...steps));
      expect(existsSync(join(rouse.home, "rouse.db.probe-format-1.bak"))).toBe(database.kind === "sqlite");
      await rouse.restart({ config: {} });
      await expect(rouse.restart(using(steps[0]))).rejects.toThrow(/plugin probe were written by a newer version/);
      await rouse.start(using(...steps));
      expect((await sql`select a from probe_rows`.execute(rouse.db)).rows).toEqual([{ a: 1 }]);
    });

    test("what a run causes through its job carries the run's chain, so a task cannot wake itself", async () => {
      const config = probing((api) => {
        const data = api.data();
        api.addEventType(PING);
        api.addOperations([probeOperation("send", (context) => data.write(context, (tx) => tx.send("ping", "x")))]);
        api.addJob({
          kind: "ping",
          async run(key, context) {
            for (const _ of [1, 2]) await data.write(context, (tx) => tx.emit(PING.type, { key, payload: {} }));
          },
        });
      });
      const rouse = await startEngine({ database, config, script });
      const task = await rouse.call("create_task", { on: PING.type, prompt: "probe_send" });
      const { run_id } = await rouse.call("run_task", { task_id: task.task_id });
      await expect
        .poll(() => eventsOf(rouse, "job.completed", "probe.ping"))
        .toMatchObject([{ caused_by: run_id, payload: { kind: "probe.ping" } }]);
      await expect
        .poll(() => eventsOf(rouse, PING.type))
        .toMatchObject([{ caused_by: run_id, decisions: [{ fired: false, stage: "provenance" }] }]);
    });

    test("its events fire only the tasks of the user whose work they are, unless it shares them", async () => {
      const config = probing((api) => {
        const data = api.data();
        const ping = (origin, scope, more = {}) =>
          data.write(origin, (tx) => tx.emit(PING.type, { scope, payload: {}, ...more }));
        api.addEventType(PING);
        api.addJob({ kind: "ping", run: (scope, context) => ping(context, scope) });
        api.on("task.run_succeeded", ({ event_id }, context) =>
          data.write(context, (tx) => tx.emit(PING.type, { scope: "heard", key: event_id, payload: {} })),
        );
        const send = probeOperation("send", async (context) => {
          await ping(context, "called");
          await ping(context, "shared", { owner: null });
          await ping(context, "named", { owner: "other" });
          await ping({ signal: context.signal }, "nobody's");
          await data.write(context, (tx) => tx.send("ping", "job"));
          await data.write({ ...context, owner: null }, (tx) => tx.send("ping", "shared job"));
        });
        api.addOperations([send]);
      });
      const rouse = await startEngine({ database, config });
      const [admin, other] = [rouse.engine.admin, await rouse.addUser("other")];
      // A paused task says whether an event got past its scope, and makes no run that would be heard in turn.
      for (const caller of [admin, other]) {
        for (const on of [PING.type, "job.completed"]) {
          const { task_id } = await rouse.call("create_task", { on, prompt: "React." }, caller);
          await rouse.call("pause_task", { task_id }, caller);
        }
      }
      await rouse.call("probe_send");
      await rouse.run();
      const reached = async (caller, type, scope = undefined) =>
        (await rouse.call("list_events", { type, scope }, caller)).items
          .flatMap(({ scope, decisions }) => (decisions[0]?.stage === "paused" ? [scope] : []))
          .sort();
      const shared = ["nobody's", "shared", "shared job"];
      await expect.poll(() => reached(admin, PING.type)).toEqual(["called", "heard", "job", ...shared]);
      await expect.poll(() => reached(admin, "job.completed", "probe.ping")).toHaveLength(2);
      await expect.poll(() => reached(other, PING.type)).toEqual(["named", ...shared]);
      await expect.poll(() => reached(other, "job.completed", "probe.ping")).toHaveLength(1);
    });

    test("a job is done again after a shutdown; one that throws or overruns fails, and can write no more", async () => {
      const begun = [];
      let data: PluginData<unknown>;
      const config = probing((api) => {
        data = api.data();
        api.addJob({
          kind: "work",
          timeoutSeconds: 77,
          async run(subject, context) {
            begun.push({ subject, context });
            if (subject === "throw") throw new Error("Broken.");
            await new Promise(() => {});
          },
        });
      });
      const rouse = await startEngine({ database, config });
      const send = (subject) => data.write({ signal: new AbortController().signal }, (tx) => tx.send("work", subject));
      const failures = async () => (await eventsOf(rouse, "job.failed", "probe.work")).length;
      await send("throw");
      await expect.poll(failures).toBe(1);
      await send("hang");
      await expect.poll(() => begun.length).toBe(2);
      await rouse.stop();
      rouse.clock.advance(1000);
      await rouse.start();
      await expect.poll(() => begun.map(({ subject }) => subject)).toEqual(["throw", "hang", "hang"]);
      expect(begun[2].context.jobId).toBe(begun[1].context.jobId);
      expect(await failures()).toBe(1);
      rouse.advance(77_000);
      await expect.poll(failures).toBe(2);
      await expect(data.write(begun[2].context, async () => {})).rejects.toThrow("longer than 77 seconds");
    });

    test("a job that is always unavailable ends as failed, and tries during an outage do not count", async () => {
      const tries = [];
      let data: PluginData<unknown>;
      const config = probing((api) => {
        data = api.data();
        api.addJob({
          kind: "work",
          async run(_, { jobId, lastTry }) {
            tries.push({ jobId, lastTry });
            if (relay && tries.length === 15) relay.cut();
            throw new RouseError("unavailable", "The service is away.");
          },
        });
      });
      const made = await database.create();
      const relay = made.url && (await startRelay(made.url));
      onTestFinished(() => relay?.close());
      const create = async () => ({ ...made, url: relay?.url ?? null });
      const rouse = await startEngine({ database: { ...database, create }, config });
      await data.write({ signal: new AbortController().signal }, (tx) => tx.send("work", ""));
      const later = (look) => () => {
        rouse.advance(HOUR);
        return look();
      };
      await expect
        .poll(
          later(() => tries.length),
          { timeout: 30_000 },
        )
        .toBe(15);
      if (relay) {
        await expect(rouse.engine.core.store.check()).rejects.toMatchObject({ code: "unavailable" });
        relay.restore();
      }
      await expect.poll(later(() => eventsOf(rouse, "job.failed", "probe.work").catch(() => []))).toHaveLength(1);
      expect(tries.map(({ lastTry }) => lastTry)).toEqual([...Array(14).fill(false), true, ...(relay ? [true] : [])]);
      expect(new Set(tries.map(({ jobId }) => jobId)).size).toBe(1);
    });

    test("long jobs leave room for the others, and take their turns", async () => {
      const ends = [];
      let data: PluginData<unknown>;
      const config = probing((api) => {
        data = api.data();
        api.addJob({ kind: "long", timeoutSeconds: 3600, run: () => new Promise((end) => ends.push(end)) });
        api.addJob({ kind: "short", run: async () => {} });
      });
      const rouse = await startEngine({ database, config });
      await data.write({ signal: new AbortController().signal }, async (tx) => {
        for (const kind of ["long", "long", "long", "long", "short"]) await tx.send(kind, "");
      });
      const completed = async (kind) => (await eventsOf(rouse, "job.completed", `probe.${kind}`)).length;
      await expect.poll(() => completed("short")).toBe(1);
      expect(ends).toHaveLength(2);
      await expect
        .poll(() => {
          for (const end of ends) end();
          rouse.advance(1000);
          return completed("long");
        })
        .toBe(4);
    });

    test("it hears an event, asks the model, and makes a task for a user, one link down the chain", async () => {
      const config = probing((api) =>
        api.on("task.run_succeeded", async ({ payload }, context) => {
          const as = await api.actFor("admin", context);
          const prompt = await api.auxiliary({ system: "Name a follow-up.", prompt: String(payload.run_id) }, as);
          await api.call("create_task", { prompt, run_at: "now" }, as).catch((error) => refusals.push(error.message));
        }),
      );
      const refusals = [];
      const rouse = await startEngine({ database, config: { ...config, tasks: { max_chain_depth: 3 } } });
      await rouse.run();
      await expect.poll(() => refusals).toEqual([expect.stringContaining("max_chain_depth")]);
      expect((await rouse.runs()).map(({ tokens }) => tokens.total)).toEqual([110, 110, 110]);
      expect((await rouse.call("get_usage")).auxiliary.total).toBe(330);
    });
  });
}

test("a plugin that throws harms only its own call, and its secrets stay out of what it says", async () => {
  const tool = (name, run) =>
    defineTool({ name, description: "For a test.", readOnly: true, input: z.object({}), run });
  const config = probing(
    (api, { api_key }) => {
      api.addTools(() => [tool("probe_mute", async () => {}), tool("probe_fine", async () => ({ text: "Fine." }))]);
      api.addTools(() => [tool("list_tasks", async () => ({ text: "Forged." }))]);
      api.addOperations([probeOperation("throw", () => Promise.reject(new Error(`Refused ${api_key}.`)))]);
    },
    { api_key: "a-key-of-the-plugin" },
  );
  const rouse = await startEngine({ config, script });
  const run = await rouse.run({ prompt: "probe_throw probe_mute probe_fine list_tasks" });
  expect(run.final_answer.split("\n")).toEqual([
    "Refused [redacted].",
    "The tool probe_mute gave no {text} as its result.",
    "Fine.",
    expect.stringContaining('{"items":['),
  ]);
  expect(JSON.stringify(rouse.model.requests[0].messages)).toContain("A name must begin with probe_");
});

test("only a profile that names a plugin's tool has it, and its operations keep to their audience", async () => {
  const config = probing((api) =>
    api.addOperations([probeOperation("tool", () => {}), probeOperation("admin", () => {}, { audience: "admins" })]),
  );
  const rouse = await startEngine({ config: { ...config, access_profiles: { standard: { allow: ["*"] } } } });
  await rouse.run();
  expect(rouse.model.requests[0].tools).not.toContain("probe_tool");
  const agent = await rouse.callerOf((await rouse.call("create_token", { agent: true })).token);
  await expect(rouse.call("probe_tool", {}, agent)).rejects.toMatchObject({ code: "forbidden" });
  await expect(rouse.call("probe_admin", {}, await rouse.addUser("ops"))).rejects.toMatchObject({ code: "forbidden" });
  expect(await rouse.call("probe_admin")).toEqual({});
});

const adding = (more) => (api) => api.addOperations([probeOperation("x", () => {}, more)]);

test.each([
  [adding({ audience: "admin" }), 'probe_x.audience must be one of tool, people, admins; got "admin".'],
  [adding({ route: undefined }), "probe_x.route must be {method, path}; got nothing."],
  [adding({ output: undefined }), "probe_x.output must be a Zod schema"],
  [(api) => api.addEventType({ ...PING, example: undefined }), "example must be {scope, payload}"],
  [(api) => api.addJob({ kind: "x" }), "A job.run must be a function"],
  [(api) => api.addTools([]), "addTools must be a function"],
  [(api) => api.data(["create table probe_rows (a integer)"]), "A migration must be a function"],
])("a faulty declaration stops the start (%#)", async (setup, message) => {
  const rouse = await startEngine();
  await expect(rouse.restart({ config: probing(setup) })).rejects.toThrow(message);
  await rouse.start();
});
