/** The whole engine in this process: a real database, a loopback model, and a clock that the test moves. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { authenticate } from "../../src/engine/users/tokens.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { openEngine } from "../../src/rouse.ts";
import { checkConfig } from "../../src/sections.ts";
import { TestClock } from "./clock.ts";
import { sqlite } from "./databases.ts";
import { createMigrated } from "./migrated.ts";
import { startModelServer } from "./model-server.ts";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "rouse-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** `config` is as in rouse.yaml, and `args` are the task-tools plugin's. All of it is cleaned up when the test ends. */
export async function startEngine({
  database = sqlite,
  config = {},
  args = {},
  env = {},
  script = undefined,
  at = undefined,
} = {}) {
  const home = scratchFolder();
  const clock = new TestClock(at);
  const model = await startModelServer(script);
  const { url, drop } = await createMigrated(database, home);

  function checked(config, args) {
    const written = {
      model: "local/test",
      providers: { local: model.provider() },
      database: { url },
      ...config,
      plugins: [{ module: "rouse/task-tools", args }, ...(config.plugins ?? [])],
    };
    return checkConfig(written, { env, home, plugins: builtInPlugins });
  }

  let written = [config, args];
  async function open(config, args) {
    written = [config, args];
    const engine = await openEngine({
      config: checked(config, args),
      readConfig: () => checked(...written),
      home,
      clock,
      logLevel: process.env.ROUSE_LOG_LEVEL ?? "silent",
    });
    await engine.start();
    return engine;
  }

  const rouse = {
    home,
    clock,
    model,
    engine: await open(config, args),
    get db() {
      return rouse.engine.core.store.db;
    },
    /** Calls an operation as admin, or as `caller`, and checks the result against its declared output. */
    async call(name, input = {}, caller = rouse.engine.admin) {
      const output = JSON.parse(JSON.stringify(await rouse.engine.call(name, input, caller)));
      expect(rouse.engine.operations.find((operation) => operation.name === name).output.parse(output)).toEqual(output);
      return output;
    },
    callerOf: (token) => authenticate(rouse.db, token, clock.now()),
    addUser: async (name, admin = false) => rouse.callerOf((await rouse.call("create_user", { name, admin })).token),
    /** Oldest first. */
    runs: async (task, caller = undefined) =>
      (await rouse.call("list_task_runs", { task_id: task?.task_id, limit: 200 }, caller)).items.reverse(),
    /** Waits until the task's runs, oldest first, have these statuses, and returns them. */
    async until(task, ...statuses) {
      await expect.poll(async () => (await rouse.runs(task)).map((run) => run.status)).toEqual(statuses);
      return rouse.runs(task);
    },
    /** Waits for a run to end, and returns its output. */
    async output({ run_id }, caller = undefined) {
      const read = () => rouse.call("get_task_run_output", { run_id }, caller);
      await expect.poll(async () => (await read()).finished_at).not.toBeNull();
      return read();
    },
    /** Creates a task that fires now, and returns its run. */
    async fire(fields = {}, caller = undefined) {
      const task = await rouse.call("create_task", { prompt: "Do the work.", run_at: "now", ...fields }, caller);
      await expect.poll(() => rouse.runs(task, caller)).toHaveLength(1);
      return (await rouse.runs(task, caller))[0];
    },
    run: async (fields = {}, caller = undefined) => rouse.output(await rouse.fire(fields, caller), caller),
    /** Moves the clock, and wakes the scheduler in case it was setting its timer just then. */
    advance(ms) {
      clock.advance(ms);
      rouse.engine.core.store.signals.deliver("schedule", "");
    },
    advanceTo: (time) => rouse.advance(Date.parse(time) - clock.now()),
    /** As on SIGTERM, with the grace period over at once. */
    async stop() {
      const closed = rouse.engine.close();
      clock.fire(10_000);
      await closed;
    },
    async start(changes = {}) {
      rouse.engine = await open(changes.config ?? config, changes.args ?? args);
    },
    /** Puts another config in force, with no restart. */
    swap: (next) => rouse.engine.settings.swap(rouse.engine.settingsFor(checked(next, args))),
    /** As if the file had been saved with this, and no reload asked for. */
    write(next, nextArgs = args) {
      written = [next, nextArgs];
    },
    reload(next, nextArgs = args) {
      rouse.write(next, nextArgs);
      return rouse.call("admin_reload");
    },
    async restart(changes = {}) {
      await rouse.stop();
      await rouse.start(changes);
    },
  };
  onTestFinished(async () => {
    await rouse.stop();
    await model.close();
    await drop();
  });
  return rouse;
}
