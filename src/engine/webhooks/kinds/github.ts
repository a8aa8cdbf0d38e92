/** GitHub. Gitea copies most of its bodies, and so shares the reading of them. */
import { checkSignature } from "../arrival.ts";
import { listOf } from "../fields.ts";
import type { WebhookKind } from "../kind.ts";
import { address, at, pluck, type Reading, readPush, translate, unknownEvent, withCommon } from "../reading.ts";

/** GitHub lists no more of a push's commits, and gives no total. */
const MOST_COMMITS = 2048;

export const github: WebhookKind = {
  verify: (arrival, secret) =>
    checkSignature(arrival, secret, { header: "X-Hub-Signature-256", prefix: "sha256=", signed: arrival.bytes }),
  identify: ({ header, bytes }) => header("x-github-delivery") ?? bytes,
  read: (body, { header }) => withCommon(readEvent(header("x-github-event"), body), commonOf(body)),
};

export function commonOf(body: unknown): { repo: unknown; actor: unknown } {
  return { repo: at(body, "repository.full_name"), actor: at(body, "sender.login") };
}

export function readEvent(event: string | undefined, body: unknown): Reading {
  const action = at(body, "action");
  switch (event) {
    case "ping":
      return { ignored: "A ping. The address and the secret are right." };
    case "create":
    case "delete":
      return { ignored: `The push that comes with a ${event} makes the event.` };
    case "push":
      return readPush(body, at(body, "head_commit"), listOf(at(body, "commits")).length >= MOST_COMMITS);
    case "pull_request":
      return readPullRequest(body, translate(action, { synchronize: "updated" }));
    case "issues":
      return { type: "scm.issue", values: { action, ...threadOf(at(body, "issue")) } };
    case "issue_comment":
    case "pull_request_review_comment":
      return readComment(body, action, at(body, "comment"));
    case "pull_request_review":
      return readReview(body, translate(action, { submitted: "created" }), at(body, "review"));
    case "release":
      return readRelease(at(body, "release"), action);
    case "workflow_run":
      return readWorkflowRun(body, action);
    case "check_suite":
      return readCheckSuite(body, action);
    default:
      return unknownEvent(event);
  }
}

function threadOf(thread: unknown): Record<string, unknown> {
  return {
    url: at(thread, "html_url"),
    number: at(thread, "number"),
    title: at(thread, "title"),
    body: at(thread, "body"),
    labels: pluck(at(thread, "labels"), "name"),
  };
}

export function readPullRequest(body: unknown, action: unknown): Reading {
  const pull = at(body, "pull_request");
  const head_repo = at(pull, "head.repo.full_name");
  const values = {
    action: action === "closed" && at(pull, "merged") === true ? "merged" : action,
    ...threadOf(pull),
    draft: at(pull, "draft"),
    base_branch: at(pull, "base.ref"),
    // A fork that has been deleted leaves no head repository.
    from_fork: head_repo !== commonOf(body).repo,
    head_branch: at(pull, "head.ref"),
    head_sha: at(pull, "head.sha"),
    head_repo,
  };
  return { type: "scm.pull_request", values };
}

function readComment(body: unknown, action: unknown, comment: unknown): Reading {
  const thread = threadOf(at(body, "issue") ?? at(body, "pull_request"));
  const values = {
    action,
    ...thread,
    url: at(comment, "html_url") || thread.url,
    body: at(comment, "body"),
    is_pull_request: Boolean(at(body, "is_pull") ?? at(body, "issue.pull_request") ?? at(body, "pull_request")),
  };
  return { type: "scm.comment", values };
}

export function readReview(body: unknown, action: unknown, review: unknown): Reading {
  return at(review, "body") ? readComment(body, action, review) : { ignored: "A review with no text is no comment." };
}

export function readRelease(release: unknown, action: unknown): Reading {
  const values = {
    action,
    url: at(release, "html_url"),
    tag: at(release, "tag_name"),
    title: at(release, "name"),
    body: at(release, "body"),
    draft: at(release, "draft"),
  };
  return { type: "scm.release", values };
}

function checksOf(run: unknown, action: unknown): Record<string, unknown> {
  return {
    action,
    conclusion: action === "completed" ? at(run, "conclusion") : undefined,
    number: at(run, "pull_requests.0.number"),
    head_branch: at(run, "head_branch"),
    head_sha: at(run, "head_sha"),
  };
}

function readWorkflowRun(body: unknown, action: unknown): Reading {
  const run = at(body, "workflow_run");
  const head_repo = at(run, "head_repository.full_name");
  const forPullRequest = at(run, "event") === "pull_request" || at(run, "event") === "pull_request_target";
  const values = {
    ...checksOf(run, action),
    url: at(run, "html_url"),
    title: at(body, "workflow.name") ?? at(run, "name"),
    from_fork: head_repo ? head_repo !== commonOf(body).repo : forPullRequest,
    head_repo,
  };
  return { type: "scm.pipeline", values };
}

function readCheckSuite(body: unknown, action: unknown): Reading {
  const suite = at(body, "check_suite");
  if (at(suite, "app.slug") === "github-actions") {
    return { ignored: "The workflow_run that comes with this check_suite makes the event." };
  }
  const values = {
    ...checksOf(suite, action),
    url: address(at(body, "repository.html_url"), "commit", at(suite, "head_sha"), "checks"),
    title: at(suite, "app.name"),
    // GitHub names no branch for a commit in a fork.
    from_fork: !at(suite, "head_branch"),
  };
  return { type: "scm.pipeline", values };
}
