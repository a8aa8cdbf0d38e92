/** The words for what a run made. The web app loads this file. */
import type { Link } from "./links.ts";

export const LINK_WORDS: Record<Link["kind"], string> = { pull_request: "Pull request", comment: "Comment" };

export function linkLines(links: readonly Link[]): string {
  return links.map(({ kind, url }) => `${LINK_WORDS[kind]}: ${url}`).join("\n");
}
