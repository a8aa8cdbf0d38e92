import { randomInt } from "node:crypto";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runCommand } from "../../src/sandbox/command.ts";
import { scratchFolder } from "../support/engine.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap, obeying, ordering, processesWith, put, startWorkspace, TOOLS } from "./support.ts";

function setVariables(variables) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** A command that starts a child and waits. Only a sandbox can hold a child that leaves its process group. */
function lingering(sandbox) {
  const sleep = `sleep 100.${randomInt(1e9)}`;
  const leaver = sandbox === "none" ? "" : "setsid";
  return {
    order: ordering(["shell", { command: `trap "" TERM HUP; ${leaver} ${sleep} & ${sleep}` }]),
    started: () => expect.poll(() => processesWith(sleep).filter((line) => line.startsWith(sleep))).toHaveLength(2),
    gone: () => expect.poll(() => processesWith(sleep)).toEqual([]),
    sleep,
  };
}

for (const sandbox of ["bubblewrap", "none"]) {
  const skip = sandbox === "none" ? process.platform !== "linux" : noBubblewrap;
  describe.skipIf(skip)(`shell with sandbox: ${sandbox}`, () => {
    const start = (shell = {}) => startWorkspace({ profile: { shell: { sandbox, ...shell } } });

    test("the result has the status and both streams in order, and a long one its two ends", async () => {
      const { shell, folder } = await start();
      expect(await shell("pwd; echo b > /dev/stderr; cat; echo c; exit 3")).toBe(`Exit status 3.\n${folder}\nb\nc\n`);
      expect(await shell("kill -KILL $$")).toBe("Exit status 137.");
      expect(await shell("seq 4000")).toBe(
        `Exit status 0.\n${Array.from({ length: 4000 }, (_, i) => `${i + 1}\n`).join("")}`,
      );
      expect(await shell("seq 1000000")).toMatch(
        /send it to a file.*\n1\n2\n[\d\n]+\[cut: 6858896 bytes\][\d\n]+\n1000000\n$/,
      );
    });

    test("the environment is clean but for the profile's variables, which are on no command line", async () => {
      const value = `value-${randomInt(1e9)}-given`;
      setVariables({ GIVEN: value, WITHHELD: "kept back" });
      const { rouse, shell, folder, read } = await start({ env: ["GIVEN", "UNSET"] });
      const names = (await shell("env | cut -d= -f1 | grep -v OLDPWD | sort")).trim().split("\n").slice(1);
      expect(names).toEqual(["GIVEN", "HOME", "LANG", "PATH", "PWD", "ROUSE_CACHE", "ROUSE_STATE", "SHLVL", "TZ", "_"]);
      await rouse.fire(ordering(["shell", { command: 'echo "$GIVEN" > a; mv a given; sleep 100' }]));
      await expect.poll(() => readdirSync(folder)).toEqual(["given"]);
      expect([read("given"), processesWith(value)]).toEqual([`${value}\n`, []]);
    });

    test("with a one-second timeout, a command never writes the file that it would have after three", async () => {
      const { rouse, folder } = await start();
      const sleep = `sleep 3.000${randomInt(1e9)}`;
      const command = `touch started; (until [ -e go ]; do sleep 0.05; done; ${sleep}; touch late) & wait`;
      const run = await rouse.fire({ ...ordering(["shell", { command }]), timeout_seconds: 1 });
      await expect.poll(() => readdirSync(folder)).toEqual(["started"]);
      rouse.advance(1000);
      put(folder, { go: "" });
      expect(await rouse.output(run)).toMatchObject({ status: "failed", error_kind: "timeout" });
      await expect.poll(() => processesWith(sleep)).toEqual([]);
      expect(readdirSync(folder)).toEqual(["go", "started"]);
    });

    test("no process is left after a command's end, a cancel or a shutdown", async () => {
      const { rouse, shell } = await start();
      const { order, started, gone, sleep } = lingering(sandbox);
      expect(await shell(`${sleep} & echo left`)).toBe("Exit status 0.\nleft\n");
      await gone();
      const { run_id } = await rouse.fire(order);
      await started();
      await rouse.call("cancel_run", { run_id });
      await gone();
      await rouse.fire(order);
      await started();
      await rouse.stop();
      await gone();
    });

    test("no process is left after the server is killed", async () => {
      const worker = { allow: TOOLS, shell: { sandbox } };
      const node = await startProgram({ script: obeying, config: { access_profiles: { worker } } });
      const { order, started, gone } = lingering(sandbox);
      await node.call("create_task", { ...order, run_at: "now" });
      await started();
      await node.kill();
      await gone();
    });
  });
}

describe.skipIf(noBubblewrap)("the sandbox", () => {
  const inSandbox = (command, options = {}) =>
    runCommand(command, {
      ...{ sandbox: "bubblewrap", workspace: scratchFolder(), hidden: [], env: [], network: false },
      signal: new AbortController().signal,
      ...options,
    });

  test("it shows the workspace and system programs, and nothing of Rouse's", async () => {
    setVariables({ WITHHELD: "kept back" });
    const { rouse, shell, outside } = await startWorkspace({ profile: { workspace: undefined } });
    expect(readdirSync(rouse.home)).toContain("rouse.db");
    const others = [join(rouse.home, "rouse.db"), outside, join(process.cwd(), "package.json")];
    expect(await shell(`for f in ${others.join(" ")}; do test ! -e $f || echo $f; done`)).toBe("Exit status 0.");
    expect(await shell("cat /proc/[0-9]*/environ | grep -c WITHHELD")).not.toMatch(/\n[1-9]/);
    expect(await shell("test ! -w /usr/bin && test ! -w /etc && grep CapEff /proc/self/status")).toMatch(/\t0+\n$/);
    expect(await shell("node -p 6*7 > out && cat out")).toBe("Exit status 0.\n42\n");
  });

  test("hidden paths are hidden inside a system folder too", async () => {
    const look = "ls -A /usr/share | wc -l; cat /usr/bin/yes 2>/dev/null | wc -c";
    expect((await inSandbox(look)).output).toMatch(/^[1-9]\d*\n[1-9]\d*\n$/);
    const inner = join("/usr/share", readdirSync("/usr/share")[0]);
    expect((await inSandbox(look, { hidden: ["/usr/share", inner, "/usr/bin/yes"] })).output).toBe("0\n0\n");
  });

  test("a Node from outside /usr is there, without the files around it", async () => {
    const prefix = scratchFolder();
    const { execPath } = process;
    put(prefix, { "bin/personal": "", "share/notes": "", "lib/npm.js": "" });
    copyFileSync(execPath, join(prefix, "bin/node"));
    symlinkSync("../lib/npm.js", join(prefix, "bin/npm"));
    process.execPath = join(prefix, "bin/node");
    onTestFinished(() => void (process.execPath = execPath));
    const { output } = await inSandbox(`command -v node; cd ${prefix}; find -L . -type f | sort`);
    expect(output).toBe(`${prefix}/bin/node\n./bin/node\n./bin/npm\n./lib/npm.js\n`);
  });

  test("the network, with its settings, is there only if asked for", async () => {
    const server = createServer((_, response) => response.end("hello"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const get = `node -e 'fetch("http://127.0.0.1:${server.address().port}").then((r) => r.text(), () => "none").then(console.log)'`;
    const settings = ["/etc/resolv.conf", "/etc/ssl/certs"].filter(existsSync);
    const command = `${get}; ls -d ${settings.join(" ")} 2>/dev/null`;
    expect((await inSandbox(command)).output).toBe("none\n");
    expect((await inSandbox(command, { network: true })).output).toBe(`${["hello", ...settings].join("\n")}\n`);
  });

  test("output counts as progress", async () => {
    const { rouse, folder } = await startWorkspace();
    const command = "touch started; until [ -e go ]; do sleep 0.02; done; while sleep 0.02; do echo more; done";
    await rouse.fire({ ...ordering(["shell", { command }]), timeout_seconds: 3600 });
    await expect.poll(() => readdirSync(folder)).toEqual(["started"]);
    const idleAfter = async (ms) => {
      rouse.clock.advance(ms);
      return (await rouse.db.selectFrom("turns").select("idle_ms").executeTakeFirst()).idle_ms;
    };
    await expect.poll(() => idleAfter(5000)).toBeGreaterThan(20_000);
    put(folder, { go: "" });
    await expect.poll(() => idleAfter(1000)).toBeLessThan(10_000);
  });
});

test("where bubblewrap is missing or refused, shell is offered only with sandbox: none, and the log says why", async () => {
  const bin = join(scratchFolder(), "bin");
  mkdirSync(bin);
  const access_profiles = { worker: { allow: TOOLS }, bare: { allow: TOOLS, shell: { sandbox: "none" } } };
  const node = await startProgram({ config: { access_profiles }, env: { PATH: bin } });
  async function offered(access_profile) {
    const asked = node.model.requests.length;
    await node.call("create_task", { prompt: "Work.", run_at: "now", access_profile });
    await expect.poll(() => node.model.requests.length).toBe(asked + 1);
    return node.model.requests.at(-1).tools.filter((name) => name !== "finish");
  }
  expect(await offered("worker")).toEqual(TOOLS.filter((name) => name !== "shell"));
  expect(await offered("bare")).toEqual(TOOLS);
  await node.server.printed(/bwrap is not on the PATH.*shell is not offered/, "stderr");

  writeFileSync(join(bin, "bwrap"), "#!/bin/sh\necho 'bwrap: no namespaces here' >&2; exit 1", { mode: 0o755 });
  await node.restart();
  expect(await offered("worker")).not.toContain("shell");
  await node.server.printed(/no namespaces here.*shell is not offered/, "stderr");
});
