/** What the answers of several kinds have in common. */
import { z } from "zod";
import { RouseError } from "../base/errors.ts";
import type { Listed } from "./api.ts";
import type { Comment, Comments } from "./forge.ts";

/** @limit Repositories: Failed checks read for one pull request (count) */
export const MOST_CHECKS = 10;

/** On GitHub and Gitea. A name with more parts would reach into the API of the repository that it begins with. */
export function pathOf(repo: string): string {
  if (repo.split("/").length === 2) return `/repos/${repo}`;
  throw new RouseError("invalid", `A repository on this forge is named owner/name, and ${repo} is not.`);
}

export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? "");

export const mainBranch = z.object({ default_branch: text }).transform((repo) => repo.default_branch);

export const time = z.string().transform(Date.parse);

/** The author of what a deleted account wrote is null. */
export const login = z
  .object({ login: z.string() })
  .nullish()
  .transform((user) => user?.login ?? "ghost");

/** GitHub's, and Gitea's too. */
export const issue = z
  .object({
    number: z.number(),
    html_url: z.string(),
    title: text,
    body: text,
    user: login,
    state: z.string(),
    pull_request: z.unknown().optional(),
  })
  .transform(({ number, html_url, title, body, user, state, pull_request }) => ({
    number,
    isPullRequest: Boolean(pull_request),
    url: html_url,
    title,
    body,
    author: user,
    isOpen: state === "open",
  }));

export const written = z.object({ id: z.number(), html_url: text, user: login, body: text, created_at: time });

export function commentOf(kind: Comment["kind"], each: z.output<typeof written>): Comment {
  return { kind, id: each.id, url: each.html_url, author: each.user, body: each.body, createdAt: each.created_at };
}

export const comment = written.transform((each) => commentOf("comment", each));

export function inOrder(...lists: Listed<Comment>[]): Comments {
  const comments = lists.flatMap(({ items }) => items).sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
  return { comments, isCut: lists.some(({ isCut }) => isCut) };
}
