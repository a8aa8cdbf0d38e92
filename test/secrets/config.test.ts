// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the configuration names a variable
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { redactor } from "../../src/base/redact.ts";
import { ownFiles } from "../../src/engine/access/own-files.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkConfig, loadConfig } from "../../src/sections.ts";
import { scratchFolder } from "../support/engine.ts";
import { put } from "../workspace/support.ts";

const VALUE = "v4lue-12ab";
const LONG = "0123456789abcdefghij";
const program = (more) => ({ mcp_servers: { one: { command: "server", ...more } } });
const address = (url) => ({ mcp_servers: { one: { url } } });
const agent = (more) => ({ external_agents: { one: { command: "agent", ...more } } });
const declared = (precheck) => ({ tasks: { declared: [{ name: "one", cron: "@daily", prompt: "Go.", precheck }] } });
const masks = (config, value, env = {}) =>
  redactor(checkConfig(config, { env, plugins: builtInPlugins }).secrets)(value) !== value;

describe("what counts as a secret", () => {
  const NAMES = [
    "API_KEY",
    "apiKey",
    "APIKEY",
    "Token",
    "PGPASSWORD",
    "client_secret",
    "X_AUTH",
    "SENTRY_DSN",
    "githubPat",
  ];
  test.each([...NAMES, "DB_CREDENTIAL"])("a value named %s, wherever it stands", (name) => {
    const places = [
      program({ env: { [name]: VALUE } }),
      program({ args: [`--${name}`, VALUE] }),
      program({ args: [`--${name}=${VALUE}`] }),
      program({ args: ["-e", `${name}=${VALUE}`] }),
      program({ args: ["--header", `${name}: Bearer ${VALUE}`] }),
      program({ args: [`--url=https://example.com/?${name}=${VALUE}`] }),
      program({ args: [`\${${name}}`] }),
      address(`https://example.com/mcp?team=1&${name}=${VALUE}#top`),
      agent({ env: { [name]: VALUE } }),
      agent({ args: [`--${name}`, VALUE] }),
      declared(`check --${name} '${VALUE}' | head`),
      { providers: { openai: { api_key: "none", options: { [name]: VALUE } } } },
    ];
    expect(places.filter((config) => !masks(config, VALUE, { [name]: VALUE }))).toEqual([]);
  });

  test.each(["NODE_ENV", "MONKEY", "COMPAT", "CONFIG_PATH", "AUTHOR", "TOKEN_KIND"])(
    "the env value of %s only from 20 characters",
    (name) => {
      for (const holder of [program, agent]) {
        const values = ["production", LONG.slice(1), LONG];
        expect(values.map((value) => masks(holder({ env: { [name]: value } }), value))).toEqual([false, false, true]);
      }
    },
  );

  test("a long part of a server's path, and a password in any address", () => {
    expect(masks(address(`https://example.com/${LONG}/mcp`), LONG)).toBe(true);
    expect(masks(address(`https://example.com/${LONG.slice(1)}/mcp`), LONG.slice(1))).toBe(false);
    expect(masks(program({ args: ["mcp-remote", `https://example.com/${LONG}`] }), LONG)).toBe(true);
    expect(masks(program({ env: { DB: `postgres://ops:${VALUE}@db/app` } }), VALUE)).toBe(true);
  });

  test("not a short value, a switch's neighbour, or a word that a command looks for", () => {
    expect(masks(program({ env: { API_KEY: "1234567" } }), "1234567")).toBe(false);
    expect(masks(program({ args: ["--no-auth", "--read-only"] }), "--read-only")).toBe(false);
    expect(masks(declared("grep 'token: rejected' log"), "rejected")).toBe(false);
  });
});

describe("${file:PATH}", () => {
  function load(files, { path = "key", more = "", env = {} } = {}) {
    const home = scratchFolder();
    put(home, { ...files, "rouse.yaml": `providers:\n  openai: {api_key: "\${file:${path}}"}\n${more}` });
    return loadConfig({ home, env, plugins: builtInPlugins });
  }

  test.each([VALUE, `${VALUE}\n`, `\ufeff${VALUE}\r\n`, `  ${VALUE} \n\n`])("reads %j beside the config", (key) => {
    expect(load({ key }).providers.openai.api_key).toBe(VALUE);
  });

  test("its path may hold spaces and a variable, and its text is a secret and no reference", () => {
    const folder = scratchFolder();
    put(folder, { "my key": "${OTHER}-text" });
    const config = load({}, { path: " ${CREDENTIALS}/my key ", env: { CREDENTIALS: folder } });
    expect(config.providers.openai.api_key).toBe("${OTHER}-text");
    expect(config.secrets).toContain("${OTHER}-text");
    expect(ownFiles({ ...config, home: undefined })).toContain(join(folder, "my key"));
  });

  test.each([
    [{}, "key", "there is no such file"],
    [{ key: " \n" }, "key", "it is empty"],
    [{ "key/inner": "" }, "key", "it is a folder"],
    [{ key: "k".repeat(64_001) }, "key", "it is over 64 kB"],
    [{ key: Buffer.from(`\ufeff${VALUE}`, "utf16le") }, "key", "Save it as UTF-8"],
    [{ key: Buffer.from(VALUE, "utf16le") }, "key", "Save it as UTF-8"],
    [{ "workspaces/users/key": VALUE }, "workspaces/users/key", "among the agents' workspaces"],
    [{}, "", "no path"],
  ])("refusal %#, with the line: %2$s", (files, path, fault) => {
    expect(() => load(files, { path })).toThrow(new RegExp(`rouse.yaml:2: providers.openai.api_key .*${fault}`));
  });

  test("a variable in its path is not blamed for a slip elsewhere", () => {
    expect(() => load({}, { path: "${FOLDER}/key", more: "jobs:\n\tconcurrency: 1" })).toThrow(
      /^[^\n]*:4: [^\n]*tab[^\n]*$/,
    );
  });

  test("a value that does not fit is not quoted", () => {
    const more = 'jobs: {concurrency: "${file:few}"}';
    expect(() => load({ key: VALUE, few: "hunter2" }, { more })).toThrow("got the value made from file:few");
  });

  test("no workspace, and no folder of an external agent, may hold the file or a link on the way to it", () => {
    const top = scratchFolder();
    const [real, links] = [join(top, "real"), join(top, "links")];
    for (const folder of [real, links]) mkdirSync(folder);
    writeFileSync(join(real, "key"), VALUE);
    symlinkSync(join(real, "key"), join(links, "key"));
    for (const folder of [real, links]) {
      for (const more of [
        `access_profiles: {wide: {workspace: ${folder}}}`,
        `external_agents: {one: {command: agent, folders: [${folder}]}}`,
      ]) {
        expect(() => load({}, { path: join(links, "key"), more })).toThrow("overlaps Rouse's secret file");
      }
    }
  });
});
