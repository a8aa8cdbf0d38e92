/** GitLab's paths, and the shapes that several of its answers share. */
import { z } from "zod";
import type { ThreadId } from "../../forge.ts";

export function projectOf(repo: string): string {
  return `/projects/${encodeURIComponent(repo)}`;
}

export function threadOf(repo: string, { number, isPullRequest }: ThreadId): string {
  return `${projectOf(repo)}/${isPullRequest ? "merge_requests" : "issues"}/${number}`;
}

export function mergeRequestOf(repo: string, number: number): string {
  return threadOf(repo, { number, isPullRequest: true });
}

export const username = z
  .object({ username: z.string() })
  .nullish()
  .transform((user) => user?.username ?? "ghost");

/** A merge request is `locked` while it is being merged. */
export const isOpen = z.string().transform((state) => state === "opened" || state === "locked");
