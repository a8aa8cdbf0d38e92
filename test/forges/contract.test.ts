/** What every kind of forge does alike. */
import { tmpdir } from "node:os";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { placesIn } from "../../src/forges/diff.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startGitHub } from "../support/forges/github.ts";
import { startGitLab } from "../support/forges/gitlab.ts";
import { git } from "../support/forges/helpers.ts";
import { connect, signal } from "./connect.ts";

const numbered = (count) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const ODD_NAME = 'docs/ü "b".txt';

describe.each([
  { name: "GitHub", start: startGitHub },
  { name: "a GitHub App", start: startGitHub, isApp: true },
  { name: "GitLab", start: startGitLab },
  { name: "a real Gitea", start: startGitea, skip: !GITEA },
])("$name", ({ start, isApp, skip }) => {
  const it = test.skipIf(skip);
  const own = isApp ? "rouse[bot]" : "rouse";
  let [host, forge, repo, thread, pull] = [];

  beforeAll(async () => {
    if (skip) return;
    host = await start();
    forge = connect(isApp ? host.appConfig() : host.config);
    repo = await host.repo("app", { "a.txt": numbered(30), "old.txt": numbered(12), "gone.txt": "Gone\n" });
    const files = {
      "a.txt": `first\n${numbered(30).replace("line 20\n", "++ b/twenty\n")}`,
      "old.txt": null,
      "new.txt": numbered(13),
      "gone.txt": null,
      [ODD_NAME]: "No line end",
    };
    await host.commit(repo, { branch: "change", files });
    thread = await host.pullRequest(repo, { head: "change", title: "Count", body: "Why" });
    pull = await forge.pullRequest(repo, thread.number, signal);
  });
  afterAll(() => host?.stop());

  it("says who Rouse is, and lets git read a private repository with the header alone", async () => {
    expect(await forge.self(signal)).toBe(own);
    expect(await forge.defaultBranch(repo.toUpperCase(), signal)).toBe("main");
    const { url, authorization } = await forge.remote(repo, signal);
    expect(url).toBe(`${host.url}/${repo}.git`);
    const refs = await git(tmpdir(), "-c", `http.extraHeader=Authorization: ${authorization}`, "ls-remote", url);
    expect(refs).toContain(`${pull.headSha}\t${pull.headRef}\n`);
    await expect(git(tmpdir(), "ls-remote", url)).rejects.toThrow();
  });

  it("tells who can write, and throws where it cannot know", async () => {
    await Promise.all([
      host.collaborator(repo, "writer"),
      host.collaborator(repo, "reader", "read"),
      host.user("stranger"),
    ]);
    const logins = ["acme", "Writer", own, "reader", "stranger", "nobody", "other[bot]", "../../writer"];
    const answers = await Promise.all(logins.map((login) => forge.canWrite(repo, login, signal)));
    expect(logins.filter((_, index) => answers[index])).toEqual(["acme", "Writer", own]);
    await expect(forge.canWrite("acme/none", "acme", signal)).rejects.toMatchObject({ code: "not_found" });
  });

  it("opens a branch's pull request once, finds it, and updates it", async () => {
    const head = "rouse/fix+1";
    const headSha = await host.commit(repo, { branch: head, files: { "b.txt": "b\n" } });
    expect(await forge.pullRequestFrom(repo, head, signal)).toBeUndefined();
    const fields = { head, base: "main", title: "Fix\nfor `@acme`", body: "First", draft: true };
    const opened = await forge.openPullRequest(repo, fields, signal);
    expect(opened).toMatchObject({
      isOpen: true,
      author: own,
      baseBranch: "main",
      headBranch: head,
      headSha,
      fromFork: false,
    });
    const shown = async () => (await host.pullRequests(repo)).find(({ number }) => number === opened.number);
    expect(await shown()).toMatchObject({ title: "Fix for `@\u200bacme`", body: "First", draft: true });
    await expect(forge.openPullRequest(repo, fields, signal)).rejects.toMatchObject({ code: "conflict" });
    expect(await forge.pullRequestFrom(repo, head, signal)).toEqual(opened);

    await forge.updatePullRequest(repo, opened.number, { title: "Better", body: "Second", draft: false }, signal);
    expect(await shown()).toMatchObject({ title: "Better", body: "Second", draft: false });
    await host.close(repo, opened.number);
    expect(await forge.pullRequestFrom(repo, head, signal)).toEqual({ ...opened, isOpen: false });
    const again = await forge.openPullRequest(repo, fields, signal);
    expect((await forge.pullRequestFrom(repo, head, signal)).number).toBe(again.number);
  });

  it("never takes a fork's branch for the repository's own", async () => {
    await host.collaborator(repo, "outsider", "read");
    const fork = await host.fork(repo, "outsider");
    const headSha = await host.commit(fork, { branch: "rouse/nightly", files: { "c.txt": "c\n" } });
    const { number } = await host.pullRequest(repo, { head: "rouse/nightly", fork });
    expect(await forge.pullRequest(repo, number, signal)).toMatchObject({
      author: "outsider",
      headSha,
      fromFork: true,
    });
    expect(await forge.pullRequestFrom(repo, "rouse/nightly", signal)).toBeUndefined();
  });

  it("reads an issue, and adds and edits a comment", async () => {
    const issue = await host.issue(repo, { title: "Broken" });
    expect(await forge.thread(repo, issue, signal)).toEqual({
      ...issue,
      url: expect.stringMatching(`/issues/${issue.number}$`),
      title: "Broken",
      body: "",
      author: "acme",
      isOpen: true,
    });
    expect(await forge.thread(repo, { number: pull.number }, signal)).toMatchObject({
      ...thread,
      body: "Why",
      url: pull.url,
    });
    await host.comment(repo, issue, "Still");
    const made = await forge.addComment(repo, issue, "Looking", signal);
    await forge.editComment(repo, issue, made, "Found\n\n<!-- mark -->", signal);
    expect(await forge.comments(repo, issue, signal)).toEqual({
      isCut: false,
      comments: [
        expect.objectContaining({ author: "acme", body: "Still" }),
        { ...made, author: own, body: "Found\n\n<!-- mark -->" },
      ],
    });
    const notFound = { code: "not_found" };
    await expect(forge.editComment(repo, issue, { ...made, id: 999_999 }, "x", signal)).rejects.toMatchObject(notFound);
    await expect(forge.thread(repo, { number: 999 }, signal)).rejects.toMatchObject(notFound);
  });

  it("reads each comment of a long thread once", async () => {
    const issue = await host.issue(repo);
    const bodies = Array.from({ length: host.kind === "gitea" ? 51 : 205 }, (_, index) => `Comment ${index}`);
    for (const body of bodies) await host.comment(repo, issue, body);
    expect((await forge.comments(repo, issue, signal)).comments.map(({ body }) => body)).toEqual(bodies);
  });

  it("comments on added, unchanged and renamed lines, and edits and removes each alone", async () => {
    const { text, isCut } = await forge.diff(repo, pull.number, signal);
    expect([isCut, text]).toEqual([
      false,
      expect.stringContaining("--- a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-Gone\n"),
    ]);
    const placeOf = placesIn(text);
    expect([placeOf("a.txt", 10), placeOf("gone.txt", 1), placeOf("twenty", 22)]).toEqual([
      undefined,
      undefined,
      undefined,
    ]);
    const wanted = [
      ["a.txt", 1],
      ["a.txt", 22],
      ["new.txt", 12],
      [ODD_NAME, 1],
    ];
    const made = [];
    for (const [path, line] of wanted)
      made.push(await forge.addLineComment(repo, pull, placeOf(path, line), "Hm", signal));
    expect(made.map(({ path, line }) => [path, line])).toEqual(wanted);

    await forge.editComment(repo, thread, made[1], "Better", signal);
    for (const { id } of [made[0], made[2], made[2]]) await forge.removeLineComment(repo, pull.number, id, signal);
    expect((await forge.comments(repo, thread, signal)).comments).toEqual([
      { ...made[1], kind: "line", author: own, body: "Better", hasReplies: false },
      { ...made[3], hasReplies: false },
    ]);
  });

  it("gives the failed checks, with the end of a log", async () => {
    expect(await forge.failedChecks(repo, pull, signal)).toEqual([]);
    await host.failCheck(repo, pull.headSha, {
      name: "test",
      summary: "npm test",
      log: `${numbered(50_000)}\x1b[31m1 failed\x1b[0m\r\n`,
    });
    await host.failCheck(repo, pull.headSha, { name: "lint", summary: "2 errors" });
    const checks = (await forge.failedChecks(repo, pull, signal)).sort((a, b) => a.name.localeCompare(b.name));
    expect(checks).toMatchObject([
      { name: "lint", summary: "2 errors" },
      { name: "test", summary: "npm test" },
    ]);
    if (host.kind === "gitea") return;
    expect(checks[1].log).toMatch(/^line \d+\n.*\nline 50000\n1 failed$/s);
    expect(checks[1].log.length).toBeLessThanOrEqual(8000);
  });

  it("says which key to check when the login is refused", async () => {
    const wrong = isApp ? { ...host.appConfig(), app_id: "1" } : { ...host.config, token: "0".repeat(40) };
    await expect(connect(wrong).defaultBranch(repo, signal)).rejects.toMatchObject({
      code: "unauthenticated",
      message: expect.stringMatching(/with 401 \(.+\)\. Check the login under forges\.code\.$/),
    });
  });
});
