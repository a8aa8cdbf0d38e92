/** `npm run docs` is this file with `--update`, which writes the pages instead of comparing them. */
import { expect, test } from "vitest";
import { MEANINGS, REMARKS, RESULT_MEANINGS } from "../../manual/meanings.ts";
import { Results } from "../../manual/objects.ts";
import { REFERENCE, render } from "../../manual/reference.ts";
import { FORGE_TOOLS, OWN_TOOLS } from "../../src/engine/access/tool-names.ts";
import { open, useForge } from "../repos/support.ts";
import { program as cli } from "./commands.ts";
import { filesIn, pathOf, read } from "./pages.ts";

const forge = useForge();

/** Makes a run that may use every tool, to see what its model is offered. */
async function startProgram() {
  const { rouse, run } = await open(forge, {
    config: {
      external_agents: { NAME: { command: "agent" } },
      webhooks: { example: { kind: "token", secret: "a-secret-of-this-test-alone", fields: { status: "status" } } },
    },
    profile: { allow: [...OWN_TOOLS, ...FORGE_TOOLS, "agent_NAME"], ask: [], shell: { sandbox: "none" } },
    task: { question_timeout_seconds: 60 },
  });
  expect(await run()).toMatchObject({ status: "succeeded" });
  const tools = rouse.model.requests[0].body.tools.map((tool) => tool.function);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining([...OWN_TOOLS, ...FORGE_TOOLS]));
  return { cli, engine: rouse.engine, tools };
}

test("the pages in docs/reference/ are up to date: if not, run `npm run docs`", async () => {
  const program = await startProgram();
  for (const page of REFERENCE) {
    await expect.soft(await render(page, program)).toMatchFileSnapshot(pathOf(`docs/reference/${page.file}`));
  }
});

test("docs/reference/ has no other page", () => {
  const files = REFERENCE.map(({ file }) => `docs/reference/${file}`);
  expect(filesIn("docs/reference").filter((file) => !files.includes(file))).toEqual([]);
});

test("each meaning that is written by hand belongs to a real argument, field or operation", async () => {
  const { engine, tools } = await startProgram();
  const real = [
    ...engine.operations.map(({ name, input }) => [name, input.shape]),
    ...tools.map(({ name, parameters }) => [name, parameters.properties]),
    ...Object.entries(new Results(engine.operations).named).map(([name, { properties }]) => [name, properties]),
  ].flatMap(([owner, shape]) => [owner, ...Object.keys(shape).flatMap((name) => [name, `${owner}.${name}`])]);
  const written = Object.keys({ ...MEANINGS, ...RESULT_MEANINGS, ...REMARKS });
  expect(written.filter((key) => !real.includes(key))).toEqual([]);
});

test("the plugin API's page has every interface of src/plugin-api/ that a plugin meets", () => {
  const files = filesIn("src/plugin-api").filter((file) => !file.endsWith("/config.ts"));
  const names = files.flatMap((file) => read(file).match(/(?<=^(export )?interface )\w+/gm) ?? []);
  const page = read("docs/reference/plugin-api.md");
  expect(names).toContain("PluginApi");
  expect(names.filter((name) => !page.includes(`### ${name}\n`))).toEqual([]);
});
