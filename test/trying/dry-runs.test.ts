import { mkdirSync, readdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CHANGING_TOOLS, FORGE_TOOLS, OWN_TOOLS, READING_TOOLS } from "../../src/engine/access/tool-names.ts";
import { FAIL, sh, start, WAIT } from "../commands/support.ts";
import { SCRIPTED } from "../external-agents/support.ts";
import { startHttpServer } from "../mcp-servers/support.ts";
import { startReceiver } from "../notices/support.ts";
import { probeOperation, probing } from "../plugins/support.ts";
import { doing, MEND, open, propose, shell, startGate, useForge } from "../repos/support.ts";
import { calling, conversationOf } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";
import { when } from "../waits/support.ts";
import { noBubblewrap } from "../workspace/support.ts";

const forge = useForge();

const dry = (rouse, { task_id }) => rouse.call("run_task", { task_id, dry_run: true });
const resultsOf = async (rouse, run) =>
  (await conversationOf(rouse, run)).messages.filter(({ role }) => role === "tool");

/** What a run is made of, and what only keeps the server going. Every other table must stay as it was. */
const ITS_OWN =
  /^(runs|turns|conversations|messages|tool_calls|would_do|run_files|usage|cards|feed|jobs|machines|sqlite_sequence)$/;

async function worldOf(rouse, ...folders) {
  const tables = (await rouse.db.introspection.getTables()).filter(({ name }) => !ITS_OWN.test(name));
  const rows = {};
  for (const { name } of tables) rows[name] = await rouse.db.selectFrom(name).selectAll().execute();
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => [parentPath, name, readFileSync(join(parentPath, name), "utf8")]),
  );
  return { rows, files };
}

test.skipIf(noBubblewrap).for(["a fixed workspace", "a checkout"])(
  "a model that calls every tool changes nothing outside its dry run, in %s",
  async (place) => {
    const hasRepo = place === "a checkout";
    const [workspace, receiver, gate] = [scratchFolder(), await startReceiver(), await startGate(forge.url)];
    const reached = [];
    const reach = (name) => () => String(reached.push(name));
    const mcp = await startHttpServer({ read_rows: reach("read_rows"), drop_rows: reach("drop_rows") });
    const { plugins } = probing((api) =>
      api.addOperations([probeOperation("launch", () => void reached.push("launch"))]),
    );
    const repo = await forge.repo(`all-${hasRepo}`, { "notes.txt": "old\n" });
    const issue = await forge.issue(repo);
    writeFileSync(join(workspace, "notes.txt"), "old\n");
    const allow = ["*", "db_*", "probe_*", "agent_*", ...FORGE_TOOLS];
    const rouse = await startEngine({
      config: {
        plugins,
        forges: { git: { ...forge.config, url: gate.url } },
        channels: { hook: receiver.hook() },
        mcp_servers: { db: { url: mcp.url } },
        external_agents: { coder: { command: "node", args: [SCRIPTED, "{proxy_url}"], provider: "local" } },
        access_profiles: {
          all: {
            allow,
            workspace,
            repos: ["git/acme/*"],
            hosts: ["127.0.0.1"],
            shell: { network: true, env: ["USER", "PWD"] },
          },
        },
      },
    });
    const task = await rouse.call("create_task", {
      ...{
        prompt: "Do it all.",
        cron: "@yearly",
        access_profile: "all",
        notify: ["hook"],
        question_timeout_seconds: 60,
      },
      setup: 'echo run >> "$ROUSE_STATE/log"; echo run >> "$ROUSE_CACHE/log"',
      ...(hasRepo && { repo: `git/${repo}` }),
    });
    const { task_id } = task;
    const { run_id } = await rouse.output(await rouse.call("run_task", { task_id }));
    await receiver.got(1);
    await expect.poll(async () => (await rouse.runs(task))[0].deliveries[0].status).toBe("delivered");
    await rouse.call("kb_write", { path: "a.md", text: "Old." });
    const goal_id = "goal_0";

    const ARGS = {
      create_task: { prompt: "More.", cron: "@daily" },
      update_task: { task_id, title: "Changed" },
      snooze_task: { task_id, until: "in 500 days" },
      test_trigger: { on: "task.run_failed", replay_days: 1 },
      read_file: { path: "notes.txt" },
      search_files: { pattern: "old" },
      write_file: { path: "new.txt", text: "new" },
      edit_file: { path: "notes.txt", old_text: "old", new_text: "edited" },
      shell: {
        command: `echo x | tee -a notes.txt "$ROUSE_STATE/log" "$ROUSE_CACHE/log" >/dev/null; cat "$ROUSE_STATE/log" "$ROUSE_CACHE/log"; (echo > /dev/tcp/127.0.0.1/${new URL(receiver.url).port}) 2>/dev/null || echo offline`,
      },
      fetch_url: { url: `${receiver.url}/page` },
      kb_search: { query: "old" },
      kb_read: { path: "a.md" },
      kb_write: { path: "a.md", text: "New." },
      create_goal: { objective: "Win." },
      spawn_subagent: { prompt: "Help." },
      agent_coder: { prompt: "Code." },
      ask_user: { question: "Which?" },
      open_pull_request: { title: "Edit the notes" },
      read_thread: { number: issue.number },
      post_comment: { number: issue.number, text: "Hello." },
      finish: { outcome: "done", answer: "All done.", files: ["notes.txt"] },
    };
    const argsOf = (name) =>
      ARGS[name] ??
      (/_task$/.test(name)
        ? { task_id }
        : /_goal$/.test(name)
          ? { goal_id }
          : /run(_output)?$/.test(name)
            ? { run_id }
            : {});
    let offered = [];
    rouse.model.script = ({ prompt, step, tools }) => {
      if (prompt === "Help.") return step === 0 ? calling("db_drop_rows", {}) : { text: "Helped." };
      offered = [...tools.filter((name) => name !== "finish"), "finish"];
      return calling(offered[step], argsOf(offered[step]));
    };
    gate.watch = async ({ method, path }) =>
      void (method !== "GET" && !path.endsWith("git-upload-pack") && reached.push(path));
    const folders = [workspace, join(rouse.home, "caches")];
    const before = await worldOf(rouse, ...folders);

    const run = await rouse.output(await dry(rouse, task));

    expect(run).toMatchObject({
      status: "succeeded",
      dry_run: true,
      deliveries: [],
      links: [],
      files: [{ name: "notes.txt" }],
    });
    expect(run.tokens.total).toBeGreaterThan(0);
    expect(await worldOf(rouse, ...folders)).toEqual(before);
    expect(reached).toEqual(["read_rows"]);
    expect(receiver.requests.map(({ path }) => path)).toEqual(["/in", "/page"]);
    const others = [
      "db_read_rows",
      "db_drop_rows",
      "probe_launch",
      "agent_coder",
      "ask_user",
      ...(hasRepo ? FORGE_TOOLS : []),
    ];
    expect(offered.toSorted()).toEqual([...OWN_TOOLS, ...others].sort());

    const reading = [...READING_TOOLS, "list_goals", "get_goal", "fetch_url", "read_thread", "db_read_rows", "finish"];
    const made = [...reading, "write_file", "edit_file", "shell"];
    const recorded = offered
      .filter((name) => !made.includes(name))
      .map((name) => (name === "spawn_subagent" ? "db_drop_rows" : name));
    expect(run.would_do.map(({ tool, arguments: given }) => [tool, given])).toEqual(
      recorded.map((name) => [name, argsOf(name)]),
    );
    expect(recorded).toEqual(
      expect.arrayContaining(CHANGING_TOOLS.filter((name) => !made.includes(name) && name !== "spawn_subagent")),
    );
    const results = Object.fromEntries((await resultsOf(rouse, run)).map(({ name, text }) => [name, text]));
    expect(results.kb_write).toContain("recorded and not made");
    expect(results.shell).toBe("Exit status 0.\nrun\nrun\nx\nrun\nrun\nx\noffline\n");
    expect(
      await (
        await rouse.engine.call("get_run_file", { run_id: run.run_id, name: "notes.txt" }, rouse.engine.admin)
      ).text(),
    ).toBe("edited\nx\n");
    if (hasRepo) expect(run.would_do.find(({ diff }) => diff).diff.patch).toContain("-old\n+edited\n+x\n");
    await expect.poll(() => readdirSync(join(rouse.home, "workspaces", "temporary"))).toEqual([]);
  },
);

test("a dry run overlaps with nothing, is not retried, and says nothing about its task", async () => {
  const { rouse, create, fire, plan } = await start({ config: { tasks: { auto_disable_after: 1 } } });
  const task = await create({ mode: "skip", retries: 2 });
  const real = await when(rouse, await fire(task, WAIT), { waiting_for: "approval" });
  plan(FAIL);
  const failed = await rouse.output(await dry(rouse, task));
  expect(failed.status).toBe("failed");
  expect(await rouse.output(await rouse.call("retry_run", { run_id: failed.run_id }))).toMatchObject({ dry_run: true });
  const state = { status: "active", health: "ok", consecutive_failures: 0, last_run: { run_id: real.run_id } };
  expect(await rouse.call("get_task", { task_id: task.task_id })).toMatchObject(state);
  expect(JSON.stringify(await rouse.call("get_overview"))).not.toContain(failed.run_id);
  await rouse.call("cancel_run", { run_id: real.run_id });

  plan({ hang: true });
  const asked = rouse.model.requests.length;
  await dry(rouse, task);
  await expect.poll(() => rouse.model.requests.length).toBe(asked + 1);
  expect(await rouse.output(await fire(task))).toMatchObject({ status: "succeeded", dry_run: false, would_do: [] });
  expect(rouse.model.requests.at(-1).briefing).toMatch(/Last run: .*\(cancelled\)/);
  await rouse.until(task, "cancelled", "failed", "failed", "running", "succeeded");
});

test.for([
  ["it would wait for a person", { allow: ["write_file", "read_file"], ask: ["shell"] }, "new"],
  ["commands have no sandbox", { allow: ["shell", "write_file", "read_file"], shell: { sandbox: "none" } }, "new"],
  ["the workspace has over 500 MB", { allow: ["shell", "write_file", "read_file"] }, "old"],
])("commands are recorded where %s", async ([why, profile, read]) => {
  const { rouse, workspace, create, plan } = await start({ profile: { ask: [], ...profile } });
  if (noBubblewrap && read === "old") return;
  writeFileSync(join(workspace, "a"), "old");
  writeFileSync(join(workspace, "large"), "");
  if (read === "old") truncateSync(join(workspace, "large"), 501e6);
  const touch = (name) => `touch ${join(workspace, name)}`;
  const task = await create({ setup: touch("setup"), precheck: touch("precheck"), verify: touch("verify") });
  plan(sh(touch("shell")), calling("write_file", { path: "a", text: "new" }), calling("read_file", { path: "a" }));

  const run = await rouse.output(await dry(rouse, task));

  expect(run).toMatchObject({ status: "succeeded", verified: null, final_answer: expect.stringContaining(read) });
  expect(run.would_do.flatMap((call) => call.arguments.command ?? [])).toEqual(
    ["setup", "precheck", "shell", "verify"].map(touch),
  );
  expect((await resultsOf(rouse, run))[0].text).toContain(why);
  expect(rouse.model.requests[0].briefing).toMatch(/setup was recorded.*\n.*precheck was recorded/);
  expect([readdirSync(workspace), readFileSync(join(workspace, "a"), "utf8")]).toEqual([["a", "large"], "old"]);
  expect((await rouse.call("list_approvals")).items).toEqual([]);
});

test.skipIf(noBubblewrap)(
  "only setup and precheck keep the network, none has shell.env, and no link leads back",
  async () => {
    const { port } = new URL((await startReceiver()).url);
    process.env.ROUSE_TEST_PASSED = "passed";
    const { rouse, workspace, create, plan, printed } = await start({
      profile: { allow: ["shell", "write_file"], shell: { network: true, env: ["ROUSE_TEST_PASSED"] } },
    });
    mkdirSync(join(workspace, "real"));
    symlinkSync(join(workspace, "real"), join(workspace, "link"));
    const probe = `echo $( (: > /dev/tcp/127.0.0.1/${port}) 2>/dev/null && echo online || echo offline) $ROUSE_TEST_PASSED`;
    const task = await create({
      setup: `${probe} > setup`,
      precheck: `cat setup; ${probe}`,
      verify: `[ "$(${probe})" = offline ]`,
    });
    try {
      expect(await printed(await create(), probe)).toBe("online passed");
      plan(calling("write_file", { path: "link/a", text: "a" }), sh(`touch link/b 2>/dev/null; ${probe}`));
      const run = await rouse.output(await dry(rouse, task));
      expect(run).toMatchObject({ verified: true, final_answer: expect.stringMatching(/\noffline\s*$/) });
      expect(run.prompt).toContain("\nonline\nonline\n");
      expect(readdirSync(join(workspace, "real"))).toEqual([]);
    } finally {
      delete process.env.ROUSE_TEST_PASSED;
    }
  },
);

test.skipIf(noBubblewrap)("a pull request is verified before it is recorded", async () => {
  const { rouse, task_id, repo } = await open(forge, { task: { verify: "grep -q + sum.js" } });
  rouse.model.script = doing(shell("touch other"), propose("Too soon"), shell(MEND), propose());
  const run = await rouse.output(await dry(rouse, { task_id }));
  const would_do = [
    {
      tool: "open_pull_request",
      arguments: { title: "Mend the sum" },
      diff: { files: [{ path: "other" }, { path: "sum.js" }] },
    },
  ];
  expect(run).toMatchObject({ status: "succeeded", verified: true, would_do });
  expect(await forge.pullRequests(repo)).toEqual([]);
});

test("an agent's dry run of a stronger task needs a person", async () => {
  const { rouse, create } = await start();
  const agent = await rouse.callerOf((await rouse.call("create_token", { agent: true })).token);
  const { task_id } = await create();
  await expect(rouse.call("run_task", { task_id, dry_run: true }, agent)).rejects.toThrow(/adds shell/);
});
