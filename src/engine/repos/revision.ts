/** Which commit a run works on: that of its task's `ref`, of its event, or of the default branch. */
import { RouseError } from "../../base/errors.ts";
import type { Mirror } from "../../git/mirror.ts";
import type { ForgeEvent } from "../events/forge-event.ts";
import type { Repo } from "./repo.ts";

export interface Revision {
  commit: string;
  /** The branch that a change to this commit belongs on. */
  branch: string;
  fromFork: boolean;
  /** The branch whose AGENTS.md counts, and in a pull request, the one that it is to be merged into. */
  base: string;
  pullRequest?: number;
}

/** It brings the mirror up to date. `event` is given only under `repo: event`. */
export async function revisionOf(
  repo: Repo,
  mirror: Mirror,
  ref: string | null,
  event?: ForgeEvent,
): Promise<Revision> {
  if (ref === null && event?.thread?.isPullRequest) return ofPullRequest(repo, mirror, event.thread.number, event);
  const [usual] = await Promise.all([
    repo.forge.defaultBranch(repo.path, mirror.signal),
    repo.remote().then((remote) => mirror.fetch(remote)),
  ]);
  const tipOf = async (branch: string | undefined): Promise<string | undefined> =>
    branch && mirror.commitOf(`refs/heads/${branch}`);

  if (ref !== null) {
    const branch = ref.replace(/^refs\/heads\//, "");
    const tip = await tipOf(branch);
    if (tip) return { commit: tip, branch, fromFork: false, base: branch };
  }
  const tag = ref?.replace(/^refs\/tags\//, "") ?? event?.tag;
  const sha = ref === null ? event?.sha : /^[0-9a-f]{7,64}$/i.exec(ref)?.[0].toLowerCase();
  // An event's commit comes first, since its tag may have moved.
  if (ref === null && sha) await mirror.need(sha, repo.remote);
  const tagged = (ref !== null || !sha) && tag && (await mirror.commitOf(`refs/tags/${tag}`));
  const commit = tagged || (sha ? await mirror.commitOf(sha) : ref === null && (await tipOf(usual)));
  if (!commit) throw new RouseError("not_found", `${repo.name} has no branch, tag or commit ${ref ?? sha ?? usual}.`);

  // A forge also serves the commits of forks, so only one that a branch or a tag holds is known to be the repository's own.
  const fromFork = event?.fromFork === true || (sha !== undefined && !(await mirror.holds(commit)));
  const branch = sha && event?.branch && !fromFork && (await tipOf(event.branch)) ? event.branch : usual;
  return { commit, branch, fromFork, base: usual };
}

async function ofPullRequest(repo: Repo, mirror: Mirror, number: number, event: ForgeEvent): Promise<Revision> {
  const pull = await repo.forge.pullRequest(repo.path, number, mirror.signal);
  const sha = event.sha ?? pull.headSha;
  // Under one name, so that the mirror does not keep every pull request for ever.
  await mirror.fetch(await repo.remote(), `+${pull.headRef}:refs/rouse/head`);
  await mirror.need(sha, repo.remote);
  const commit = (await mirror.commitOf(sha)) ?? sha;
  const fromFork = pull.fromFork || event.fromFork === true;
  return { commit, branch: pull.headBranch, fromFork, base: pull.baseBranch, pullRequest: number };
}
