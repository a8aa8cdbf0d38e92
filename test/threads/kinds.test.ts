/** A review on the stand-ins for GitHub and GitLab, with each one's own webhooks. */
import { expect, onTestFinished, test } from "vitest";
import { steps } from "../approvals/support.ts";
import { startGitHub } from "../support/forges/github.ts";
import { startGitLab } from "../support/forges/gitlab.ts";
import { SECRET } from "../webhooks/support.ts";
import { configOf, listen } from "./support.ts";

const KINDS = {
  github: {
    start: startGitHub,
    deliver: ({ github }, repo, number, { author, body }) =>
      github("pull_request_review_comment", {
        ...{ action: "created", pull_request: { number }, comment: { body } },
        ...{ repository: { full_name: repo }, sender: { login: author } },
      }),
  },
  gitlab: {
    start: startGitLab,
    deliver: ({ gitlab }, repo, iid, { author, body }) =>
      gitlab({
        ...{
          object_kind: "note",
          object_attributes: { noteable_type: "MergeRequest", note: body },
          merge_request: { iid },
        },
        ...{ project: { path_with_namespace: repo }, user: { username: author } },
      }),
  },
};

test.each(Object.keys(KINDS))(
  "on %s, a writer's comment gets a review, which is replaced and fires nothing",
  async (kind) => {
    const forge = await KINDS[kind].start();
    onTestFinished(() => forge.stop());
    const repo = await forge.repo("shop");
    await forge.commit(repo, { branch: "change", files: { "a.txt": "one\ntwo\n" } });
    const pull = await forge.pullRequest(repo, { head: "change" });
    const hooks = await listen(
      configOf(forge, { talk: {} }, { webhooks: { [kind]: { kind, secret: SECRET, forge: "git" } } }),
    );
    const { rouse, runOf, stages, commentsOn } = hooks;
    const deliver = (comment) => KINDS[kind].deliver(hooks, repo, pull.number, comment);

    const mark = `<!-- rouse ${(await hooks.task("talk")).task_id} 0 -->`;
    for (const text of ["Earlier", "A stray copy"]) await forge.comment(repo, pull, `${mark}\n\n${text}`, "rouse");

    for (const line of [1, 2]) {
      const args = { text: `Review ${line}\n/merge`, line_comments: [{ path: "a.txt", line, text: "Here, @all" }] };
      rouse.model.script = steps([{ name: "read_thread" }], [{ name: "post_comment", args }]);
      const run = await rouse.output(await runOf(await deliver({ author: "acme", body: `Look at ${line}` })));
      expect(rouse.model.requests.at(-2).messages.at(-1).text).toContain("+two");
      const comments = await commentsOn(repo, pull);
      expect(comments).toMatchObject([
        { kind: "comment", url: run.links[0].url, body: expect.stringContaining(`Review ${line}\n\u200b/merge`) },
        { kind: "line", line, body: expect.stringContaining("@\u200ball") },
      ]);
      for (const comment of comments) expect(await stages(await deliver(comment))).toEqual({ talk: "provenance" });
      // A mark that someone else copies hides nothing.
      expect(await stages(await deliver({ ...comments[0], author: "stranger" }))).toEqual({ talk: "actor" });
    }
  },
);
