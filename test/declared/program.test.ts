import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { databases } from "../support/databases.ts";
import { prepareProgram } from "../support/program.ts";

const postgres = databases.find(({ kind }) => kind === "postgres");

const FAULTS = [
  ["{name: a, prompt: x, cron: '61 * * * *'}", /\[0\]\.cron: .*61/],
  ["{name: b, prompt: x, cron: '@daily', timezone: Europe/Berln}", /\.timezone: .*Europe\/Berlin/],
  ["{name: c, prompt: x, on: scm.pull_requst}", /\.on: .*scm\.pull_request/],
  ["{name: d, prompt: x, on: scm.pull_request, when: [drafft == false]}", /\.when.*draft/],
  ["{name: e, prompt: x, on: scm.pull_request, bind: {t: titel}}", /\.bind.*title/],
  ["{name: f, prompt: 'See {{pr}}', on: scm.pull_request}", /\.bind: .*\{\{pr\}\}/],
  ["{name: g, prompt: x, cron: '@daily', access_profile: readonly}", /\.access_profile.*Did you mean read-only/],
  ["{name: h, prompt: x, cron: '@daily', model: locl/x}", /\.model: .*Did you mean local/],
  ["{name: A, prompt: x, cron: '@daily'}", /\.name.*tasks\.declared\[0\]/],
  ["{name: i, prompt: x, corn: '@daily'}", /\.corn\. Did you mean cron/],
  ["{name: j, prompt: x, run_at: 30m}", /\.run_at: .*in 30m/],
  ["{name: k, prompt: x}", /run_at.*cron/],
  ["{name: l, prompt: x, cron: '@daily', scope: acme/*}", /\.scope/],
  ["{prompt: x, cron: '@daily'}", /\.name is required/],
];

test("check and the start refuse every bad entry by its line, before anything is stored", async () => {
  const node = await prepareProgram();
  const file = join(node.home, "rouse.yaml");
  const head = `providers: {local: ${JSON.stringify(node.model.provider())}}\ntasks:\n  declared:\n`;
  writeFileSync(file, head + FAULTS.map(([entry]) => `    - ${entry}\n`).join(""));
  for (const command of [["check"], ["serve", "--port", "0"]]) {
    const { code, stderr } = await node.run(command);
    expect(code).not.toBe(0);
    const lines = stderr.split("\n");
    for (const [index, [, words]] of FAULTS.entries()) {
      expect(lines.find((line) => line.includes(`${file}:${index + 4}: `))).toMatch(words);
    }
  }
  expect(existsSync(join(node.home, "rouse.db"))).toBe(false);
});

test.skipIf(postgres.skip)("three nodes that start at once make each task, and each change, once", async () => {
  const names = ["a", "b", "c", "d", "e", "f"];
  const config = (run_at) => ({ tasks: { declared: names.map((name) => ({ name, prompt: "Work.", run_at })) } });
  const first = await prepareProgram({ database: postgres });
  const nodes = [first, first.addNode(), first.addNode()];
  for (const [round, run_at] of ["now", "in 1s"].entries()) {
    for (const node of nodes) node.configure(config(run_at));
    await Promise.all(nodes.map((node) => node.start()));
    const statuses = async () => (await first.call("list_tasks")).items.map(({ status }) => status);
    await expect.poll(statuses).toEqual(names.map(() => "completed"));
    expect((await first.call("list_task_runs")).items).toHaveLength((round + 1) * names.length);
    await Promise.all(nodes.map((node) => node.stop()));
  }
});
