/** Gitea and Forgejo, where they differ from GitHub. */
import { type Arrival, checkSignature, contentOf, sha256 } from "../arrival.ts";
import type { WebhookKind } from "../kind.ts";
import {
  at,
  hasMoreCommits,
  isDeletion,
  isDraftTitle,
  type Reading,
  readPush,
  translate,
  withCommon,
} from "../reading.ts";
import { commonOf, readEvent, readPullRequest, readRelease, readReview } from "./github.ts";

export const gitea: WebhookKind = {
  verify(arrival, secret) {
    const header = arrival.header("x-forgejo-signature") ? "X-Forgejo-Signature" : "X-Gitea-Signature";
    return checkSignature(arrival, secret, { header, signed: contentOf(arrival) });
  },
  // A replay gets a new id.
  identify: (arrival) => `${eventOf(arrival)} ${sha256(contentOf(arrival)).toString("hex")}`,
  read: (body, arrival) => withCommon(readGiteaEvent(eventOf(arrival), body), commonOf(body)),
};

function eventOf({ header }: Arrival): string | undefined {
  return header("x-forgejo-event") ?? header("x-gitea-event");
}

function readGiteaEvent(event: string | undefined, body: unknown): Reading {
  switch (event) {
    case "push":
      // Deleting a branch sends only a delete, and deleting a tag sends both.
      if (isDeletion(body)) return { ignored: "The delete that comes with this push makes the event." };
      return readPush(body, at(body, "head_commit"), hasMoreCommits(body, at(body, "total_commits")));
    case "delete": {
      const ref = at(body, "ref");
      const name = typeof ref === "string" ? ref.replace(/^refs\/(heads|tags)\//, "") : undefined;
      return { type: "repo.ref_deleted", values: at(body, "ref_type") === "tag" ? { tag: name } : { branch: name } };
    }
    case "pull_request":
      return readPullRequest(body, pullActionOf(body));
    case "pull_request_approved":
    case "pull_request_rejected":
    case "pull_request_comment":
      return readReview(body, "created", { body: at(body, "review.content") });
    case "release":
      return readRelease(at(body, "release"), translate(at(body, "action"), { updated: "edited" }));
    case "action_run_success":
    case "action_run_failure":
      return readForgejoRun(at(body, "run"));
    default:
      return readEvent(event, body);
  }
}

/** A draft is marked in its title, so becoming ready is an edit of that. */
function pullActionOf(body: unknown): unknown {
  const action = at(body, "action");
  const wasDraft = action === "edited" && isDraftTitle(at(body, "changes.title.from"));
  if (wasDraft && !isDraftTitle(at(body, "pull_request.title"))) return "ready_for_review";
  return translate(action, { synchronized: "updated" });
}

function readForgejoRun(run: unknown): Reading {
  const ref = at(run, "prettyref");
  const pull = typeof ref === "string" ? /^#(\d+)$/.exec(ref)?.[1] : undefined;
  const values = {
    repo: at(run, "repository.full_name"),
    actor: at(run, "trigger_user.login"),
    action: "completed",
    url: at(run, "html_url"),
    conclusion: at(run, "status"),
    title: at(run, "workflow_id"),
    number: Number(pull),
    from_fork: at(run, "is_fork_pull_request"),
    head_branch: ref,
    head_sha: at(run, "commit_sha"),
  };
  return { type: "scm.pipeline", values };
}
