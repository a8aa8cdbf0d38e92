/** A proposal is a workspace's change, made into a commit and stored before anyone is asked about it. */
import { RouseError } from "../../base/errors.ts";
import { newOrderedId } from "../../base/ids.ts";
import { type Change, type Diff, MOST_PACK_BYTES, MOST_PATCH_BYTES } from "../../git/change.ts";
import { TooLarge } from "../../git/git.ts";
import type { Mirror } from "../../git/mirror.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { Run } from "../runs/runs.ts";
import type { ToolContext } from "../work/tool.ts";
import type { Work } from "../work/work.ts";
import type { Repo } from "./repo.ts";

export type Proposal = RowOf<"proposals">;

/** A forge runs these with the repository's secrets as soon as they are pushed. */
const CI_DEFINITIONS =
  /^\.(github|gitea|forgejo|gitlab|circleci|buildkite|woodpecker|semaphore|tekton|ci)(\/|$)|(^|\/)(jenkinsfile[^/]*|(action|\.?[\w.-]*gitlab-ci|\.travis|\.drone|\.woodpecker|\.cirrus|\.?appveyor|azure-pipelines|bitbucket-pipelines|cloudbuild|buildspec)\.ya?ml)$/i;

export function touchesCi({ files }: Diff): boolean {
  return files.some(({ path }) => CI_DEFINITIONS.test(path));
}

/** In seconds. A change that was approved waits for its forge as long as it would have for a person. */
export function patienceFor({ policy, config }: Core): number {
  return Math.max(policy.parked_run_ttl_seconds || Infinity, config.jobs.provider_wait_seconds);
}

export function lastProposal(db: Db, runId: string): Promise<Proposal | undefined> {
  return db
    .selectFrom("proposals")
    .selectAll()
    .where("run_id", "=", runId)
    .orderBy("id", "desc")
    .limit(1)
    .executeTakeFirst();
}

export function proposalOf(db: Db, { id, conversationId }: ToolContext["call"]): Promise<Proposal | undefined> {
  return db
    .selectFrom("proposals")
    .selectAll()
    .where("conversation_id", "=", conversationId)
    .where("call_id", "=", id)
    .executeTakeFirst();
}

/** A pull request from such a commit would hold more commits than its diff showed, such as those that a person removed. */
export async function whyNotOnBase(mirror: Mirror, { commit_sha, branch }: Run): Promise<RouseError | undefined> {
  if (await mirror.holds(commit_sha ?? "", `refs/heads/${branch}`)) return undefined;
  const words = `The checkout's commit is not on the branch ${branch}, so no change to it can be proposed there.`;
  return new RouseError("conflict", words);
}

export interface Draft {
  tree: string;
  diff: Diff;
  sha: string;
  pack: Buffer;
}

/** Throws `invalid` for a change that cannot be proposed. */
export async function draftOf({ core }: Work, repo: Repo, run: Run, change: Change, title: string): Promise<Draft> {
  if (change.isEmpty)
    throw new RouseError("invalid", "There is no change to propose. Files that git ignores do not count.");
  try {
    const { patch, files } = await change.diff();
    const added = (await change.lines()).split("\n").flatMap((line) => (line[0] === "+" ? [line.slice(1)] : []));
    if (core.redact.spans([...files.map(({ path }) => path), ...added].join("\n")).length > 0) {
      throw new RouseError("invalid", "The change holds a secret that Rouse knows. Take it out.");
    }
    // The repository may have had one already, in a line that is removed or that stands beside the change.
    const diff = { patch: core.redact(patch), files };
    const message = `${title}\n\nRouse-Run: ${run.id}\n`;
    return { tree: change.tree, diff, ...(await change.commit(message, repo.forge.author, core.clock.now())) };
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    const limits = `${MOST_PATCH_BYTES / 1e6} MB of patch, and ${MOST_PACK_BYTES / 1e6} MB with its binary files`;
    throw new RouseError(
      "invalid",
      `The change is too large: it may have ${limits}. See git status for files that should be ignored.`,
    );
  }
}

/** It replaces one that the same call stored before a crash. */
export async function saveProposal(
  { core, claim }: Work,
  run: Run,
  call: ToolContext["call"],
  draft: Draft,
): Promise<Proposal> {
  const place = { conversation_id: call.conversationId, call_id: call.id };
  const content = { commit_sha: draft.sha, pack: draft.pack.toString("base64"), branch: null };
  const proposal = { id: newOrderedId("prop"), created_at: core.clock.now(), run_id: run.id, ...place, ...content };
  await claim.save(async ({ db }) => {
    await db
      .deleteFrom("proposals")
      .where((eb) => eb.and(place))
      .execute();
    await db.insertInto("proposals").values(proposal).execute();
  });
  return proposal;
}
