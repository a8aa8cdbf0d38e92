/** Gitea's pull requests. */
import { z } from "zod";
import type { Api } from "../../api.ts";
import type { Forge, Proposed, PullRequest, Pulls } from "../../forge.ts";
import { inertTitle } from "../../inert.ts";
import { login, pathOf } from "../../shapes.ts";

/** `label` is the branch's name even once that is deleted, and `ref` is not. */
const side = z.object({ label: z.string(), sha: z.string(), repo_id: z.number() });

const pull = z
  .object({ number: z.number(), html_url: z.string(), state: z.string(), user: login, base: side, head: side })
  .transform(
    ({ number, html_url, state, user, base, head }): PullRequest => ({
      number,
      url: html_url,
      isOpen: state === "open",
      author: user,
      baseBranch: base.label,
      headBranch: head.label,
      headSha: head.sha,
      headRef: `refs/pull/${number}/head`,
      fromFork: head.repo_id !== base.repo_id,
    }),
  );

/** A draft is told by its title. */
function fieldsOf({ title, body, draft }: Proposed): object {
  return { title: `${draft ? "WIP: " : ""}${inertTitle(title)}`, body };
}

export function pullsAt(api: Api, self: Forge["self"]): Pulls {
  return {
    pullRequest: (repo, number, signal) => api.get(pull, `${pathOf(repo)}/pulls/${number}`, signal),
    async pullRequestFrom(repo, branch, signal) {
      const isIt = ({ headBranch, fromFork }: PullRequest): boolean => headBranch === branch && !fromFork;
      const newest = async (query: string): Promise<PullRequest | undefined> => {
        const path = `${pathOf(repo)}/pulls?${query}`;
        return (await api.list(z.array(pull), path, signal, (some) => some.some(isIt))).items.find(isIt);
      };
      // The list cannot be asked for one branch, and all the closed ones would be too many.
      return (await newest("state=open")) ?? newest(`state=closed&poster=${encodeURIComponent(await self(signal))}`);
    },
    openPullRequest: (repo, { head, base, ...proposed }, signal) =>
      api.post(pull, `${pathOf(repo)}/pulls`, { head, base, ...fieldsOf(proposed) }, signal),
    updatePullRequest: (repo, number, proposed, signal) =>
      api.change("PATCH", `${pathOf(repo)}/pulls/${number}`, fieldsOf(proposed), signal),
    diff: (repo, number, signal) => api.diff(`${pathOf(repo)}/pulls/${number}.diff`, signal),
  };
}
