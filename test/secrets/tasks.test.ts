// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the configuration names a variable
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { onEachDatabase } from "../runs/support.ts";
import { scratchFolder, startEngine } from "../support/engine.ts";

const TOKEN = "tok-5f2a91c07be3d846";
const PRECHECK = "echo '${TOKEN}' ${WHERE} $${HOME:+home} | tee seen";
const TABLES = ["tasks", "runs", "turns", "messages", "conversations", "approvals", "grants", "events", "cards"];

onEachDatabase("secrets in tasks", (database) => {
  async function start({ shell = "allow", entry = {} } = {}) {
    const workspace = realpathSync(scratchFolder());
    const configWith = (more) => ({
      access_profiles: { worker: { [shell]: ["shell"], workspace, shell: { sandbox: "none" } } },
      tasks: {
        declared: [
          { name: "Watch", cron: "@yearly", access_profile: "worker", prompt: "Use ${TOKEN} at ${WHERE}.", ...more },
        ],
      },
    });
    const config = configWith({ precheck: PRECHECK, ...entry });
    const rouse = await startEngine({ database, config, env: { TOKEN, WHERE: "headquarters" } });
    const [task] = (await rouse.call("list_tasks")).items;
    const pending = async () => (await rouse.call("list_approvals", { status: "pending" })).items;
    return {
      rouse,
      task,
      configWith,
      seen: () => readFileSync(join(workspace, "seen"), "utf8").trim(),
      fire: ({ task_id } = task) => rouse.call("run_task", { task_id }),
      stored: async () =>
        JSON.stringify(await Promise.all(TABLES.map((table) => rouse.db.selectFrom(table).selectAll().execute()))),
      asked: () => expect.poll(pending).toHaveLength(1),
      approve: async (always = false) =>
        rouse.call("decide_approval", { approval_id: (await pending())[0].approval_id, decision: "approve", always }),
      change: (table, values) => rouse.engine.core.store.write(({ db }) => db.updateTable(table).set(values).execute()),
    };
  }

  test("a declared command gets its variables, nothing stores them, and a copy of it gets none", async () => {
    const { rouse, task, fire, seen, stored } = await start();
    const shown = { prompt: "Use ${TOKEN} at headquarters.", precheck: PRECHECK.replace("$$", () => "$") };
    expect(task).toMatchObject(shown);
    expect(rouse.engine.core.config.warnings).toEqual([expect.stringContaining("declared[0].prompt holds a secret")]);
    expect((await rouse.output(await fire())).prompt).toContain("[redacted] headquarters home");
    expect(seen()).toBe(`${TOKEN} headquarters home`);

    await rouse.run({ ...shown, title: "watch", access_profile: "worker" });
    expect(seen()).toBe("${TOKEN} home");
    await expect(rouse.call("update_task", { task_id: task.task_id, precheck: "env" })).rejects.toThrow("declared");
    expect((await stored()) + JSON.stringify(rouse.model.requests)).not.toContain(TOKEN);
  });

  test("a secret that is typed into a declared command is not stored, and still works", async () => {
    const { rouse, task, fire, seen, stored } = await start({ entry: { precheck: `echo ${TOKEN} > seen` } });
    await rouse.output(await fire());
    expect([task.precheck, seen()]).toEqual(["echo [redacted] > seen", TOKEN]);
    expect(await stored()).not.toContain(TOKEN);
  });

  test("a run whose command has left the config fails, and does not run it without its values", async () => {
    const { rouse, fire, asked, approve, configWith } = await start({ shell: "ask" });
    const run = await fire();
    await asked();
    await rouse.restart({ config: configWith({ precheck: "echo other" }) });
    await approve();
    expect(await rouse.output(run)).toMatchObject({
      error_kind: "precheck",
      error: expect.stringContaining("no longer"),
    });
  });

  test.each(["pending", "remembered"])("values that format 1 stored go, and a %s approval holds", async (state) => {
    const { rouse, fire, asked, approve, change, seen, stored } = await start({ shell: "ask" });
    let run = await fire();
    await asked();
    if (state === "remembered") await approve(true).then(() => rouse.output(run));
    const precheck = `echo '${TOKEN}' headquarters \${HOME:+home} | tee seen`;
    const need = JSON.stringify({ key: `command:${precheck}`, reason: "It is a command.", repeatable: true });
    await change("tasks", { precheck, prompt: `Use ${TOKEN} at headquarters.` });
    await change("turns", { precheck });
    await change("approvals", { need, arguments: JSON.stringify({ command: precheck }) });
    await change("grants", { need });

    await rouse.restart();
    expect(await stored()).not.toContain(TOKEN);
    if (state === "pending") await approve();
    else run = await fire();
    expect(await rouse.output(run)).toMatchObject({ status: "succeeded" });
    expect(seen()).toContain(TOKEN);
  });

  test("whoever saves a task or a goal, a secret is masked in its words and refused in its command", async () => {
    const { rouse, stored } = await start();
    const prompt = `${"a".repeat(45)}${TOKEN}`;
    const task = await rouse.call("create_task", { prompt, cron: "@yearly", access_profile: "worker" });
    expect(task).toMatchObject({ title: prompt.replace(TOKEN, "[redacted]") });
    expect(task.warnings[0]).toContain("prompt holds a secret");
    const update = (fields) => rouse.call("update_task", { task_id: task.task_id, ...fields });
    expect(await update({ title: TOKEN })).toMatchObject({ title: "[redacted]" });
    await expect(update({ precheck: `check ${TOKEN}` })).rejects.toThrow("shell.env");
    await expect(update({ on: "task.run_failed", when: [`title == ${TOKEN}`] })).rejects.toThrow("holds a secret");
    const goal = await rouse.call("create_goal", { objective: prompt, done_when: TOKEN });
    expect(JSON.stringify(goal) + (await stored())).not.toContain(TOKEN.slice(0, 8));
  });

  test("a task that is older than its secret still works, and an agent can neither see it nor spoil it", async () => {
    const { rouse, fire, seen } = await start();
    const { task_id } = await rouse.call("create_task", { prompt: "Go.", cron: "@yearly", access_profile: "worker" });
    const old = { prompt: `Use ${TOKEN}.`, precheck: `echo ${TOKEN} > seen` };
    await rouse.engine.core.store.write(({ db }) =>
      db.updateTable("tasks").set(old).where("id", "=", task_id).execute(),
    );
    const { token } = await rouse.call("create_token", { agent: true, profile: "read-only" });
    const { prompt, precheck } = await rouse.call("get_task", { task_id }, await rouse.callerOf(token));
    expect([prompt, precheck]).toEqual(["Use [redacted].", "echo [redacted] > seen"]);

    for (const given of [old, { prompt, precheck }])
      expect((await rouse.call("update_task", { task_id, ...given })).changed).toEqual({});
    await expect(rouse.call("update_task", { task_id, precheck: `${precheck}2` })).rejects.toThrow("in its place");
    await rouse.output(await fire({ task_id }));
    expect(seen()).toBe(TOKEN);
  });
});
