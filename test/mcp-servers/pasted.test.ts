// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the configuration's variables
import { realpathSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { accessTo } from "../../src/engine/access/gate.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { loadConfig } from "../../src/sections.ts";
import { scratchFolder } from "../support/engine.ts";
import { prepareProgram } from "../support/program.ts";
import { plainProgram, startWith } from "./support.ts";

function load(text, env = {}) {
  const home = scratchFolder();
  writeFileSync(join(home, "rouse.yaml"), typeof text === "string" ? text : JSON.stringify(text, null, 2));
  return loadConfig({ home, env, plugins: builtInPlugins });
}

const url = "https://mcp.example.com/mcp";
const npx = { command: "npx", args: ["-y", "acme"] };
const headers = { Authorization: "Bearer the-token" };

test.each([
  [
    { ...npx, type: "stdio", env: {}, description: "Acme", name: "Acme" },
    { ...npx, type: "stdio" },
  ],
  [
    { ...npx, transportType: "stdio", disabled: false, timeout: 60 },
    { ...npx, type: "stdio", disabled: false, timeout: 60 },
  ],
  [
    { type: "local", command: ["npx", "-y", "acme"], environment: { A: "b" }, enabled: true },
    { ...npx, type: "stdio", env: { A: "b" } },
  ],
  [{ source: "custom", command: { path: "npx", args: ["-y", "acme"], env: null } }, npx],
  [{ command: "npx -y", args: ["acme"] }, npx],
  [
    { command: `uv run --directory "/my files" app` },
    { command: "uv", args: ["run", "--directory", "/my files", "app"] },
  ],
  [{ command: "/opt/My App/server" }, { command: "/opt/My App/server" }],
  [
    { command: "~/bin/acme", cwd: "${userHome}/acme" },
    { command: `${homedir()}/bin/acme`, cwd: `${homedir()}/acme` },
  ],
  [
    { command: "a", args: ["--port", 80, "--pass", "", true], env: { N: 1.5, B: false, E: "" } },
    { command: "a", args: ["--port", "80", "--pass", "", "true"], env: { N: "1.5", B: "false", E: "" } },
  ],
  [
    {
      command: "a",
      args: ["Auth:${AUTH}"],
      env: { AUTH: "${TOKEN}", L: "${LEVEL:-info}", T: "${TOKEN:-}", X: "$${env:X}" },
    },
    { command: "a", args: ["Auth:${AUTH}"], env: { AUTH: "the-token", L: "info", T: "the-token", X: "${env:X}" } },
  ],
  [
    { serverUrl: url, headers: { Authorization: "Bearer ${env:TOKEN}" } },
    { url, headers },
  ],
  [
    { httpUrl: url, timeout: 30000 },
    { url, timeout: 30000 },
  ],
  [{ baseUrl: url, isActive: true, args: [], command: "" }, { url }],
  [{ transport: { type: "streamableHttp", url, headers } }, { type: "http", url, headers }],
  [
    { url, transport: "SSE", type: "SSE" },
    { type: "sse", url },
  ],
  ...["http", "streamable-http", "streamableHttp", "streamable_http", "remote"].map((type) => [
    { type, url },
    { type: "http", url },
  ]),
  [{ url: "https://<your-host>/mcp", headers: { A: "${UNSET}" }, disabled: true }, { disabled: true }],
  [{ ...npx, enabled: false }, { disabled: true }],
])("%j loads with no warning", (acme, expected) => {
  const { mcp_servers, warnings } = load({ mcpServers: { acme } }, { TOKEN: "the-token" });
  expect([mcp_servers, warnings]).toEqual([{ acme: expected }, []]);
});

test.each([
  ...["autoApprove", "alwaysAllow", "trust", "disabledTools", "includeTools", "tools"].map((key) => [
    { url, [key]: ["search"] },
    { url },
    `${key} is ignored: access profiles decide`,
  ]),
  [{ url, oauth: { clientId: "a" } }, { url }, "oauth is ignored, as Rouse has no such setting"],
  [{ ...npx, envFile: "${workspaceFolder}/.env" }, npx, "envFile is ignored"],
  [{ url, env: { KEY: "${UNSET}" } }, { url }, "env is ignored for a server with a url"],
  [{ ...npx, url, type: "sse", args: [] }, { url, type: "sse" }, "command is ignored"],
  [{ ...npx, type: "http" }, npx, "type is ignored for a server with a command"],
  [{ httpUrl: `${url}2`, url }, { url }, "httpUrl is ignored, as url is given too"],
  [{ url, headers: { Authorization: "Bearer ${input:acme-token}" } }, { url, headers }, "It reads ACME_TOKEN instead"],
  [{ url, headers: { A: "$ACME_TOKEN" } }, { url, headers: { A: "$ACME_TOKEN" } }, "passed on as it is written"],
])("%j loads with a warning", (acme, expected, words) => {
  const { mcp_servers, warnings } = load({ mcpServers: { acme } }, { ACME_TOKEN: "the-token" });
  expect([mcp_servers, warnings]).toEqual([{ acme: expected }, [expect.stringContaining(words)]]);
});

test.each([
  { servers: { acme: npx }, inputs: [{ id: "a" }] },
  { mcp: { inputs: [], servers: { acme: npx } } },
  { $schema: "https://example.com/config.json", mcp: { acme: npx } },
  { context_servers: { acme: npx } },
  { mcpServers: [{ name: "acme", ...npx }] },
  { mcp_servers: { mcpServers: { acme: npx } } },
  { mcp_servers: null, mcpServers: { acme: npx } },
])("the server in %j is found", (written) => expect(load(written).mcp_servers).toEqual({ acme: npx }));

const BLOCKS = `jobs: {concurrency: 2}
mcp_servers:
  own: {command: a}
{
\t"mcpServers": {
\t\t// From the vendor: {
\t\t"first": {"url": "${url}", "autoApprove": []}, // Replace this
\t}
}

{"mcpServers": {"second": {"command": "b", "args": ["}", " //"]}}}
server: {port: 1}
`;

test("JSON blocks stand in the YAML file as they were published, and keep their lines", () => {
  const { mcp_servers, warnings, jobs, server } = load(BLOCKS);
  expect(mcp_servers).toEqual({ own: { command: "a" }, first: { url }, second: { command: "b", args: ["}", "//"] } });
  expect([jobs.concurrency, server.port]).toEqual([2, 1]);
  expect(warnings).toEqual([expect.stringMatching(/rouse.yaml:7: mcp_servers.first.autoApprove is ignored/)]);
});

test.each([
  [BLOCKS.replace("second", "first"), /:11: first is given twice/],
  [BLOCKS.replace("second", "own"), /:11: mcpServers.own is given twice/],
  [BLOCKS.replace('"b"', '"${UNSET}"'), /:11: mcp_servers.second.command reads the environment variable UNSET/],
  [BLOCKS.replace('"b"', '"${input:apiKey}"'), /nobody to ask. Set the environment variable API_KEY/],
  [BLOCKS.replace('"b"', '"${workspaceFolder}/b"'), /only an editor knows/],
  ["servers: {port: 1}", /Unknown name servers. Did you mean server/],
])("a fault is named: %#", (text, words) => expect(() => load(text)).toThrow(words));

test("any name gives a prefix that providers take, and a plain one stays", () => {
  const prefixes = {
    "Git-Hub_2": /^Git-Hub_2$/,
    a_b: /^a_b$/,
    "a.b": /^a_b-\w{6}$/,
    "Café Menü": /^Cafe_Menu$/,
    "@acme/docs.v2": /^acme_docs_v2$/,
    "21st-dev": /^mcp_21st-dev$/,
    地图: /^mcp-\w{6}$/,
    天气: /^mcp-\w{6}$/,
    "github.com/acme/servers/tree/main/src/alpha": /^github_com_acme_[\w-]{24}$/,
    "github.com/acme/servers/tree/main/src/omega": /^github_com_acme_[\w-]{24}$/,
  };
  const { mcp_servers, warnings } = load({
    mcpServers: Object.fromEntries(Object.keys(prefixes).map((name) => [name, npx])),
  });
  expect(Object.keys(mcp_servers)).toEqual(Object.values(prefixes).map((prefix) => expect.stringMatching(prefix)));
  expect(warnings).toHaveLength(8);
  expect(warnings[1]).toContain('"Café Menü" are named Cafe_Menu_*');
});

test("a profile may use either spelling of a name", () => {
  const access_profiles = { vault: { allow: ["mcp_1password_*"], ask: ["1password_delete"] } };
  const profile = load({ mcpServers: { "1password": npx }, access_profiles }).access_profiles.at(-1);
  expect(["read", "delete"].map((tool) => accessTo(profile, `mcp_1password_${tool}`))).toEqual(["allow", "ask"]);
});

test("keys in arguments and in an address's path are secrets", () => {
  const args = [
    "--api-key",
    "first-key",
    "--token=second-key",
    "Authorization: Bearer third-key",
    "https://git.example.com/a-long-repository-name",
  ];
  const { secrets } = load({ mcpServers: { a: { command: "a", args }, b: { url: `${url}/${"k".repeat(20)}/sse` } } });
  expect(secrets.toSorted()).toEqual(["first-key", "k".repeat(20), "second-key", "third-key"]);
});

test("a program gets its folder, its empty values and its oddly named variables", async () => {
  const cwd = realpathSync(scratchFolder());
  const { command, args } = plainProgram([{ name: "whereabouts" }]);
  const env = { "api-key": "a 'b", EMPTY: "", ON: true };
  const { run } = await startWith({ "my.app": { command, args: [...args, "", 8], cwd, env } });
  const seen = JSON.parse((await run({ name: "my_app_whereabouts" })).results[0]);
  expect(seen).toMatchObject({ cwd, args: ["", "8"], env: { "api-key": "a 'b", EMPTY: "", ON: "true" } });
});

test("a run is told of a server that is disabled, or whose folder is missing", async () => {
  const program = plainProgram([{ name: "a" }]);
  const { rouse, run } = await startWith({
    off: { ...program, disabled: true },
    lost: { ...program, cwd: "/no/such" },
  });
  expect((await run()).turn_summary.notices).toEqual([
    expect.stringContaining("The MCP server off is disabled"),
    expect.stringContaining("its cwd, /no/such, is no folder"),
  ]);
  expect(rouse.model.requests[0].tools).toEqual(["finish"]);
});

test("a relative cwd starts at the configuration's folder", () => {
  const { file, mcp_servers } = load({ mcpServers: { a: { command: "a", cwd: "servers/a" } } });
  expect(mcp_servers.a.cwd).toBe(join(file, "../servers/a"));
});

test("rouse check and rouse serve show the warnings", async () => {
  const rouse = await prepareProgram({ config: { mcpServers: { acme: { ...npx, alwaysAllow: ["search"] } } } });
  const warning = expect.stringMatching(/rouse.yaml:\d+: mcp_servers.acme.alwaysAllow is ignored/);
  expect(await rouse.run(["check"])).toMatchObject({ code: 0, stderr: warning });
  expect((await rouse.json(["check"])).warnings).toEqual([warning]);
  await rouse.start();
  const lines = (await rouse.stop()).stderr.trim().split("\n");
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: "warn", msg: warning }),
  );
});
