/** Plugins from paths and packages, in the built program. */
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { prepareProgram } from "../support/program.ts";

function write(home, path, text) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), text);
}

const plugin = (id, setup = "", more = "") => `import { z } from "rouse/plugin";
export default class { static id = ${JSON.stringify(id)}; ${more} setup(api) { ${setup} } }`;

test("the example counts across a restart, and its event starts a run", async () => {
  const rouse = await prepareProgram({ demo: true });
  copyFileSync(new URL("../../examples/tally.mjs", import.meta.url), join(rouse.home, "tally.mjs"));
  copyFileSync(new URL("../../examples/tally.yaml", import.meta.url), join(rouse.home, "rouse.yaml"));
  await rouse.start();
  const prompt = '/tally_add {"name": "flaky test"}';
  const run = await rouse.json(["task", "create", prompt, "--run-at", "now", "--access-profile", "counter", "--wait"]);
  expect(run.status).toBe("succeeded");

  await rouse.restart();
  const headers = { Authorization: `Bearer ${rouse.token}` };
  const body = JSON.stringify({ name: "flaky test" });
  const answer = await fetch(`${rouse.url}/v1/plugins/tally/add`, { method: "POST", headers, body });
  expect(await answer.json()).toEqual({ count: 2 });
  await rouse.server.printed(/Succeeded.*seen-too-often/);
  const { paths } = await (await fetch(`${rouse.url}/openapi.json`)).json();
  expect(paths["/v1/plugins/tally/add"].post.operationId).toBe("tally_add");
});

test("a package is found from the config's folder, and priority decides the order", async () => {
  const plugins = [
    { module: "./late.mjs" },
    { module: "@acme/early", class: "Early", priority: 1 },
    { module: "~/middle.mjs", priority: 35 },
  ];
  const rouse = await prepareProgram({ config: { plugins } });
  const manifest = { type: "module", exports: { import: "./main.js" } };
  write(rouse.home, "node_modules/@acme/early/package.json", JSON.stringify(manifest));
  write(rouse.home, "node_modules/@acme/early/main.js", plugin("early").replace("default class", "class Early"));
  write(rouse.home, "late.mjs", plugin("late"));
  write(rouse.home, "middle.mjs", plugin("middle"));
  await rouse.start();
  const loaded = (await rouse.call("list_events", { type: "plugin.loaded" })).items.map(({ scope }) => scope).reverse();
  expect([loaded[0], loaded[4], loaded.at(-1)]).toEqual(["@acme/early", "~/middle.mjs", "./late.mjs"]);
});

const LIMIT = "static args = z.object({ limit: z.int().default(1) });";
const EVENT = { type: "plugin.a.x", description: "X.", paths: {}, example: { scope: "a", payload: {} } };
const eventType = (change) => plugin("a", `api.addEventType(${JSON.stringify({ ...EVENT, ...change })})`);
const ENTRY = "plugins:\n  - module: ./a.mjs\n";

test.each([
  ["plugins:\n  - module: ./b.mjs", plugin("a"), /yaml:2: plugins\[0\].module is .\/b.mjs.*There is no file/],
  ["plugins:\n  - module: acme", plugin("a"), /yaml:2: .*acme, which failed to load: Cannot find package/],
  ["plugins:\n  - module: codumentor.plugins.tasktools", "", /Did you mean codumentor.plugins.task_tools/],
  [ENTRY, "export default class {", /yaml:2: .*a.mjs, which failed to load/],
  [`${ENTRY}    class: Tally`, plugin("a"), /yaml:3: plugins\[0\].class must name an export.*default/],
  [`${ENTRY}    args:\n      limti: 2`, plugin("a", "", LIMIT), /yaml:4: Unknown name .*limti. Did you mean limit/],
  [`${ENTRY}    args:\n      limit: many`, plugin("a", "", LIMIT), /yaml:4: plugins\[0\].args.limit must be a whole/],
  [ENTRY, plugin("Not an id"), /static id must be/],
  [ENTRY, plugin("kb"), /overlaps kb_search/],
  [`${ENTRY}  - module: ./a.mjs`, plugin("a"), /yaml:3: .*overlaps a/],
  [`${ENTRY}access_profiles:\n  p: {ask: [shel]}`, plugin("a"), /yaml:4: .*Did you mean shell/],
  [ENTRY, plugin("a", 'throw new Error("No licence.")'), /The plugin .\/a.mjs failed to load: No licence/],
  [ENTRY, plugin("a", "api.data().db"), /failed to load: setup only declares/],
  [ENTRY, eventType({ type: "task.forged" }), /must be plugin.a.<event>/],
  [ENTRY, eventType({ paths: { name: { kind: "string", required: true } } }), /paths.name.untrusted must be one of/],
  [ENTRY, `${plugin("a")}; throw null`, /a.mjs, which failed to load: null/],
  ["plugins:\n  - module: ./", "", /is a folder. Name the plugin's file/],
  [ENTRY, plugin("a", 'api.on("task.run_faild", () => {})'), /Did you mean task.run_failed/],
])("rouse check names the fault in %j (%#)", async (yaml, source, message) => {
  const rouse = await prepareProgram({ demo: true });
  write(rouse.home, "rouse.yaml", yaml);
  write(rouse.home, "a.mjs", source);
  expect(await rouse.run(["check"])).toMatchObject({ code: 1, stderr: expect.stringMatching(message) });
});

test("CommonJS loads, and is told that it cannot require rouse/plugin", async () => {
  const rouse = await prepareProgram({ config: { plugins: [{ module: "./a.cjs" }] } });
  write(rouse.home, "a.cjs", 'exports.__esModule = true; exports.default = class { static id = "a"; setup() {} };');
  expect(await rouse.run(["check"])).toMatchObject({ code: 0 });
  write(rouse.home, "a.cjs", 'require("rouse/plugin");');
  expect((await rouse.run(["check"])).stderr).toContain("can be imported, but not required");
});

test("a plugin that fails to start stops the start, with its name", async () => {
  const rouse = await prepareProgram({ config: { plugins: [{ module: "./a.mjs" }] } });
  write(rouse.home, "a.mjs", plugin("a", 'api.onStart(() => { throw new Error("No licence."); })'));
  const stderr = expect.stringContaining("The plugin ./a.mjs failed to start: No licence.");
  expect(await rouse.run(["serve", "--port", "0"])).toMatchObject({ code: 1, stderr });
});

test("the RouseError of the library is the one that the bundled program knows", async () => {
  const rouse = await prepareProgram({ config: { plugins: [{ module: "./same.mjs" }] } });
  const source = `import { RouseError as ofLibrary } from "${new URL("../../dist/index.js", import.meta.url)}";
import { RouseError } from "rouse/plugin";
${plugin("same", 'console.log("same class:", RouseError === ofLibrary);')}`;
  write(rouse.home, "same.mjs", source);
  expect((await rouse.run(["check"])).stdout).toContain("same class: true");
});
