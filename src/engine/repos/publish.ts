/**
 * Pushes a stored proposal, and opens or updates its pull request. Each effect is recorded first, and the forge is asked
 * what it has already, so all of this can be done again after a crash or an outage.
 */
import { createHash } from "node:crypto";
import { RouseError } from "../../base/errors.ts";
import type { Proposed, PullRequest } from "../../forges/forge.ts";
import { withPack } from "../../git/change.ts";
import { GitError, type GitOptions } from "../../git/git.ts";
import { push, tipOf } from "../../git/remote.ts";
import type { RowOf } from "../../store/tables.ts";
import { recordPost } from "../events/posts.ts";
import type { Run } from "../runs/runs.ts";
import { ownTask } from "../tasks/task.ts";
import type { Work } from "../work/work.ts";
import { type Proposal, whyNotOnBase } from "./proposals.ts";
import type { Repo } from "./repo.ts";

type Branch = RowOf<"branches">;

const MOST_RACES = 20;
const REMEMBERED_PUSHES = 20;

interface Publishing {
  work: Work;
  repo: Repo;
  run: Run;
  proposal: Proposal;
}

export async function publish(
  publishing: Publishing,
  fields: Proposed,
): Promise<{ pull: PullRequest; isNew: boolean }> {
  const { work, repo, run, proposal } = publishing;
  const { signal } = work.claim;
  const head = await repo.withMirror(async (mirror) => {
    await mirror.fetch(await repo.remote());
    await mirror.need(run.commit_sha ?? "", repo.remote);
    const refusal = await whyNotOnBase(mirror, run);
    const pack = Buffer.from(proposal.pack, "base64");
    return withPack(mirror, pack, (options) => pushSomewhere(publishing, options, refusal));
  });
  const find = (): Promise<PullRequest | undefined> => repo.forge.pullRequestFrom(repo.path, head, signal);
  const found = await find();
  if (found) {
    if (found.isOpen) await repo.forge.updatePullRequest(repo.path, found.number, fields, signal);
    return { pull: found, isNew: false };
  }
  const opened = repo.forge.openPullRequest(repo.path, { ...fields, head, base: run.branch ?? "" }, signal);
  // A request that was sent before a crash may have arrived since.
  const pull = await opened.catch(
    async (error: unknown) => (error instanceof RouseError && (await find())) || Promise.reject(error),
  );
  return { pull, isNew: true };
}

/**
 * Gives the branch. That is the task's last for this subject, unless a person has pushed there or its pull request is
 * closed. `refusal` stops only a push that has yet to be made.
 */
async function pushSomewhere(publishing: Publishing, git: GitOptions, refusal?: RouseError): Promise<string> {
  const { work, repo, run, proposal } = publishing;
  const options = { ...git, remote: await repo.remote() };
  const sha = proposal.commit_sha;
  let number = await numberToTry(publishing);
  for (let races = 0; races < MOST_RACES; ) {
    const branch = await branchNumbered(publishing, number);
    const [tip, pull] = await Promise.all([
      tipOf(branch.name, options),
      repo.forge.pullRequestFrom(repo.path, branch.name, git.signal),
    ]);
    if (tip === sha || pull?.headSha === sha) return branch.name;
    const isOurs =
      branch.task_id === run.task_id &&
      branch.subject === (run.subject ?? "") &&
      (!tip || JSON.parse(branch.pushed).includes(tip));
    if (!isOurs || (pull && !(tip && pull.isOpen && pull.baseBranch === run.branch))) {
      number++;
      continue;
    }
    if (refusal) throw refusal;
    await recordPush(work, branch, proposal);
    try {
      await push(sha, branch.name, tip, options);
      return branch.name;
    } catch (error) {
      // Somebody got there between the look and the push.
      if (!(error instanceof GitError) || tip === (await tipOf(branch.name, options))) throw error;
      races++;
    }
  }
  throw new RouseError("conflict", `Somebody else pushed to the branch first, ${MOST_RACES} times.`);
}

async function numberToTry({ work, repo, run, proposal }: Publishing): Promise<number> {
  const key = { task_id: run.task_id, repo: repo.name.toLowerCase(), subject: run.subject ?? "" };
  const last = await work.claim.read((db) =>
    db
      .selectFrom("branches")
      .select("number")
      .where((eb) => eb.and({ ...key, ...(proposal.branch && { name: proposal.branch }) }))
      .orderBy("number", "desc")
      .limit(1)
      .executeTakeFirst(),
  );
  return last?.number ?? 1;
}

/** The name holds no title, which may be the start of a prompt. Another task may have it already. */
async function branchNumbered({ work: { claim }, repo, run }: Publishing, number: number): Promise<Branch> {
  const task = await claim.read((db) => ownTask(db, run.owner_id, run.task_id));
  const about = run.subject && createHash("sha256").update(run.subject).digest("hex").slice(0, 8);
  const parts = [(task.declared_name ?? task.id.slice(0, 13)).replace(/[._]/g, "-"), about, number > 1 && number];
  const key = { repo: repo.name.toLowerCase(), name: `rouse/${parts.filter(Boolean).join("-")}` };
  const stored = await claim.read((db) =>
    db
      .selectFrom("branches")
      .selectAll()
      .where((eb) => eb.and(key))
      .executeTakeFirst(),
  );
  return stored ?? { ...key, task_id: run.task_id, subject: run.subject ?? "", number, pushed: "[]" };
}

/** It is fenced, so a run that was cancelled meanwhile pushes nothing. */
async function recordPush({ claim }: Work, branch: Branch, proposal: Proposal): Promise<void> {
  await claim.save(async (tx) => {
    const { db } = tx;
    await recordPost(tx, proposal.run_id, branch.repo, { branch: branch.name, sha: proposal.commit_sha });
    await db
      .insertInto("branches")
      .values(branch)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    const key = { repo: branch.repo, name: branch.name };
    const stored = await db
      .selectFrom("branches")
      .select("pushed")
      .where((eb) => eb.and(key))
      .forUpdate()
      .executeTakeFirstOrThrow();
    const pushed = JSON.stringify(
      [...new Set([...JSON.parse(stored.pushed), proposal.commit_sha])].slice(-REMEMBERED_PUSHES),
    );
    await db
      .updateTable("branches")
      .set({ pushed })
      .where((eb) => eb.and(key))
      .execute();
    await db.updateTable("proposals").set({ branch: branch.name }).where("id", "=", proposal.id).execute();
  });
}
