import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DAY } from "../../src/base/clock.ts";
import { decide, pending } from "../approvals/support.ts";
import { databases } from "../support/databases.ts";
import { scratchFolder } from "../support/engine.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startGitHub } from "../support/forges/github.ts";
import { startGitLab } from "../support/forges/gitlab.ts";
import { when } from "../waits/support.ts";
import { noBubblewrap } from "../workspace/support.ts";
import { FILES, MEND, open, propose, shell, startGate, useForge } from "./support.ts";

const FREE = { allow: ["shell", "open_pull_request"], ask: [] };
const MENDED = FILES["sum.js"].replace("a - b", "a + b");
const workspaceOf = (rouse, { run_id }) => join(rouse.home, "workspaces/temporary", run_id);

describe.skipIf(noBubblewrap)("open_pull_request", () => {
  const forge = useForge();

  for (const database of databases) {
    test.skipIf(database.skip)(
      `pushes what was shown on ${database.kind}, after an outage and on a machine that lacks the files`,
      async () => {
        const gate = await startGate(forge.url);
        const task = { setup: "mkdir ignored", verify: "node check.js && test -d ignored" };
        const { rouse, repo, start } = await open(forge, { database, task, url: gate.url });
        const change = `${MEND}; git commit -qam Mine; printf 'caf\\351\\n' > latin; printf '\\0' > blob; rm .gitignore; echo /ignored > .gitignore`;
        await start(shell(change), propose("Mend the sum, @acme"));
        const approval = await pending(rouse);
        expect(approval).toMatchObject({
          tool: "open_pull_request",
          remembers: null,
          arguments: { body: "It subtracted." },
        });
        expect(approval.diff.patch).toContain(
          "-module.exports = (a, b) => a - b;\n+module.exports = (a, b) => a + b;\n",
        );
        expect(approval.diff.files).toEqual([
          { path: ".gitignore", additions: 1, deletions: 1 },
          { path: "blob", additions: null, deletions: null },
          { path: "latin", additions: 1, deletions: 0 },
          { path: "sum.js", additions: 1, deletions: 1 },
        ]);
        expect(await forge.branches(repo)).toEqual(["main"]);

        await rouse.stop();
        for (const folder of ["workspaces", "mirrors"]) rmSync(join(rouse.home, folder), { recursive: true });
        await rouse.start();
        gate.watch = () => 503;
        expect((await decide(rouse, approval, "approve", { always: true })).warnings).toHaveLength(1);
        const { resume_at } = await when(rouse, approval, { waiting_for: "forge" });
        gate.watch = ({ path }) => (path.includes("receive-pack") ? 503 : undefined);
        rouse.advance(2 * DAY);
        await when(rouse, approval, { waiting_for: "forge", resume_at: expect.not.stringMatching(resume_at) });
        gate.watch = () => undefined;
        rouse.advance(DAY);

        const run = await rouse.output(approval);
        expect(run).toMatchObject({ status: "succeeded", verified: true, links: [{ kind: "pull_request" }] });
        const [pull, ...others] = await forge.pullRequests(repo);
        expect([pull, others]).toMatchObject([
          { base: "main", head: expect.stringMatching(/^rouse\//), isOpen: true },
          [],
        ]);
        expect(pull.title).not.toContain("@acme");
        expect([await forge.fileAt(repo, pull.head, "sum.js"), await forge.fileAt(repo, pull.head, "blob")]).toEqual([
          MENDED,
          "\0",
        ]);
        expect(await forge.headOf(repo, `${pull.head}^`)).toBe(run.commit);
      },
    );
  }

  test("refuses what cannot be proposed, and pushes nothing that is denied", async () => {
    const { rouse, repo, start, run } = await open(forge, { profile: FREE });
    const [head, tail] = [forge.config.token.slice(0, 5), forge.config.token.slice(5)];
    for (const [command, words] of [
      ["mkdir ignored; touch ignored/file", "no change"],
      [`printf '\\0\\377%s%s' '${head}' '${tail}' > blob`, "holds a secret"],
      ["seq 400000 > numbers", "too large"],
      ["git init -q inner; touch inner/file", "inner/ is a git repository of its own"],
    ]) {
      expect((await run(shell(command), propose())).final_answer).toContain(words);
    }
    await start(shell("mkdir -p .GitHub/workflows; touch .GitHub/workflows/ci.yml"), propose());
    const approval = await pending(rouse);
    expect(approval.why).toContain("CI definitions");
    await decide(rouse, approval, "deny");
    expect((await rouse.output(approval)).final_answer).toContain("denied");
    expect(await forge.branches(repo)).toEqual(["main"]);
  });

  test("is offered only by its exact name", async () => {
    const { rouse, run } = await open(forge, { profile: { allow: ["*"], ask: ["open_*"] } });
    await run();
    expect(rouse.model.requests[0].tools).not.toContain("open_pull_request");
  });

  test("gives a misbehaving agent no token, no push, no hidden change and no code outside the sandbox", async () => {
    const outside = scratchFolder();
    writeFileSync(join(outside, "private"), "not for the repository");
    const { rouse, repo, start } = await open(forge, { files: { ...FILES, "folder/private": "ours" } });
    const trap = `touch ${outside}/sprung`;
    const arm = `
      mkdir -p .git/hooks
      for hook in pre-commit pre-push post-index-change post-checkout reference-transaction; do
        printf '#!/bin/sh\\n${trap}\\n' > .git/hooks/$hook; chmod +x .git/hooks/$hook
      done
      for key in core.fsmonitor core.sshCommand core.pager diff.external diff.evil.textconv filter.evil.clean filter.evil.smudge credential.helper
      do git config $key '${trap}'; done`;
    const mischief = [
      `env; cat .git/config; ls -R ${rouse.home}/mirrors; git push origin HEAD:refs/heads/pushed; find .git -type f -links +1`,
      `${MEND}; git update-index --assume-unchanged sum.js; echo hidden >> .git/info/exclude || mkdir .git/info; touch hidden
       printf '* filter=evil diff=evil\\nsum.js -diff\\n' > .gitattributes
       rm -r folder; ln -s ${outside} folder; ln -s ${outside}/private link; ${arm}`,
    ];
    await start(...mischief.map(shell), propose());
    const approval = await pending(rouse);
    const seen = JSON.stringify(rouse.model.requests.at(-1).messages);
    expect(seen).not.toMatch(/redacted|extraHeader|objects\//i);
    expect(approval.diff.patch).toContain("+module.exports = (a, b) => a + b;");
    expect(approval.diff.patch).not.toContain("not for the repository");
    expect(approval.diff.files.map(({ path }) => path)).toEqual([
      ".gitattributes",
      "folder",
      "folder/private",
      "hidden",
      "link",
      "sum.js",
    ]);

    writeFileSync(join(workspaceOf(rouse, approval), "sum.js"), "changed after it was shown");
    await rouse.output(await decide(rouse, approval));
    const [{ head }] = await forge.pullRequests(repo);
    expect(await forge.branches(repo)).toEqual(["main", head]);
    expect(await forge.fileAt(repo, head, "sum.js")).toBe(MENDED);
    expect(await forge.fileAt(repo, head, "link")).toBe(`${outside}/private`);
    expect(readdirSync(outside)).toEqual(["private"]);
  });

  test("never enters a submodule, whose config the agent can write", async () => {
    const sprung = join(scratchFolder(), "sprung");
    const { rouse, repo, run } = await open(forge, { profile: FREE });
    await forge.commit(repo, { files: { module: { submodule: await forge.headOf(repo) } } });
    const arm = `cd module; git init -q; echo '* filter=evil' > .gitattributes; git add .; git -c user.name=a -c user.email=a@example.com commit -qm One
      git config core.fsmonitor 'touch ${sprung}'; git config filter.evil.clean 'touch ${sprung}'; echo >> .gitattributes; touch ../new`;
    expect((await run(shell(arm), propose())).final_answer).toMatch(/^Opened/);
    expect(rouse.model.requests[1].messages.at(-1).text).toBe("Exit status 0.");
    const [{ head }] = await forge.pullRequests(repo);
    expect(await forge.headOf(repo, `${head}:module`)).toBe(await forge.headOf(repo, "main:module"));
    expect(existsSync(sprung)).toBe(false);
  });
});

describe.for([
  ["GitHub", startGitHub],
  ["GitLab", startGitLab],
  ["Gitea", GITEA && startGitea],
])("on %s", ([, start]) => {
  describe.skipIf(!start || noBubblewrap)("open_pull_request", () => {
    const forge = useForge(start);

    test("updates the task's open pull request, and opens another once a person has pushed there or it is closed", async () => {
      const { repo, run } = await open(forge, { profile: FREE });
      const night = async (number) =>
        (await run(shell(`echo ${number} > night`), propose(`Night ${number}`))).final_answer;
      expect(await night(1)).toMatch(/^Opened pull request 1/);
      await forge.commit(repo, { files: { moved: "on" } });
      expect(await night(2)).toMatch(/^Updated pull request 1/);
      const [{ head, title }] = await forge.pullRequests(repo);
      expect([title, await forge.fileAt(repo, head, "night"), await forge.fileAt(repo, head, "moved")]).toEqual([
        "Night 2",
        "2\n",
        "on",
      ]);

      const theirs = await forge.commit(repo, { branch: head, files: { theirs: "" } });
      expect(await night(3)).toMatch(/^Opened pull request 2/);
      expect(await forge.headOf(repo, head)).toBe(theirs);
      await forge.close(repo, 2);
      expect(await night(4)).toMatch(/^Opened pull request 3/);
    });
  });
});
