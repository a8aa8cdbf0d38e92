import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { plainProgram, startHttpServer } from "../mcp-servers/support.ts";
import { scratchFolder } from "../support/engine.ts";
import { DUMMY_KEY } from "../support/model-server.ts";
import { prepareProgram } from "../support/program.ts";
import { startProxy } from "../support/proxy.ts";
import { doctor, NO_SANDBOX, working } from "./support.ts";

const failed = (detail, advice) => ({
  ok: false,
  detail: expect.stringMatching(detail),
  advice: expect.stringMatching(advice),
});
const passed = (detail) => ({ ok: true, detail: expect.stringMatching(detail), advice: null });

test("before a first start it passes, and creates nothing", async () => {
  const rouse = await prepareProgram({ demo: true, config: NO_SANDBOX });
  const home = join(rouse.home, "new");
  const { code, stdout, stderr } = await rouse.run(["doctor", "--config", "rouse.yaml"], { env: { ROUSE_HOME: home } });
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout.split("\n")).toEqual([
    expect.stringMatching(/^ok +config .*rouse.yaml is valid/),
    expect.stringMatching(/^ok +database .*no database yet/),
    expect.stringMatching(/^ok +sandbox +No profile needs one/),
    expect.stringMatching(/^ok +proxy +None/),
    expect.stringMatching(/^ok +model +demo.echo is a scripted stand-in/),
    "",
    "All checks passed.",
    "",
  ]);
  expect(readdirSync(rouse.home)).toEqual(["rouse.yaml"]);
});

test("it reaches the proxy, tests the model, and lists each server's tools", async () => {
  const rouse = await prepareProgram({ script: working });
  const proxy = await startProxy();
  const web = await startHttpServer({ one: () => "", two: () => "" });
  const notes = plainProgram([{ name: "read" }, { name: "odd", inputSchema: 1 }]);
  rouse.configure({
    mcpServers: { notes, web: { url: web.url, autoApprove: [] }, off: { disabled: true } },
    access_profiles: { standard: { allow: ["notes_read"] } },
  });
  const { code, checks, warnings } = await doctor(rouse, { HTTPS_PROXY: proxy.url });
  expect(checks).toMatchObject({
    proxy: passed(`HTTPS_PROXY is ${proxy.host}`),
    model: passed("local/test calls tools"),
    "mcp notes": passed(/1 tool, for the profiles standard.\n.*schema of notes_odd/),
    "mcp web": passed("2 tools, but no profile lists any"),
    "mcp off": passed("disabled"),
  });
  expect([code, rouse.model.requests.length, warnings]).toEqual([0, 3, [expect.stringContaining("autoApprove")]]);
});

test("every failure is shown, each with what to do, and no secret", async () => {
  const secrets = [DUMMY_KEY, "env-secret-1", "flag-secret-2", "proxy-secret-3", "header-secret-4"];
  const locked = Object.assign(await startHttpServer({}), { down: true, status: 401 });
  const moved = Object.assign(await startHttpServer({}), { down: true, status: 307 });
  const proxy = await startProxy();
  await proxy.close();
  const quits = ["-c", 'echo "Refused $KEY and $1" >&2; exit 3', "--api-key", secrets[2]];
  const rouse = await prepareProgram({
    script: () => ({ status: 401, error: `Wrong key ${DUMMY_KEY}` }),
    config: {
      mcp_servers: {
        gone: { command: "no-such-program" },
        quits: { command: "/bin/sh", args: quits, env: { KEY: secrets[1] } },
        moved: { url: moved.url },
        closed: { url: `http://${proxy.host}/mcp` },
        locked: { url: locked.url, headers: { Authorization: `Bearer ${secrets[4]}` } },
      },
    },
  });
  writeFileSync(join(rouse.home, "rouse.db"), "Not a database");
  const env = {
    PATH: scratchFolder(),
    HTTPS_PROXY: `http://ann:${secrets[3]}@${proxy.host}`,
    HTTP_PROXY: "socks5://a",
  };
  const { code, ok, checks } = await doctor(rouse, env);
  expect([code, ok]).toEqual([1, false]);
  expect(checks).toEqual({
    config: passed("valid"),
    database: failed("not a SQLite database", "copy a backup"),
    sandbox: failed("no shell: standard", /apt install bubblewrap|Linux/),
    proxy: failed(/ECONNREFUSED.*\n.*SOCKS/, "HTTPS_PROXY and HTTP_PROXY"),
    model: failed("401", "provider's key"),
    "mcp gone": failed("not found", "Install no-such-program"),
    "mcp quits": failed(/status 3\nIt wrote: Refused \[redacted] and \[redacted]/, "args and env"),
    "mcp moved": failed("redirect", "address that it redirects to"),
    "mcp closed": failed("ECONNREFUSED", "server is running"),
    "mcp locked": failed("HTTP 401", "valid key in headers"),
  });
  const { stdout, stderr } = await rouse.run(["doctor"], { env });
  expect(stdout).toMatch(/^FAIL +database .*\n +What to do: .*9 of 10 checks failed/ms);
  expect(secrets.filter((secret) => (stdout + stderr + JSON.stringify(checks)).includes(secret))).toEqual([]);
});

test("a fault in the configuration hides only what depends on it", async () => {
  const mcp_servers = { notes: plainProgram([]) };
  const rouse = await prepareProgram({
    script: working,
    config: { ...NO_SANDBOX, mcp_servers, database: { url: "mysql://db" } },
  });
  const states = async () => Object.entries((await doctor(rouse)).checks).map(([name, { ok }]) => `${name} ${ok}`);
  expect(await states()).toEqual([
    "config false",
    "database null",
    "sandbox true",
    "proxy true",
    "model true",
    "mcp notes true",
  ]);

  writeFileSync(join(rouse.home, "rouse.yaml"), "model: [");
  expect(await states()).toEqual([
    "config false",
    "database null",
    "sandbox null",
    "proxy true",
    "model null",
    "mcp servers null",
  ]);
});

test("a plugin adds checks, and one that cannot load hides no other", async () => {
  const config = { mcp_servers: { notes: plainProgram([]) }, plugins: [{ module: "./a.mjs" }] };
  const access_profiles = { standard: { allow: ["tally_*"] } };
  const rouse = await prepareProgram({ config: { ...config, access_profiles } });
  const write = (body) =>
    writeFileSync(join(rouse.home, "a.mjs"), `export default class { static id = "tally"; setup(api) { ${body} } }`);
  write(`
    api.addCheck({ name: "well", run: async () => ({ ok: true, detail: "Well." }) });
    api.addCheck({ name: "throws", run() { throw new Error("Broken."); } });
    api.addCheck({ name: "curt", run: async () => ({ ok: false }) });
    api.addCheck({ name: "hangs", seconds: 0.01, run: () => new Promise(() => setInterval(() => {}, 1000)) });`);
  expect((await doctor(rouse)).checks).toMatchObject({
    "tally well": passed("Well"),
    "tally throws": failed("Broken", "Correct"),
    "tally curt": failed("must give", "Correct"),
    "tally hangs": failed("did not finish within 0.01 s", "try again"),
  });

  write('throw new Error("Broken.");');
  expect((await doctor(rouse)).checks).toMatchObject({
    config: failed("Broken", "Correct"),
    "mcp notes": { ok: true },
  });
});
