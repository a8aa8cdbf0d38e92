import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder, startEngine } from "../support/engine.ts";

const daily = (name, more = {}) => ({ name, prompt: "Do the work.", cron: "@daily", ...more });
const tasksOf = async (rouse) =>
  (await rouse.call("list_tasks")).items.map(({ title, status }) => `${title} ${status}`).sort();
const linesOf = ({ changes }) => changes.map(({ key, change }) => `${change} ${key}`).sort();

test("a reload names the keys that changed and no value, and a dry run applies nothing", async () => {
  const hook = (secret) => ({ ci: { kind: "token", secret } });
  const config = { webhooks: hook("the-old-secret"), tasks: { declared: [daily("kept"), daily("dropped")] } };
  const rouse = await startEngine({ config });
  expect(await rouse.reload(config)).toMatchObject({ changes: [], needs_restart: [], machines: [] });
  rouse.write({
    server: { port: 1234, public_url: "https://rouse.example.com" },
    webhooks: hook("the-new-secret"),
    access_profiles: { careful: { allow: ["read_file"] } },
    tasks: { declared: [daily("added", { run_at: "in 2h", cron: undefined }), daily("kept", { prompt: "Other." })] },
    plugins: [{ module: "rouse/fetch", priority: 99 }],
  });
  const dry = await rouse.call("admin_reload", { dry_run: true });
  expect(linesOf(dry)).toEqual([
    "added access_profiles.careful",
    "added tasks.declared.added",
    "changed server.public_url",
    "changed tasks.declared.kept.prompt",
    "changed webhooks.ci.secret",
    "removed tasks.declared.dropped",
  ]);
  expect(dry.needs_restart).toEqual(["server.port", "plugins"]);
  expect(JSON.stringify(dry)).not.toContain("-secret");
  expect(await tasksOf(rouse)).toEqual(["dropped active", "kept active"]);

  expect(await rouse.call("admin_reload")).toEqual({ ...dry, dry_run: false });
  expect(await tasksOf(rouse)).toEqual(["added active", "dropped cancelled", "kept active"]);
  expect(rouse.engine.core.config.server).toMatchObject({ port: 7687, public_url: "https://rouse.example.com" });
  expect(rouse.engine.core.redact("the-old-secret the-new-secret")).toBe("[redacted] [redacted]");
  rouse.advance(60_000);
  expect(await rouse.call("admin_reload")).toMatchObject({ changes: [], needs_restart: dry.needs_restart });
});

test("a bad config, a bad task file or a missing folder changes nothing", async () => {
  const folder = join(scratchFolder(), "tasks");
  const save = (cron) => writeFileSync(join(folder, "digest.md"), `---\ncron: "${cron}"\n---\nSummarise.\n`);
  mkdirSync(folder);
  const rouse = await startEngine({ config: { tasks: { folder } } });
  save("@daily");
  expect(linesOf(await rouse.call("admin_reload"))).toEqual(["added tasks.declared.digest"]);
  const { config } = rouse.engine.core;
  const refused = (next, words) =>
    expect(rouse.reload(next)).rejects.toMatchObject({ code: "invalid", message: expect.stringContaining(words) });
  await refused({ jobs: { concurency: 2 } }, "concurrency");
  await refused({ tasks: { daily_cost_limit_usd: 1 } }, "price");
  save("61 * * * *");
  await refused({ tasks: { folder } }, "digest.md:2");
  rmSync(folder, { recursive: true });
  await refused({ tasks: { folder } }, folder);
  expect(rouse.engine.core.config).toBe(config);
  expect(await tasksOf(rouse)).toEqual(["digest active"]);
});

test("a misspelt team or owner cancels nothing, and the reply says what another owner costs", async () => {
  const folder = scratchFolder();
  const save = (line) => writeFileSync(join(folder, "digest.md"), `---\ncron: "@daily"\n${line}\n---\nSummarise.\n`);
  save("");
  const rouse = await startEngine({ config: { tasks: { folder } } });
  await rouse.addUser("dev");
  for (const [line, dry_run] of [
    ["team: platfrom", false],
    ["owner: dve", true],
  ]) {
    save(line);
    await expect(rouse.call("admin_reload", { dry_run })).rejects.toThrow(/digest\.md:3: .*there is no such/);
  }
  expect(await tasksOf(rouse)).toEqual(["digest active"]);
  save("owner: dev");
  const { warnings } = await rouse.reload({ tasks: { folder, declared: [daily("early", { team: "later" })] } });
  expect(warnings).toEqual([expect.stringContaining("no team later"), expect.stringContaining("goes to dev. It is")]);
});
