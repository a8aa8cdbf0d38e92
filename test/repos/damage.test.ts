import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { MINUTE, SECOND } from "../../src/base/clock.ts";
import { decide, pending } from "../approvals/support.ts";
import { scratchFolder } from "../support/engine.ts";
import { taskOf, when } from "../waits/support.ts";
import { noBubblewrap } from "../workspace/support.ts";
import { FILES, MEND, open, propose, shell, startGate, useForge } from "./support.ts";

const FREE = { allow: ["shell", "open_pull_request"], ask: [] };

describe.skipIf(noBubblewrap)("a change", () => {
  const forge = useForge();

  test.for([
    [String.raw`printf '//\0\377\nevil()\n' >> sum.js`, "sum.js has a NUL byte"],
    [String.raw`printf '\0' > a.bin; printf '//\0\nrequire("evil")()\n' > new.js`, "new.js has a NUL byte"],
    ["mkdir inner; mkfifo inner/.gitignore; touch inner/file", "inner/.gitignore is a named pipe"],
  ])("made by %s is refused", async ([command, words]) => {
    const { run } = await open(forge, { profile: FREE });
    expect((await run(shell(command), propose())).final_answer).toContain(words);
  });

  test("is not worked out by a git in the workspace, whatever the server's PATH", async () => {
    vi.stubEnv("PATH", `.:${process.env.PATH}`);
    onTestFinished(() => vi.unstubAllEnvs());
    const sprung = join(scratchFolder(), "sprung");
    const { run } = await open(forge, { profile: FREE });
    const plant = `printf '#!/bin/sh\\ntouch ${sprung}\\n' > git; chmod +x git`;
    expect((await run(shell(plant), propose())).final_answer).toMatch(/^Opened/);
    expect(existsSync(sprung)).toBe(false);
  });

  test("may take a secret out, and its diff shows none that the repository had", async () => {
    const { token } = forge.config;
    const { rouse, start } = await open(forge, { files: { settings: `old ${token}\nkept ${token}\n` } });
    await start(shell("sed -i 1d settings"), propose());
    expect((await pending(rouse)).diff.patch).toContain("-old [redacted]\n kept [redacted]\n");
  });

  test("that is approved is not pushed once its commit has been taken off the branch", async () => {
    const { rouse, repo, start } = await open(forge);
    const first = await forge.headOf(repo);
    await forge.commit(repo, { files: { leaked: "by mistake" } });
    await start(shell(MEND), propose());
    const approval = await pending(rouse);
    await forge.reset(repo, first);
    expect((await rouse.output(await decide(rouse, approval))).final_answer).toContain("is not on the branch main");
    expect(await forge.branches(repo)).toEqual(["main"]);
  });

  test("that is approved is pushed though setup fails in a second workspace", async () => {
    const setup = "grep -q 'a - b' sum.js";
    const { rouse, repo, start } = await open(forge, { task: { setup } });
    await start(shell(MEND), propose());
    const approval = await pending(rouse);
    rmSync(join(rouse.home, "workspaces"), { recursive: true });
    expect((await rouse.output(await decide(rouse, approval))).final_answer).toMatch(/^Opened/);
    expect(await forge.pullRequests(repo)).toHaveLength(1);
  });

  test("that is approved outlasts tries at a silent forge that add up to more than its timeout", async () => {
    const gate = await startGate(forge.url);
    const { rouse, start } = await open(forge, { url: gate.url, task: { timeout_seconds: 30 } });
    await start(shell(MEND), propose());
    const approval = await pending(rouse);
    gate.watch = () => {
      rouse.advance(20 * SECOND);
      return 503;
    };
    await decide(rouse, approval);
    const first = await when(rouse, approval, { waiting_for: "forge" });
    gate.watch = () => new Promise(() => rouse.advance(MINUTE));
    rouse.advanceTo(first.resume_at);
    const second = await when(rouse, approval, { waiting_detail: "The forge does not answer." });
    gate.watch = () => undefined;
    rouse.advanceTo(second.resume_at);
    expect((await rouse.output(approval)).final_answer).toMatch(/^Opened/);
  });

  test.for([
    ["half removed", (git) => rmSync(join(git, "HEAD"))],
    ["without its objects", (git) => execFileSync("find", [join(git, "objects"), "-type", "f", "-delete"])],
  ])("goes through with a mirror that is %s", async ([, damage]) => {
    const { rouse, run } = await open(forge, { profile: FREE });
    await run();
    const mirrors = join(rouse.home, "mirrors");
    damage(join(mirrors, readdirSync(mirrors)[0], "git"));
    expect((await run(shell(MEND), propose())).final_answer).toMatch(/^Opened/);
  });

  test("that mends a failing setup makes its task healthy at the next quiet precheck", async () => {
    const task = { setup: "test ! -e broken", precheck: "true" };
    const { rouse, repo, task_id, run } = await open(forge, { files: { ...FILES, broken: "" }, task });
    expect((await run()).error_kind).toBe("setup");
    await forge.commit(repo, { files: { broken: null } });
    expect((await run()).skip_reason).toBe("precheck");
    expect(await taskOf(rouse, { task_id })).toMatchObject({ health: "ok" });
  });
});
