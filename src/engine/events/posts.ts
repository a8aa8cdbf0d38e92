/** What runs post to a forge. An event about such a thing carries the run's chain, so no task can fire itself. */
import type { Db, Tx } from "../../store/store.ts";
import type { Cause } from "../core/operation.ts";
import type { ForgeEvent } from "./forge-event.ts";

/** A commit on a branch, which stands for its pull request too. Or all that one task says on one thread. */
type Post = { branch: string; sha: string } | { taskId: string; login: string; thread: Required<ForgeEvent>["thread"] };

/**
 * Commit this before the forge is asked, since its webhook may come before its reply. It may be repeated. `repo` is the
 * whole name. For a push, and the pull request that follows: `recordPost(tx, run.id, run.repo, { branch, sha })`.
 */
export async function recordPost(tx: Tx, run_id: string, repo: string, post: Post): Promise<void> {
  await tx.db
    .insertInto("posts")
    .values({ repo: repo.toLowerCase(), what: keyOf(post), run_id })
    .onConflict((conflict) => conflict.columns(["repo", "what"]).doUpdateSet({ run_id }))
    .execute();
}

function keyOf(post: Post): string {
  if ("sha" in post) return `commit ${post.sha} ${post.branch}`;
  const { taskId, login, thread } = post;
  return `comment ${taskId} ${login.toLowerCase()} ${thread.isPullRequest ? "pull" : "issue"} ${thread.number}`;
}

/** Whose a comment is, and which call wrote it. */
export interface Mark {
  taskId: string;
  call: string;
}

/** Forges do not show the mark. It comes first, where neither a cut nor an open code block can reach it. */
export function marked({ taskId, call }: Mark, text: string): string {
  return `<!-- rouse ${taskId} ${call} -->\n\n${text}`;
}

const MARK = /^<!-- rouse (\w{1,60}) ([\w-]{1,60}) -->\s*/;

/** Anyone can copy a mark, so it counts only in what Rouse's own account wrote. */
export function markOf(body: string): Mark | undefined {
  const [, taskId, call] = MARK.exec(body) ?? [];
  return taskId && call ? { taskId, call } : undefined;
}

export function unmarked(body: string): string {
  return body.replace(MARK, "");
}

/** The run that posted what an event is about. `body` is the event's. */
export async function posterOf(db: Db, type: string, event: ForgeEvent, body: string): Promise<Cause | null> {
  const { repo, actor, thread, sha, branch, fromFork } = event;
  let posts = db.selectFrom("posts").where("posts.repo", "=", repo.toLowerCase());
  const mark = type === "scm.comment" ? markOf(body) : undefined;
  if (mark && actor && thread) {
    posts = posts.where("what", "=", keyOf({ taskId: mark.taskId, login: actor, thread }));
  } else if (!sha || fromFork) {
    return null;
  } else if (type === "scm.pipeline" && thread) {
    // A pull request's pipeline may name a ref of the forge's own, in place of the branch.
    posts = posts.where("what", "like", keyOf({ sha, branch: "%" }));
  } else {
    posts = posts.where("what", "=", keyOf({ sha, branch: branch ?? "" }));
  }
  const run = await posts.innerJoin("runs", "runs.id", "posts.run_id").select(["id", "chain"]).executeTakeFirst();
  return run ? { id: run.id, chain: JSON.parse(run.chain) } : null;
}
