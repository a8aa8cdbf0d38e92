/** GitLab's merge requests. */
import { z } from "zod";
import type { Api } from "../../api.ts";
import { type ChangedFile, diffOf, isLongDiff } from "../../diff.ts";
import { ForgeDown, type Proposed, type PullRequest, type Pulls } from "../../forge.ts";
import { inertTitle } from "../../inert.ts";
import { text } from "../../shapes.ts";
import { isOpen, mergeRequestOf, projectOf, username } from "./paths.ts";

const mergeRequest = z
  .object({
    iid: z.number(),
    web_url: z.string(),
    state: isOpen,
    author: username,
    target_branch: z.string(),
    source_branch: z.string(),
    target_project_id: z.number(),
    source_project_id: z.number().nullable(),
    sha: text,
  })
  .transform(
    (each): PullRequest => ({
      number: each.iid,
      url: each.web_url,
      isOpen: each.state,
      author: each.author,
      baseBranch: each.target_branch,
      headBranch: each.source_branch,
      headSha: each.sha,
      headRef: `refs/merge-requests/${each.iid}/head`,
      fromFork: each.source_project_id !== each.target_project_id,
    }),
  );

const file = z
  .object({ old_path: z.string(), new_path: z.string(), new_file: z.boolean(), deleted_file: z.boolean(), diff: text })
  .transform(
    (each): ChangedFile => ({
      oldPath: each.old_path,
      path: each.new_path,
      isNew: each.new_file,
      isRemoved: each.deleted_file,
      // Some versions begin with the file's names.
      hunks: /^@@ .*/ms.exec(each.diff)?.[0] ?? "",
    }),
  );

/** A draft is told by its title. */
function fieldsOf({ title, body, draft }: Proposed): object {
  return { title: `${draft ? "Draft: " : ""}${inertTitle(title)}`, description: body };
}

/** GitLab works out a new merge request's diff after it has made it. */
export function notPrepared(number: number): ForgeDown {
  return new ForgeDown(`GitLab has not yet worked out the diff of merge request ${number}.`);
}

export function pullsAt(api: Api): Pulls {
  return {
    async pullRequest(repo, number, signal) {
      const found = await api.get(mergeRequest, mergeRequestOf(repo, number), signal);
      if (found.isOpen && !found.headSha) throw notPrepared(number);
      return found;
    },
    async pullRequestFrom(repo, branch, signal) {
      const path = `${projectOf(repo)}/merge_requests?state=all&source_branch=${encodeURIComponent(branch)}`;
      const own = (await api.list(z.array(mergeRequest), path, signal)).items.filter(({ fromFork }) => !fromFork);
      return own.find((each) => each.isOpen) ?? own[0];
    },
    openPullRequest(repo, { head, base, ...proposed }, signal) {
      const fields = { source_branch: head, target_branch: base, ...fieldsOf(proposed) };
      return api.post(mergeRequest, `${projectOf(repo)}/merge_requests`, fields, signal);
    },
    updatePullRequest: (repo, number, proposed, signal) =>
      api.change("PUT", mergeRequestOf(repo, number), fieldsOf(proposed), signal),
    diff: async (repo, number, signal) =>
      diffOf(await api.list(z.array(file), `${mergeRequestOf(repo, number)}/diffs`, signal, isLongDiff)),
  };
}
