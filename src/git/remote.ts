/** Git's commands that reach a forge. */
import { ForgeDown, type Remote } from "../forges/forge.ts";
import { GitError, type GitOptions, git } from "./git.ts";

/** Git has no codes for these, so they are known by its words and curl's. */
const PASSING =
  /returned error: (408|429|5\d\d)|HTTP (408|429|5\d\d)|(Could not|Couldn't|Failed to) (resolve|connect)|timed out|too slow|Empty reply|(Recv|Send) failure|Connection reset|early EOF|unexpected disconnect|hung up unexpectedly|transfer closed/i;
const REFUSED = /could not read Username|Authentication failed|returned error: 40[13]/;

export async function gitOnRemote(args: readonly string[], options: GitOptions & { remote: Remote }): Promise<string> {
  try {
    return await git(args, options);
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (REFUSED.test(error.message)) throw new GitError(`The forge refused its token for this. ${error.message}`);
    throw PASSING.test(error.message) && !/HTTP 4(?!08|29)/.test(error.message) ? new ForgeDown(error.message) : error;
  }
}

/** The commit at the tip of a branch there, if there is such a branch. */
export async function tipOf(branch: string, options: GitOptions & { remote: Remote }): Promise<string | undefined> {
  const ref = `refs/heads/${branch}`;
  const lines = await gitOnRemote(["ls-remote", "--", options.remote.url, ref], options);
  return lines
    .split("\n")
    .map((line) => line.split("\t"))
    .find(([, name]) => name === ref)?.[0];
}

/** It replaces the branch only if its tip is still `tip`, and with none, only if there is still no such branch. */
export async function push(
  commit: string,
  branch: string,
  tip: string | undefined,
  options: GitOptions & { remote: Remote },
): Promise<void> {
  if (!branch.startsWith("rouse/"))
    throw new Error(`Rouse pushes only to branches under rouse/, and not to ${branch}.`);
  const ref = `refs/heads/${branch}`;
  const lease = `--force-with-lease=${ref}:${tip ?? ""}`;
  await gitOnRemote(["push", "--quiet", lease, "--", options.remote.url, `${commit}:${ref}`], options);
}
