/** What is special to a real Gitea. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { failJob } from "../support/forges/gitea-runner.ts";
import { connect, signal } from "./connect.ts";

const WORKFLOW = "name: CI\non: push\njobs:\n  test:\n    runs-on: any\n    steps: [{run: npm test}]\n";

describe.skipIf(!GITEA)("a real Gitea", () => {
  let [host, forge, repo, pull] = [];

  beforeAll(async () => {
    host = await startGitea();
    [forge, repo] = [connect(host.config), await host.repo("app")];
    await host.commit(repo, { branch: "change", files: { "a.txt": "a\n", ".gitea/workflows/ci.yml": WORKFLOW } });
    pull = await forge.openPullRequest(repo, { head: "change", base: "main", title: "Change", body: "" }, signal);
    await host.collaborator(repo, "rouse", "write");
  });
  afterAll(() => host?.stop());

  test("gives a failed job of its Actions, and to an owner its log too", async () => {
    await failJob(host, repo, ["npm test", "1 failed"]);
    const job = { name: "CI / test (push)", url: `${host.url}/${repo}/actions/runs/1/jobs/0` };
    await expect.poll(() => forge.failedChecks(repo, pull, signal)).toMatchObject([{ ...job, log: undefined }]);
    const asOwner = connect({ ...host.config, token: (await host.user("acme")).token });
    expect(await asOwner.failedChecks(repo, pull, signal)).toMatchObject([{ ...job, log: "npm test\n1 failed" }]);
  });

  test("tells only an administrator who can write, and the error says so", async () => {
    await expect(forge.canWrite(repo, "acme", signal)).rejects.toThrow(/make Rouse's account one of acme\/app\.$/);
  });

  test("shows a review's text, and an answer to a line comment", async () => {
    await forge.addLineComment(repo, pull, { path: "a.txt", line: 1 }, "Hm", signal);
    const review = { event: "COMMENT", body: "See", comments: [{ path: "a.txt", new_position: 1, body: "No" }] };
    await host.api("POST", `/repos/${repo}/pulls/${pull.number}/reviews`, review);
    const { comments } = await forge.comments(repo, { ...pull, isPullRequest: true }, signal);
    expect(comments.map(({ kind, body, hasReplies }) => `${kind} ${body} ${hasReplies}`).sort()).toEqual([
      "line Hm true",
      "line No false",
      "review See undefined",
    ]);
  });

  test("finds a closed pull request whose branch is gone", async () => {
    await host.close(repo, pull.number);
    await host.api("DELETE", `/repos/${repo}/branches/change`);
    expect(await forge.pullRequestFrom(repo, "change", signal)).toEqual({ ...pull, isOpen: false });
  });
});
