import { existsSync, readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/base/clock.ts";
import { createLog } from "../../src/base/log.ts";
import { migrations } from "../../src/store/migrations/index.ts";
import { openStore } from "../../src/store/open.ts";
import { databases, postgres } from "../support/databases.ts";
import { hasScript, prepareProgram, startProgram } from "../support/program.ts";

const modeOf = (path) => statSync(path).mode & 0o777;
const SERVE = ["serve", "--port", "0"];

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    test("the first start on the demo shows a finished card, and a second keeps the token and adds no sample", async () => {
      const rouse = await startProgram({ database, demo: true });
      await rouse.server.printed(/┌ Succeeded: Sample task[^└]*Tokens: [^└]*Cost: \$0\n[^└]*└/);
      const { code, stdout, stderr } = await rouse.stop("SIGINT");
      expect(code).toBe(0);
      expect(stdout).toContain(`listening on ${rouse.url}\n`);
      expect(stdout).toMatch(/Model: +demo\/echo\n\n.*not a language model.*ANTHROPIC_API_KEY/);
      expect(stdout + stderr).not.toContain(rouse.token);
      const logs = stderr.trim().split("\n").map(JSON.parse);
      expect(logs).toContainEqual(expect.objectContaining({ level: "info", msg: "started", url: rouse.url }));
      expect(modeOf(join(rouse.home, "client.json"))).toBe(0o600);

      const { token } = rouse;
      await rouse.start({ env: { ROUSE_LOG_LEVEL: "WARN" } });
      expect(rouse.token).toBe(token);
      expect((await rouse.json(["task", "list"])).items).toHaveLength(1);
      expect(await rouse.stop()).toMatchObject({ code: 0, stderr: "" });
    });

    test("reset-admin recovers a lost client.json while the server runs", async () => {
      const rouse = await startProgram({ database });
      rmSync(join(rouse.home, "client.json"));
      expect((await rouse.run(["task", "list"])).stderr).toContain("No server is known");

      const { stdout } = await rouse.run(["token", "reset-admin"]);
      await expect(rouse.call("get_me")).rejects.toMatchObject({ code: "unauthenticated" });
      expect((await rouse.json(["token", "list"])).items).toHaveLength(1);
      expect((await rouse.restart()).token).toBe(stdout.trim());
    });

    test("--wait follows a run through a killed server", async () => {
      const rouse = await startProgram({ database, script: () => ({ hang: true }) });
      const waiting = rouse.launch(["task", "create", "Work.", "--run-at", "now", "--wait"]);
      await expect.poll(() => rouse.model.requests).toHaveLength(1);
      await rouse.kill();
      await waiting.printed(/unavailable/, "stderr");
      rouse.model.script = () => ({ text: "Finished after all." });
      await rouse.start();
      // Waiting out a dead node's heartbeat takes seconds on PostgreSQL.
      if (database === postgres) await rouse.json(["run", "cancel", "Work."]);
      expect(await waiting.exited).toMatchObject(
        database === postgres
          ? { code: 1, stdout: expect.stringContaining("Cancelled: Work.") }
          : { code: 0, stdout: expect.stringContaining("Finished after all.") },
      );
    });

    test("ROUSE_ADMIN_TOKEN replaces the generated token, and a damaged client.json is written anew", async () => {
      const rouse = await startProgram({ database });
      const generated = rouse.token;
      await rouse.restart({ env: { ROUSE_ADMIN_TOKEN: "chosen-admin-token-123" } });
      expect(rouse.token).toBe("chosen-admin-token-123");
      expect(await rouse.call("get_me")).toMatchObject({ name: "admin" });
      expect((await rouse.run(["task", "list"], { env: { ROUSE_TOKEN: generated } })).stderr).toContain("revoked");

      writeFileSync(join(rouse.home, "client.json"), '{"url": "ht');
      await rouse.restart();
      expect(await rouse.call("get_me")).toMatchObject({ name: "admin" });
    });

    test("SIGTERM lets the step in progress end", async () => {
      let answer: (reply: object) => void;
      const rouse = await startProgram({ database, script: () => new Promise((resolve) => (answer = resolve)) });
      await rouse.call("create_task", { prompt: "Work.", run_at: "now" });
      await expect.poll(() => answer).toBeDefined();
      rouse.signal("SIGTERM");
      await rouse.server.printed(/stopping/, "stderr");
      rouse.signal("SIGINT");
      answer({ text: "Just in time." });
      expect((await rouse.server.exited).code).toBe(0);
      await rouse.start();
      expect((await rouse.json(["run", "show", "Work.", "--wait-seconds", "20"])).final_answer).toBe("Just in time.");
      expect(rouse.model.requests).toHaveLength(1);
    });

    test("a database from a newer release stops the start, and is left as it is", async () => {
      const rouse = await startProgram({ database });
      await rouse.call("create_task", { prompt: "Keep me.", cron: "@yearly" });
      await rouse.stop();
      const newer = {
        home: rouse.home,
        url: rouse.databaseUrl,
        clock: systemClock,
        log: createLog("silent"),
        migrations: [...migrations, async () => {}],
      };
      await (await openStore(newer)).close();
      const bytes = () => (rouse.databaseUrl ? "" : readFileSync(join(rouse.home, "rouse.db"), "base64"));
      const before = bytes();
      for (const command of [SERVE, ["token", "reset-admin"]]) {
        expect(await rouse.run(command)).toMatchObject({
          code: 1,
          stderr: expect.stringMatching(/^Error: .*newer Rouse.*\n$/),
        });
      }
      expect(bytes()).toBe(before);
      const store = await openStore({ ...newer, shared: true });
      onTestFinished(() => store.close());
      expect(await store.db.selectFrom("tasks").select("prompt").execute()).toEqual([{ prompt: "Keep me." }]);
    });
  });
}

test("a new home is private, and a real model gets no sample", async () => {
  const rouse = await prepareProgram();
  const env = { ROUSE_HOME: "~/a/b" };
  await rouse.launch([...SERVE, "--config", "rouse.yaml"], { env }).printed(/Model: +local\/test/);
  expect(modeOf(join(rouse.home, "a/b"))).toBe(0o700);
  expect((await rouse.json(["task", "list"], { env })).items).toEqual([]);
});

test("the server outlives the reader of its output", async () => {
  const rouse = await startProgram();
  rouse.server.child.stdout.destroy();
  rouse.server.child.stderr.destroy();
  expect((await rouse.run(["task", "create", "Work.", "--run-at", "now", "--wait"])).code).toBe(0);
  expect(await rouse.call("get_me")).toMatchObject({ name: "admin" });
  expect((await rouse.stop()).code).toBe(0);
});

test("a second server on one home, or on one port, says so and disturbs nothing", async () => {
  const rouse = await startProgram();
  const second = await rouse.run(SERVE);
  expect(second).toMatchObject({ code: 1, stdout: "" });
  expect(second.stderr).toMatch(new RegExp(`^Error: .*${rouse.server.child.pid}.*\n$`));

  const other = rouse.addNode();
  const samePort = await other.run(["serve", "--port", new URL(rouse.url).port]);
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Error: Port \d+ .* in use.*\n$/) });
  expect(existsSync(join(other.home, "client.json"))).toBe(false);
  expect((await rouse.run(["task", "list"])).stdout).toBe("No tasks.\n");
});

test("a truncated database stops the start untouched, and a backup restores it", async () => {
  const rouse = await startProgram();
  await rouse.call("create_task", { prompt: "Keep me.", cron: "@yearly" });
  expect((await rouse.run(["backup", "copy.db"])).code).toBe(0);
  expect(await rouse.run(["backup", "copy.db"])).toMatchObject({ code: 1, stderr: expect.stringContaining("exists") });
  await rouse.stop();

  const file = join(rouse.home, "rouse.db");
  truncateSync(file, statSync(file).size / 2);
  const damaged = readFileSync(file);
  expect(await rouse.run(SERVE)).toMatchObject({ code: 1, stderr: expect.stringMatching(/rouse\.db.*cut short/) });
  expect(readFileSync(file).equals(damaged)).toBe(true);

  writeFileSync(file, readFileSync(join(rouse.home, "copy.db")));
  await rouse.start();
  expect((await rouse.call("list_tasks")).items).toMatchObject([{ prompt: "Keep me." }]);
});

test.each([
  ["jobs:\n  concurrency: 2\n  timeout_second: 5\n", /rouse\.yaml:3: .*jobs\.timeout_second\b.*timeout_seconds/],
  ["\ufeffjobs:\r\n  concurrency: many\r\n", /rouse\.yaml:2: jobs\.concurrency must be .*"many"/],
  // biome-ignore lint/suspicious/noTemplateCurlyInString: This is the configuration's own syntax.
  ["model: ${NO_SUCH_MODEL}\n", /rouse\.yaml:1: model .*NO_SUCH_MODEL/],
])("serve and check refuse %j alike, and write nothing", async (yaml, message) => {
  const rouse = await prepareProgram({ demo: true });
  writeFileSync(join(rouse.home, "rouse.yaml"), yaml);
  const served = await rouse.run(SERVE);
  expect(served).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(message) });
  expect(await rouse.run(["check"])).toEqual(served);
  expect(readdirSync(rouse.home)).toEqual(["rouse.yaml"]);
});

test("bad flags and variables are named", async () => {
  const rouse = await prepareProgram({ demo: true });
  const failure = (text) => ({ code: 1, stderr: expect.stringContaining(text) });
  expect(await rouse.run(["serve", "--port", "70000"])).toMatchObject(failure("0 to 65535"));
  expect(await rouse.run(SERVE, { env: { ROUSE_LOG_LEVEL: "loud" } })).toMatchObject(failure("ROUSE_LOG_LEVEL"));
  expect(await rouse.run(SERVE, { env: { ROUSE_ADMIN_TOKEN: "a b" } })).toMatchObject(failure("ROUSE_ADMIN_TOKEN"));
});

test("a database address that leads to something else is one message, without its password", async () => {
  const rouse = await prepareProgram();
  const { host } = new URL(rouse.model.url);
  rouse.configure({ database: { url: `postgres://rouse:hunter2-secret@${host}/rouse` } });
  const { code, stdout, stderr } = await rouse.run(SERVE);
  expect(code).toBe(1);
  expect(stderr).toMatch(/^Error: .*PostgreSQL.*\n$/);
  expect(stdout + stderr).not.toContain("hunter2");
});

test("init writes a file that check accepts, and never overwrites", async () => {
  const rouse = await prepareProgram({ demo: true });
  const file = join(rouse.home, "rouse.yaml");
  expect(await rouse.json(["init"])).toEqual({ file });
  expect(await rouse.json(["check", "--no-secrets"])).toEqual({ file, unchecked: [] });
  expect(await rouse.json(["check"])).toEqual({ file, model: "demo/echo" });
  writeFileSync(file, "# mine\n");
  expect(await rouse.run(["init"])).toMatchObject({ code: 1, stderr: expect.stringContaining("exists") });
  expect(readFileSync(file, "utf8")).toBe("# mine\n");
});

test.skipIf(!hasScript)("in a terminal, the log is in words, and the demo is explained once", async () => {
  const rouse = await prepareProgram({ demo: true, env: { ROUSE_LOG_LEVEL: "info" } });
  const server = rouse.launch(SERVE, { terminal: true });
  await server.printed(/┌ Succeeded: Sample task[^└]*└/);
  await server.printed(/^\d\d:\d\d:\d\d info: started \(url: http:.*, model: demo\/echo, version: /m);
  expect(server.stdout).not.toContain('{"');
  expect(server.stdout.match(/scripted stand-in/g)).toHaveLength(1);
  server.child.stdin.write("\x03");
  expect(await server.exited).toMatchObject({ code: 0 });
});
