/** GitLab. */
import { checkStandardSignature, checkToken } from "../arrival.ts";
import { listOf } from "../fields.ts";
import type { WebhookKind } from "../kind.ts";
import {
  address,
  at,
  hasMoreCommits,
  isDraftTitle,
  pluck,
  type Reading,
  readPush,
  translate,
  unknownEvent,
  withCommon,
} from "../reading.ts";

const THREAD_ACTIONS = { open: "opened", close: "closed", reopen: "reopened", merge: "merged", update: "edited" };
const COMMENT_ACTIONS = { create: "created", update: "edited" };
const RELEASE_ACTIONS = { create: "published", update: "edited", delete: "deleted" };
const CONCLUSIONS = { success: "success", failed: "failure", canceled: "cancelled", skipped: "skipped" };
const PROGRESS = { pending: "requested", running: "in_progress" };

export const gitlab: WebhookKind = {
  verify: (arrival, secret) =>
    secret.startsWith("whsec_") && arrival.header("webhook-signature")
      ? checkStandardSignature(arrival, secret)
      : checkToken(arrival, secret, "X-Gitlab-Token"),
  // Its UUID headers will not do: one changes on a retry, and the other can be shared by several events.
  identify: ({ header, bytes }) => header("webhook-id") ?? header("idempotency-key") ?? bytes,
  read: (body) =>
    withCommon(readEvent(body), {
      repo: at(body, "project.path_with_namespace"),
      actor: at(body, "user_username") ?? at(body, "user.username"),
    }),
};

function readEvent(body: unknown): Reading {
  const kind = at(body, "object_kind") ?? at(body, "event_name");
  const subject = at(body, "object_attributes");
  switch (kind) {
    case "push":
    case "tag_push": {
      const id = at(body, "checkout_sha") ?? at(body, "after");
      const head = listOf(at(body, "commits")).find((commit) => at(commit, "id") === id) ?? { id };
      return readPush(body, head, hasMoreCommits(body, at(body, "total_commits_count")));
    }
    case "merge_request":
      return readMergeRequest(body, subject);
    case "issue":
      return { type: "scm.issue", values: { action: actionOf(subject), ...threadOf(subject, at(body, "labels")) } };
    case "note":
      return readNote(body, subject);
    case "release":
      return readRelease(body);
    case "pipeline":
      return readPipeline(body, subject);
    default:
      return unknownEvent(kind);
  }
}

/** The Test button sends no action. */
function actionOf(thread: unknown): unknown {
  return translate(at(thread, "action"), THREAD_ACTIONS) ?? at(thread, "state");
}

function threadOf(thread: unknown, labels?: unknown): Record<string, unknown> {
  return {
    url: at(thread, "url"),
    number: at(thread, "iid"),
    title: at(thread, "title"),
    body: at(thread, "description"),
    labels: pluck(labels ?? at(thread, "labels"), "title"),
  };
}

function isFromFork(request: unknown): boolean {
  return at(request, "source_project_id") !== at(request, "target_project_id");
}

function readMergeRequest(body: unknown, request: unknown): Reading {
  const draft = at(request, "draft") ?? at(request, "work_in_progress");
  const wasDraft = at(body, "changes.draft.previous") ?? isDraftTitle(at(body, "changes.title.previous"));
  // GitLab calls every change an update. Only one with new commits has `oldrev`.
  let action = actionOf(request);
  if (action === "edited" && at(request, "oldrev")) action = "updated";
  else if (action === "edited" && wasDraft && !draft) action = "ready_for_review";
  const values = {
    action,
    ...threadOf(request, at(body, "labels")),
    draft,
    base_branch: at(request, "target_branch"),
    from_fork: isFromFork(request),
    head_branch: at(request, "source_branch"),
    head_sha: at(request, "last_commit.id"),
    head_repo: at(request, "source.path_with_namespace"),
  };
  return { type: "scm.pull_request", values };
}

function readNote(body: unknown, note: unknown): Reading {
  const on = at(note, "noteable_type");
  if (on !== "Issue" && on !== "MergeRequest") return { ignored: "The comment is on no issue or merge request." };
  if (at(note, "system") === true) return { ignored: "GitLab itself wrote the note." };
  const values = {
    action: translate(at(note, "action") ?? "create", COMMENT_ACTIONS),
    ...threadOf(at(body, on === "Issue" ? "issue" : "merge_request")),
    url: at(note, "url"),
    body: at(note, "note"),
    is_pull_request: on === "MergeRequest",
  };
  return { type: "scm.comment", values };
}

function readRelease(release: unknown): Reading {
  const values = {
    action: translate(at(release, "action"), RELEASE_ACTIONS),
    url: at(release, "url"),
    tag: at(release, "tag"),
    title: at(release, "name"),
    body: at(release, "description"),
  };
  return { type: "scm.release", values };
}

function readPipeline(body: unknown, pipeline: unknown): Reading {
  const status = at(pipeline, "status");
  const conclusion = Object.entries(CONCLUSIONS).find(([word]) => word === status)?.[1];
  const request = at(body, "merge_request");
  const values = {
    action: conclusion ? "completed" : translate(status, PROGRESS),
    url: at(pipeline, "url") ?? address(at(body, "project.web_url"), "-/pipelines", at(pipeline, "id")),
    conclusion,
    title: at(pipeline, "name"),
    number: at(request, "iid"),
    [at(pipeline, "tag") === true ? "tag" : "head_branch"]: at(pipeline, "ref"),
    from_fork: isFromFork(request),
    head_sha: at(pipeline, "sha"),
  };
  return { type: "scm.pipeline", values };
}
