/** GitHub's pull requests. */
import { z } from "zod";
import { MINUTE } from "../../../base/clock.ts";
import { RouseError } from "../../../base/errors.ts";
import type { Api } from "../../api.ts";
import { type ChangedFile, diffOf, isLongDiff } from "../../diff.ts";
import { ForgeDown, type PullRequest, type Pulls } from "../../forge.ts";
import { inertTitle } from "../../inert.ts";
import { login, pathOf, text } from "../../shapes.ts";
import type { ApiFor } from "./connection.ts";

const side = z.object({ ref: z.string(), sha: z.string(), repo: z.object({ id: z.number() }).nullable() });

const pull = z
  .object({ number: z.number(), html_url: z.string(), state: z.string(), user: login, base: side, head: side })
  .transform(
    ({ number, html_url, state, user, base, head }): PullRequest => ({
      number,
      url: html_url,
      isOpen: state === "open",
      author: user,
      baseBranch: base.ref,
      headBranch: head.ref,
      headSha: head.sha,
      headRef: `refs/pull/${number}/head`,
      fromFork: !head.repo || head.repo.id !== base.repo?.id,
    }),
  );

const file = z.object({ filename: z.string(), previous_filename: text, status: z.string(), patch: text }).transform(
  ({ filename, previous_filename, status, patch }): ChangedFile => ({
    path: filename,
    oldPath: previous_filename || filename,
    isNew: status === "added",
    isRemoved: status === "removed",
    hunks: patch,
  }),
);

export function pullsAt(api: ApiFor): Pulls {
  return {
    pullRequest: (repo, number, signal) => api(repo).get(pull, `${pathOf(repo)}/pulls/${number}`, signal),
    async pullRequestFrom(repo, branch, signal) {
      const head = encodeURIComponent(`${repo.split("/")[0]}:${branch}`);
      const { items } = await api(repo).list(z.array(pull), `${pathOf(repo)}/pulls?state=all&head=${head}`, signal);
      const own = items.filter(({ headBranch, fromFork }) => headBranch === branch && !fromFork);
      return own.find(({ isOpen }) => isOpen) ?? own[0];
    },
    openPullRequest: (repo, { title, body, draft, head, base }, signal) =>
      api(repo)
        .post(pull, `${pathOf(repo)}/pulls`, { title: inertTitle(title), body, draft, head, base }, signal)
        .catch(asConflict),
    async updatePullRequest(repo, number, { title, body, draft }, signal) {
      const path = `${pathOf(repo)}/pulls/${number}`;
      await api(repo).change("PATCH", path, { title: inertTitle(title), body }, signal);
      const now = await api(repo).get(
        z.object({ node_id: z.string(), draft: z.boolean().default(false) }),
        path,
        signal,
      );
      if (now.draft !== draft) await setDraft(api(repo, "graphql"), now.node_id, draft, signal);
    },
    // By file, since GitHub refuses the whole diff of a large pull request.
    diff: async (repo, number, signal) =>
      diffOf(await api(repo).list(z.array(file), `${pathOf(repo)}/pulls/${number}/files`, signal, isLongDiff)),
  };
}

/** The other kinds answer 409 for a branch that has an open pull request. */
function asConflict(error: unknown): never {
  const exists = error instanceof RouseError && error.message.includes("pull request already exists");
  throw exists ? new RouseError("conflict", error.message) : error;
}

/** Only GraphQL can do this. It reports its failures, limits included, with the status 200. */
async function setDraft(api: Api, id: string, draft: boolean, signal: AbortSignal): Promise<void> {
  const mutation = draft ? "convertPullRequestToDraft" : "markPullRequestReadyForReview";
  const query = `mutation($id: ID!) { ${mutation}(input: {pullRequestId: $id}) { clientMutationId } }`;
  const answer = z.object({ errors: z.array(z.object({ message: text })).nullish() });
  const [failure] = (await api.post(answer, "/graphql", { query, variables: { id } }, signal)).errors ?? [];
  if (!failure) return;
  const message = `GitHub did not mark the pull request as ${draft ? "a draft" : "ready"}: ${failure.message}`;
  throw /rate limit/i.test(failure.message) ? new ForgeDown(message, MINUTE) : new RouseError("invalid", message);
}
