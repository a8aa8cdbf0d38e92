// biome-ignore-all lint/suspicious/noTemplateCurlyInString: this is how the configuration names a variable
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadConfig } from "../../src/sections.ts";

const root = mkdtempSync(join(tmpdir(), "rouse-profiles-"));
afterAll(() => rmSync(root, { recursive: true }));
for (const folder of ["state/home", "etc", "links", "app"]) mkdirSync(join(root, folder), { recursive: true });
symlinkSync(join(root, "state"), join(root, "app/to-state"));
symlinkSync(join(root, "etc"), join(root, "links/etc"));
writeFileSync(join(root, "app/file"), "");

const SECRET = "ghp_s3cr3t";
function load(text) {
  const file = join(root, "links/etc/rouse.yaml");
  writeFileSync(file, text);
  return loadConfig({ file, home: join(root, "state/home"), env: { GH_TOKEN: SECRET }, plugins: [] });
}
const withProfile = (fields, name = "p") => load(`access_profiles:\n  ${name}: {${fields}}`);

test("a profile is read as people write it, and what it passes is a secret", () => {
  const config = load(`
agent: {chat_profile: Maintainer}
access_profiles:
  maintainer:
    allow: [read_file, "github_get_*"]
    ask: shell
    workspace: ${root}/app/
    hosts: [API.github.com, "localhost:8080", "::1"]
    shell: {network: yes, env: [GH_TOKEN]}
    users: Ops`);
  expect(config).toMatchObject({ agent: { chat_profile: "maintainer" }, secrets: [SECRET] });
  expect(config.access_profiles.at(-1)).toEqual({
    name: "maintainer",
    allow: ["read_file", "github_get_*"],
    ask: ["shell"],
    workspace: join(root, "app"),
    hosts: ["api.github.com", "localhost:8080", "::1"],
    repos: [],
    shell: { sandbox: "bubblewrap", network: true, env: ["GH_TOKEN"], folders: [] },
    users: ["ops"],
  });
});

test("a built-in profile is replaced whole, and stays open to everyone unless it says otherwise", () => {
  const standard = (fields) => withProfile(fields, "standard").access_profiles[1];
  expect(standard("allow: [get_task]")).toMatchObject({ allow: ["get_task"], ask: [], users: ["*"] });
  expect(standard("users: []").users).toEqual([]);
  expect(() => withProfile("", "Standard")).toThrow("only in letter case");
});

test.each([
  ["ask: [shel]", ':2: access_profiles.p.ask[0] matches no tool; got "shel". Did you mean shell?'],
  ["ask: [Write_File]", "Did you mean write_file?"],
  ["allow: ['github*']", "start with its name"],
  ["allow: 'read_file, shell'", "must be one tool's name"],
  ["hosts: ['https://example.com']", "no scheme, path or pattern"],
  ["hosts: ['*.example.com']", "no scheme, path or pattern"],
  ["hosts: ['example.com:99999']", "no scheme, path or pattern"],
  ["users: 'ops, dev'", "must be one user's name"],
  ["shell: {sandbox: docker}", "one of bubblewrap, none"],
  ["workspace: checkouts/app", "must be an absolute path"],
  ["workspace: ROOT/app/file", "is a file"],
  ["workspace: /", "Rouse's home folder"],
  ["workspace: ROOT/state", "Rouse's home folder"],
  ["workspace: ROOT/app/../state/home", "Rouse's home folder"],
  ["workspace: ROOT/app/to-state/home/not/yet", "Rouse's home folder"],
  ["workspace: ROOT/etc", "Rouse's configuration file"],
  ["workspace: ROOT/links", "Rouse's configuration file"],
  ["workspace: PROGRAM", "Rouse's program"],
])("%s is refused", (fields, words) => {
  expect(() => withProfile(fields.replace("ROOT", root).replace("PROGRAM", import.meta.dirname))).toThrow(words);
});

test("a folder whose name only starts like the home's is a workspace", () => {
  const workspace = join(root, "state/home-2");
  expect(withProfile(`workspace: ${workspace}`).access_profiles.at(-1).workspace).toBe(workspace);
});

test.each(["'${GH_TOKEN}'", "OTHER=an-s3cr3t"])("%s under env is refused, and not shown", (entry) => {
  expect(() => withProfile(`shell: {env: [${entry}]}`)).toThrow(/^(?!.*s3cr3t).*shell\.env.* name/s);
});
