import { mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { digestOf } from "../../src/engine/waits/approvals/known-profiles.ts";
import { builtInPlugins } from "../../src/plugins/built-in.ts";
import { checkConfig } from "../../src/sections.ts";
import { scratch } from "./support.ts";

function profileWith(shell, { others = {}, home = undefined } = {}) {
  const access_profiles = { fixer: { allow: ["shell"], hosts: ["a.test"], shell }, ...others };
  const config = checkConfig({ access_profiles }, { env: {}, home, plugins: builtInPlugins });
  return config.access_profiles.find(({ name }) => name === "fixer");
}

test.each([
  [{ network: " Hosts " }, { network: "hosts" }],
  [{ network: "yes" }, { network: true }],
  [{ network: "off" }, { network: false }],
  [{ network: 1 }, { network: true }],
  [{ network: null }, { network: false }],
  [{ memory_mb: "8,192" }, { memory_mb: 8192 }],
  [{ folders: " /opt//jdk/ " }, { folders: ["/opt/jdk"] }],
  [{ folders: ["~/.sdkman"] }, { folders: [join(homedir(), ".sdkman")] }],
])("%j is read as %j", (written, read) => expect(profileWith(written).shell).toMatchObject(read));

test.each([
  [{ network: "host" }, /shell\.network.*must be false, hosts or true/],
  [{ network: ["a.test"] }, /shell\.network.*must be false, hosts or true/],
  [{ network: "hosts", sandbox: "none" }, /shell\.network can be hosts only in the sandbox/],
  [{ memory_mb: "8G" }, /shell\.memory_mb must be a whole number/],
  [{ tmp_mb: 0 }, /shell\.tmp_mb must be a whole number from 1/],
  [{ folders: ["jdk"] }, /folders\[0\] must be an absolute path/],
  [{ folders: ["/"] }, /folders\[0\] overlaps Rouse's/],
  [{ folders: ["/proc"] }, /folders\[0\] cannot be \/proc/],
  [{ folders: ["/etc/passwd"] }, /folders\[0\] is a file/],
])("%j is refused", (written, message) => expect(() => profileWith(written)).toThrow(message));

test("a folder cannot lead to Rouse's home, or through a place where an agent writes", () => {
  const [home, workspace, top] = [scratch(), scratch(), scratch()];
  symlinkSync(home, join(top, "home"));
  mkdirSync(join(workspace, "tools"));
  symlinkSync(join(workspace, "tools"), join(top, "tools"));
  const listing = (folder) => () => profileWith({ folders: [folder] }, { home, others: { writer: { workspace } } });
  expect(listing(join(top, "home"))).toThrow("overlaps Rouse's home folder");
  expect(listing(join(top, "tools"))).toThrow(`lies inside the workspace ${workspace}`);
  expect(listing(workspace)().shell.folders).toEqual([workspace]);
});

test("an approval that was remembered before these keys existed still holds, until one of them is set", () => {
  expect(digestOf(profileWith({ network: true }))).toBe("d_dsAhfGTbhBjA3F340pM06BO4VMM6G5RltSABnisGQ");
  const shells = [
    {},
    { network: "hosts" },
    { folders: ["/opt"] },
    { memory_mb: 99 },
    { processes: 99 },
    { tmp_mb: 99 },
  ];
  expect(new Set(shells.map((shell) => digestOf(profileWith(shell)))).size).toBe(shells.length);
});
