/** The built program and a real Gitea: the steps of docs/guides/review.md, and kills around a comment. */
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { parse } from "yaml";
import { steps } from "../approvals/support.ts";
import { GITEA, startGitea } from "../support/forges/gitea.ts";
import { startProgram } from "../support/program.ts";
import { hmac, SECRET } from "../webhooks/support.ts";
import { commentBody, configOf, shownOn, startForgeRelay } from "./support.ts";

const statusesOf = async (node) => (await node.call("list_task_runs")).items.map(({ status }) => status);

/** Finds fault with each line of the checkout's price.js that rounds. */
function reviewer({ step, messages }) {
  if (step === 0) return { calls: [{ name: "read_thread" }, { name: "read_file", args: { path: "price.js" } }] };
  if (step > 1) return { text: "Reviewed." };
  const [thread, file] = messages.slice(-2).map(({ text }) => text);
  const added = [...thread.matchAll(/^\+(?!\+\+)(.*)/gm)].map((match) => match[1]);
  const line_comments = added.flatMap((code, index) =>
    code.includes("round") && file.includes(code) ? { path: "price.js", line: index + 1, text: `Check ${code}` } : [],
  );
  return { calls: [{ name: "post_comment", args: { text: `Risks: ${line_comments.length}`, line_comments } }] };
}

describe.skipIf(!GITEA)("on Gitea", () => {
  let gitea: Awaited<ReturnType<typeof startGitea>>;
  beforeAll(async () => {
    gitea = await startGitea();
  });
  afterAll(() => gitea?.stop());

  test("the example reviews a private repository's pull request, updates the review, and does not fire itself", async () => {
    const repo = await gitea.repo("app");
    const config = parse(readFileSync(new URL("../../examples/review-pull-requests.yaml", import.meta.url), "utf8"));
    // A real process waits in real time.
    config.tasks.declared[0].debounce_seconds = 1;
    const env = { FORGE_URL: gitea.url, FORGE_TOKEN: gitea.config.token, WEBHOOK_SECRET: SECRET };
    const node = await startProgram({ config, env, script: reviewer });
    await gitea.webhook(repo, `${node.url}/hooks/git`, SECRET);

    await gitea.commit(repo, { branch: "price", files: { "price.js": "round(a);\nround(b);\n" } });
    const pull = await gitea.pullRequest(repo, { head: "price" });
    await expect.poll(() => statusesOf(node)).toEqual(["succeeded"]);
    expect(await shownOn(gitea, repo, pull)).toEqual({
      comments: ["Risks: 2"],
      lines: ["price.js:1 Check round(a);", "price.js:2 Check round(b);"],
    });

    const sha = await gitea.commit(repo, { branch: "price", files: { "price.js": "a;\nb;\nround(a + b);\n" } });
    await expect.poll(() => statusesOf(node)).toEqual(["succeeded", "succeeded"]);
    expect(await shownOn(gitea, repo, pull)).toEqual({
      comments: ["Risks: 1"],
      lines: ["price.js:3 Check round(a + b);"],
    });
    const [second, first] = (await node.call("list_task_runs")).items;
    expect(second).toMatchObject({ repo: "git/acme/app", commit: sha, links: first.links });
    expect((await node.run(["run", "show", "review-pull-requests"])).stdout).toContain(
      `Comment: ${second.links[0].url}`,
    );
    expect(JSON.stringify(node.model.requests)).not.toContain(gitea.config.token);

    // The webhooks come in order, so an outsider's is the last.
    await gitea.collaborator(repo, "stranger", "read");
    await gitea.commit(repo, { branch: "other", files: { "a.txt": "a\n" } });
    await gitea.pullRequest(repo, { head: "other", as: "stranger" });
    const events = async (type) => (await node.call("list_events", { type })).items;
    await expect
      .poll(async () => (await events("scm.pull_request")).map(({ decisions }) => decisions[0]?.stage))
      .toEqual(["actor", null, null]);
    expect((await events("scm.comment")).map(({ caused_by }) => caused_by)).toEqual([second.run_id, first.run_id]);
    expect(await statusesOf(node)).toHaveLength(2);
  });

  test("a kill before or after each change at the forge leaves one comment, and one on each line", async () => {
    const repo = await gitea.repo("killed");
    await gitea.commit(repo, { branch: "change", files: { "a.txt": "one\n" } });
    const pull = await gitea.pullRequest(repo, { head: "change" });
    const relay = await startForgeRelay(gitea);
    const node = await startProgram({ config: configOf(relay, { talk: {} }) });
    // A run outlives two kills. The first comes before the forge has the request, and the second before Rouse has the reply.
    for (const [round, change] of [/^POST .*comments$/, /^POST .*reviews$/, /^PATCH/, /^DELETE/].entries()) {
      const text = `Round ${round}`;
      node.model.script = steps([
        { name: "post_comment", args: { text, line_comments: [{ path: "a.txt", line: 1, text }] } },
      ]);
      const hold = (passes) =>
        new Promise((held) => {
          relay.step = async (request, pass) => {
            if (!change.test(request)) return pass();
            if (passes) await pass();
            held();
            return new Promise(() => {});
          };
        });
      const beforeRequest = hold(false);
      const body = JSON.stringify(commentBody(repo, pull));
      const headers = { "x-gitea-event": "issue_comment", "x-gitea-signature": hmac(body) };
      await fetch(`${node.url}/hooks/gitea`, { method: "POST", headers, body });
      await beforeRequest;
      await node.kill();
      await Promise.all([hold(true), node.start()]);
      await node.kill();
      relay.step = (_, pass) => pass();
      await node.start();

      await expect.poll(() => statusesOf(node)).toEqual(Array(round + 1).fill("succeeded"));
      expect(await shownOn(gitea, repo, pull)).toEqual({ comments: [text], lines: [`a.txt:1 ${text}`] });
      expect((await node.call("list_task_runs")).items[0].links).toHaveLength(1);
    }
  });
});
