/** Each command stops by itself a little past the limit, so that a limit which fails to bind harms nothing. */
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { causesOf } from "../../src/sandbox/causes.ts";
import { confinementOf } from "../../src/sandbox/profile.ts";
import { noBubblewrap, startWorkspace } from "../workspace/support.ts";
import { outputOf, scratch } from "./support.ts";

test("a run with a repository has the three limits, unless its profile sets others", () => {
  const profile = { hosts: [], shell: { sandbox: "bubblewrap", network: false, env: [], processes: 50 } };
  expect(confinementOf(profile, { hasRepo: true })).toMatchObject({ memory_mb: 8192, processes: 50, tmp_mb: 2048 });
  expect(confinementOf(profile, { hasRepo: false })).toEqual({ ...profile.shell, hosts: [] });
});

test("no limit is blamed that does not apply, or for a command that succeeded", () => {
  const full = "cp: No space left on device";
  const limited = { sandbox: "bubblewrap", workspace: scratch(), tmp_mb: 1 };
  expect(causesOf(1, full, limited)).toHaveLength(1);
  expect(causesOf(0, full, limited)).toEqual([]);
  expect(causesOf(1, "1 test failed", limited)).toEqual([]);
  expect(causesOf(1, full, { ...limited, sandbox: "none" })).toEqual([]);
  expect(causesOf(1, full, { ...limited, tmp_mb: undefined })).toEqual([]);
});

describe.skipIf(noBubblewrap)("limits", () => {
  test("memory is bound, the command cannot raise that, and the result names the limit", async () => {
    const { shell } = await startWorkspace({ profile: { shell: { memory_mb: 200 } } });
    const take = (megabytes) => `ulimit -d unlimited 2>/dev/null; node -p 'Buffer.alloc(${megabytes}e6).length'`;
    expect(await shell(take(10))).toBe("Exit status 0.\n10000000\n");
    expect(await shell(take(300))).toMatch(/^Exit status 1.*limit of 200 MB of memory .* shell\.memory_mb sets that/s);
  });

  test.each(["/tmp", "/dev/shm"])("%s holds no more than tmp_mb, and the result names the limit", async (folder) => {
    const command = `head -c 1M /dev/zero > ${folder}/a && echo fits; head -c 3M /dev/zero > ${folder}/b`;
    expect(await outputOf(command, { tmp_mb: 2 })).toMatch(/^fits\n.*No space.*limit of 2 MB .* shell\.tmp_mb/s);
  });

  test("the rest of /dev is no way round tmp_mb, and its devices still work", async () => {
    expect(await outputOf("echo a > /dev/null && touch /dev/more", { tmp_mb: 2 })).toContain("Read-only");
  });

  test("processes are bound for an account that is not root, and the result names the limit", () => {
    // A copy, since the other account may not be let into this checkout.
    const folder = scratch();
    for (const part of ["dist/sandbox", "dist/base", "node_modules/ipaddr.js", "package.json"]) {
      cpSync(part, join(folder, part), { recursive: true });
    }
    chmodSync(folder, 0o777);
    const script = `
      import { runCommand } from "./dist/sandbox/command.js";
      const options = { sandbox: "bubblewrap", workspace: process.cwd(), hidden: [], env: [], network: "hosts", processes: 12 };
      for (const count of [4, 20]) {
        const command = "sh -c 'for i in $(seq " + count + "); do sleep 5 & done; echo started'";
        console.log((await runCommand(command, { ...options, signal: new AbortController().signal })).output);
      }`;
    const nobody = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    const options = { ...nobody, cwd: folder, env: { PATH: process.env.PATH }, encoding: "utf8" };
    expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toMatch(
      /^started\n\n.*fork.*\n\[It may have met the limit of 12 processes .* shell\.processes sets that\.\]\n\n$/,
    );
  });
});
