import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { MINUTE } from "../../src/base/clock.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startProgram } from "../support/program.ts";
import { noBubblewrap } from "../workspace/support.ts";
import { doing, FILES, MEND, propose, shell, startGate, useForge } from "./support.ts";

const ended = async (node, { run_id }) => {
  const read = () => node.call("get_task_run_output", { run_id, wait_seconds: 50 });
  await expect.poll(async () => (await read()).finished_at, { timeout: MINUTE }).not.toBeNull();
  return read();
};

describe.skipIf(!GITEA || noBubblewrap)("on real Gitea", { timeout: 5 * MINUTE }, () => {
  const forge = useForge(startGitea);

  test("the nightly fix opens a pull request after one approval, updates it the next night, and then rests", async () => {
    const config = parse(readFileSync(new URL("../../examples/nightly-fix.yaml", import.meta.url), "utf8"));
    const npm = {
      "package.json": JSON.stringify({ scripts: { test: "node check.js" } }),
      "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages: { "": {} } }),
      // So that npm asks no registry for anything.
      ".npmrc": "offline=true\naudit=false\nupdate-notifier=false\n",
    };
    const repo = await forge.repo("app", { ...FILES, ...npm });
    const script = (request) =>
      request.prompt.includes("The sum is wrong") ? doing(shell(MEND), propose())(request) : { status: 400 };
    const node = await startProgram({ config, script, env: { FORGE_URL: forge.url, FORGE_TOKEN: forge.config.token } });

    for (const verb of ["Opened", "Updated"]) {
      const run = await node.json(["task", "run", "nightly-fix"]);
      const pending = async () => (await node.call("list_approvals", { status: "pending" })).items;
      await expect.poll(pending, { timeout: MINUTE }).toHaveLength(1);
      const [{ approval_id }] = await pending();
      expect((await node.run(["approval", "show", approval_id])).stdout).toMatch(
        /sum.js \(\+1 -1\).*\+module.exports = \(a, b\) => a \+ b;/s,
      );
      await node.json(["approval", "approve", approval_id]);
      expect(await ended(node, run)).toMatchObject({
        verified: true,
        final_answer: expect.stringContaining(`${verb} pull request 1`),
      });
      expect(await forge.headOf(repo, "rouse/nightly-fix^")).toBe(await forge.headOf(repo));
      await forge.commit(repo, { files: { [verb]: "" } });
    }
    expect(await forge.pullRequests(repo)).toMatchObject([
      { head: "rouse/nightly-fix", title: "Mend the sum", author: "rouse" },
    ]);
    await forge.commit(repo, { files: { "sum.js": await forge.fileAt(repo, "rouse/nightly-fix", "sum.js") } });
    expect(await ended(node, await node.json(["task", "run", "nightly-fix"]))).toMatchObject({
      skip_reason: "precheck",
      tokens: { total: 0 },
    });
  });

  test("a kill before or after the push, or the request that opens it, leaves one commit and one pull request", async () => {
    const gate = await startGate(forge.url);
    const access_profiles = { fixer: { allow: ["shell", "open_pull_request"], repos: ["git/acme/*"] } };
    const config = { forges: { git: { ...forge.config, url: gate.url } }, access_profiles };
    const node = await startProgram({ config, script: doing(shell(MEND), propose()) });
    const repo = await forge.repo("killed", FILES);
    const points = ["git-receive-pack", "/pulls"].flatMap((end) =>
      ["lost", "late", "done"].map((how) => ({ end, how })),
    );

    for (const [index, { end, how }] of points.entries()) {
      let restarted: Promise<unknown> | undefined;
      let pushes = 0;
      gate.watch = async ({ method, path, passed }) => {
        if (method !== "POST") return;
        if (passed && path.endsWith("git-receive-pack")) pushes++;
        if (restarted || !path.endsWith(end) || passed !== (how === "done")) return;
        restarted = node.kill().then(() => node.start());
        // A late one reaches the forge just as the new server looks.
        await restarted;
        return how === "lost" ? 500 : undefined;
      };
      const { task_id } = await node.call("create_task", {
        prompt: "Mend.",
        cron: "@yearly",
        access_profile: "fixer",
        repo: `git/${repo}`,
      });
      const run = await node.call("run_task", { task_id });
      await expect.poll(() => restarted !== undefined, { timeout: MINUTE }).toBe(true);
      await restarted;
      const { links, commit } = await ended(node, run);
      const pulls = await forge.pullRequests(repo);
      expect([pulls.length, (await forge.branches(repo)).length, links.length], `${end} ${how}`).toEqual([
        index + 1,
        index + 2,
        1,
      ]);
      expect(await forge.headOf(repo, `${pulls.at(-1).head}^`)).toBe(commit);
      // A late push may race the new one, with the same commit.
      if (how !== "late") expect(pushes).toBe(1);
    }
  });
});
