import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { databases, sqlite } from "../support/databases.ts";
import { type Program, startProgram } from "../support/program.ts";

const HOSTILE = "a\u001b]0;title\u0007b\u009b2Jc\rd\u202ee";
const RAW_CONTROL = /[^\P{Cc}\n]|\u202e/u;
const replies = { fail: { status: 403, error: "No credit." }, hang: { hang: true }, [HOSTILE]: { text: HOSTILE } };

let rouse: Program;
function shareServerOn(database) {
  beforeAll(async () => {
    rouse = await startProgram({
      database,
      shared: true,
      script: ({ prompt }) => replies[prompt] ?? { text: "Done." },
    });
  });
  afterAll(() => rouse.close());
}

const addTask = (title, fields = {}) => rouse.call("create_task", { title, prompt: "x", cron: "@yearly", ...fields });
const failure = (text) => ({ code: 1, stdout: "", stderr: expect.stringMatching(text) });

async function output(...args) {
  const { code, stdout, stderr } = await rouse.run(args);
  expect(code, stderr).toBe(0);
  return stdout;
}

for (const database of databases) {
  describe.skipIf(database.skip)(`on ${database.kind}`, () => {
    shareServerOn(database);

    test("an event task is created, cleared and rehearsed by flags", async () => {
      const source = await addTask("Source");
      const trigger = [
        "--on",
        "task.run_succeeded",
        "--scope",
        "Source",
        "--bind",
        "a=answer",
        "--bind",
        "t = task_id",
      ];
      const when = ["outcome == done", "tokens.total > 1"];
      const clauses = when.flatMap((clause) => ["--when", clause]);
      const task = JSON.parse(await output("task", "create", ...trigger, ...clauses, "Use {{a}}", "--json"));
      expect(task).toMatchObject({ scope: source.task_id, when, bind: { a: "answer", t: "task_id" } });
      expect(await output("task", "update", task.task_id, "--clear", "when")).toContain("→ []");
      await rouse.call("run_task", { task_id: source.task_id });
      const lastRun = async () => (await rouse.call("get_task", { task_id: task.task_id })).last_run;
      await expect.poll(lastRun).not.toBeNull();
      const [event_id] = (await lastRun()).event_ids;
      const run = JSON.parse(await output("task", "run", task.task_id, "--event-id", event_id, "--wait", "--json"));
      expect(run).toMatchObject({ fired_by: "manual", event_ids: [event_id], status: "succeeded" });
    });

    test("each flag sets its field, and a limit can be cleared", async () => {
      const fields = {
        title: "Flags",
        cron: "30 8 * * mon",
        timezone: "Europe/Berlin",
        mode: "queue",
        missed: "skip",
        access_profile: "read-only",
        model: "local/other",
        timeout_seconds: 600,
        token_budget: 50_000,
      };
      const flags = Object.entries(fields).flatMap(([name, value]) => [`--${name.replace("_", "-")}`, String(value)]);
      expect(await rouse.json(["task", "create", "Plan.", ...flags])).toMatchObject({ prompt: "Plan.", ...fields });
      expect(await output("task", "show", "flags")).toMatch(/When +At 08:30.*Europe\/Berlin[\s\S]*Budget +50k tokens/);

      const cleared = await output("task", "update", "Flags", "--token-budget", "default", "--timeout-seconds", "null");
      expect(cleared).toContain("token_budget: 50000 → (not set)");
      const task = await rouse.json(["task", "show", "Flags"]);
      expect(task).toMatchObject({ ...fields, token_budget: null, timeout_seconds: null });
    });

    test("pause, resume, snooze and cancel", async () => {
      const { task_id } = await addTask("Life");
      expect(await output("task", "pause", task_id)).toBe(`Life (${task_id}) is paused.\n`);
      expect(await output("task", "list", "--status", "paused")).toMatch(/^ID +TITLE.*\ntask_\w+ +Life +paused.*\n$/);
      const update = await rouse.run(["task", "update", "Life", "--prompt", "y"]);
      expect(update.stderr).toMatch(/^Warning: .*will not fire until it is resumed/);
      expect(await output("task", "resume", task_id.slice(0, 12))).toContain("is active");
      const snoozed = await output("task", "snooze", task_id.slice(5, 13), "--until", "2099-07-01 09:00");
      expect(snoozed).toContain("2099-07-01 09:00:00 UTC");
      expect(await output("task", "cancel", " LIFE ")).toContain("is cancelled");
      expect(await rouse.run(["task", "resume", "Life"])).toMatchObject(failure(/cancelled/));
    });

    test("a shared title names its candidates, beyond the first page too, until one is cancelled", async () => {
      const first = await addTask("Twin");
      await Promise.all(Array.from({ length: 200 }, (_, index) => addTask(`Twin filler ${index}`)));
      const second = await addTask("twin");
      const both = new RegExp(`fits 2 tasks[^]*${second.task_id}[^]*${first.task_id}`);
      expect(await rouse.run(["task", "cancel", "Twin"])).toMatchObject(failure(both));
      const id_prefix = first.task_id.slice(0, "task_".length + 1);
      const alike = (await rouse.call("list_tasks", { id_prefix, limit: 200 })).items;
      expect(await rouse.run(["task", "cancel", id_prefix])).toMatchObject(failure(`fits ${alike.length} tasks`));
      expect(await rouse.run(["task", "cancel", ""])).toMatchObject(failure(/No task/));
      await rouse.call("cancel_task", { task_id: second.task_id });
      expect(await rouse.json(["task", "show", "Twin"])).toMatchObject({ task_id: first.task_id, status: "active" });

      const [, cursor] = (await rouse.run(["task", "list", "--limit", "1"])).stderr.match(/--cursor (\w+)/);
      expect(await output("task", "list", "--limit", "1", "--cursor", cursor)).toContain("filler");
    });

    test("--wait exits with the run's result", async () => {
      const { task_id } = await addTask("Waited");
      expect(await output("task", "run", "Waited", "--wait")).toMatch(/^┌ Succeeded: Waited\n[\s\S]*│ Done\.\n/);
      expect(await output("run", "list", "Waited")).toMatch(/\nrun_\w+ +Waited +succeeded .* 110 +unknown\n$/);
      expect(await output("run", "show", "Waited")).toMatch(new RegExp(`Task +${task_id}[^]*Prompt +x`));

      const failed = await rouse.run(["task", "create", "fail", "--run-at", "now", "--wait", "--json"]);
      expect(failed.code).toBe(1);
      expect(JSON.parse(failed.stdout)).toMatchObject({
        status: "failed",
        error: expect.stringContaining("No credit."),
      });
    });

    test("watch shows a run being cancelled by its prefix, and stops cleanly", async () => {
      const watch = rouse.launch(["watch"]);
      await watch.printed(/Watching/, "stderr");
      await addTask("Hanging", { prompt: "hang" });
      const { run_id } = await rouse.json(["task", "run", "Hanging"]);
      await watch.printed(/┌ Started: Hanging/);
      expect(await output("run", "cancel", run_id.slice(0, 12))).toBe(`${run_id} is cancelled.\n`);
      await watch.printed(/┌ Cancelled: Hanging/);
      watch.child.kill("SIGINT");
      expect((await watch.exited).code).toBe(0);
    });

    test("--wait ends when its task is cancelled before it fires", async () => {
      const waiting = rouse.launch(["task", "create", "Never", "--cron", "@yearly", "--wait"]);
      const [task_id] = await waiting.printed(/task_\w{20}/, "stderr");
      await rouse.call("cancel_task", { task_id });
      expect(await waiting.exited).toMatchObject(failure(/is cancelled, and has not run/));
    });

    test("an agent's token is created, listed and revoked", async () => {
      const token = (await output("token", "create", "--name", "ci", "--agent", "--profile", "read-only")).trim();
      const env = { ROUSE_TOKEN: token };
      expect((await rouse.run(["task", "options"], { env })).code).toBe(0);
      const listed = await output("token", "list");
      expect(listed).toMatch(/ci +an agent \(read-only\)/);
      expect(listed).not.toContain(token);
      await output("token", "revoke", "ci");
      expect(await rouse.run(["task", "options"], { env })).toMatchObject(failure(/revoked/));
    });

    test("a new user signs in from another home, and is disabled and enabled", async () => {
      const token = await output("user", "create", "ops");
      const laptop = rouse.addNode();
      expect(await laptop.run(["login", rouse.url], { input: "wrong" })).toMatchObject(failure(/unknown/));
      expect(await laptop.run(["task", "list"])).toMatchObject(failure(/No server is known/));
      expect((await laptop.run(["login", `${rouse.url}/`], { input: `\ufeff${token}\r\n` })).stdout).toContain(
        "as ops",
      );
      expect((await laptop.run(["task", "list"])).stdout).toBe("No tasks.\n");
      expect(await laptop.run(["user", "list"])).toMatchObject(failure(/Only an admin/));

      await output("user", "disable", "ops");
      expect(await output("user", "list")).toMatch(/ops +no +yes/);
      expect(await laptop.run(["task", "list"])).toMatchObject(failure(/revoked/));
      const renewed = (await output("user", "enable", "ops")).trim();
      expect(await laptop.json(["login", rouse.url, "--token", renewed])).toMatchObject({ name: "ops" });
    });
  });
}

describe("whatever the database", () => {
  shareServerOn(sqlite);

  test("there is a flag for every field that the API takes", async () => {
    const api = await (
      await fetch(`${rouse.url}/openapi.json`, { headers: { authorization: `Bearer ${rouse.token}` } })
    ).json();
    const fields = Object.keys(api.paths["/v1/tasks"].post.requestBody.content["application/json"].schema.properties);
    const help = await output("task", "create", "--help");
    expect(fields).toContain("run_at");
    expect(fields.filter((field) => !help.includes(`--${field.replaceAll("_", "-")} `))).toEqual([]);
  });

  test("a prompt is the same from a file or a pipe, with a byte-order mark and CRLF", async () => {
    const saved = "\ufeffCafé\r\n\r\nline two\r\n";
    writeFileSync(join(rouse.home, "prompt.txt"), saved);
    for (const [source, input] of [[["--prompt-file", "prompt.txt"]], [["-"], saved], [[], saved]]) {
      const task = await rouse.json(["task", "create", "--cron", "@yearly", ...source], { input });
      expect(task.prompt).toBe("Café\n\nline two");
    }
  });

  test.each([
    [[], Buffer.from("\ufeffhello", "utf16le"), /not UTF-8/],
    [[], "x".repeat(2 ** 21), /over 1 MB/],
    [[], "", /prompt is required/],
    [["--prompt-file", "absent.txt"], "", /Cannot read absent\.txt/],
    [["one", "--prompt", "two"], "", /in one way/],
    [["two", "words"], "", /too many arguments/],
    [["x", "--token-budget", "0"], "", /at least 1000/],
    [["x", "--timezon", "UTC"], "", /Did you mean --timezone/],
  ])("bad input %# is explained", async (args, input, message) => {
    expect(await rouse.run(["task", "create", "--cron", "@yearly", ...args], { input })).toMatchObject(
      failure(message),
    );
  });

  test("--json prints errors as the API does, usage errors too", async () => {
    const refused = await rouse.run(["task", "create", "x", "--cron", "61 * * * *", "--json"]);
    expect(refused).toMatchObject({ code: 1, stderr: "" });
    expect(JSON.parse(refused.stdout).error).toMatchObject({ code: "invalid", field: "cron" });
    expect(JSON.parse((await rouse.run(["--json", "task", "show"])).stdout).error.code).toBe("invalid");
  });

  test("options, preview and --version", async () => {
    expect(await output("task", "options")).toMatch(/Model +local\/test[\s\S]*min_interval_seconds +60/);
    const zone = ["--timezone", "asia/kolkata"];
    const preview = await output("preview", "0 9 * * *", ...zone, "--after", "2027-07-01T10:00", "--count", "1");
    expect(preview).toMatch(/\(Asia\/Kolkata\)\n {2}2027-07-02 09:00:00 \+05:30\n$/);
    expect(await output("--version")).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
  });

  test("no text of a user or a model reaches it as a control character", async () => {
    const { task_id } = await addTask(HOSTILE, { prompt: HOSTILE });
    for (const args of [
      ["task", "run", task_id, "--wait"],
      ["task", "show", task_id],
      ["task", "list"],
      ["run", "list"],
      ["run", "show", task_id],
      ["chat", HOSTILE],
      ["task", "show", `${HOSTILE}?`],
      [HOSTILE],
    ]) {
      const { stdout, stderr } = await rouse.run(args);
      expect(stdout + stderr).toContain("]0;title");
      expect(stdout + stderr).not.toMatch(RAW_CONTROL);
    }
    const json = await output("task", "show", task_id, "--json");
    expect(json).not.toMatch(RAW_CONTROL);
    expect(JSON.parse(json).prompt).toBe(HOSTILE);
    await rouse.server.printed(/Succeeded: a.*title/);
    expect(rouse.server.stdout).not.toMatch(RAW_CONTROL);
  });

  test("columns line up around wide characters", async () => {
    await addTask("abcd");
    await addTask("日本");
    const [, wide, narrow] = (await output("task", "list", "--limit", "2")).split("\n");
    expect(wide.slice(25)).toBe(narrow.slice(25).replace("abcd", "日本"));
  });

  test("a closed pipe is no error", async () => {
    const listing = rouse.launch(["task", "options"]);
    listing.child.stdout.destroy();
    expect(await listing.exited).toMatchObject({ code: 0, stderr: "" });
  });

  test("the saved token goes only to the saved address", async () => {
    const list = (env) => rouse.run(["task", "options"], { env });
    expect(await list({ ROUSE_URL: rouse.model.url })).toMatchObject(failure(/no token for/));
    expect((await list({ ROUSE_URL: `${rouse.url.toUpperCase()}/` })).code).toBe(0);
    expect(await list({ ROUSE_URL: "rouse" })).toMatchObject(failure(/ROUSE_URL must be an http/));
    const env = { ROUSE_URL: rouse.url, ROUSE_TOKEN: rouse.token };
    expect((await rouse.addNode().run(["task", "options"], { env })).code).toBe(0);
  });
});
