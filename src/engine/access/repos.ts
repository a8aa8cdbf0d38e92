/** The repositories that a profile may use. Forges ignore letter case in their names, and so does this. */
import type { Profile } from "./profiles.ts";
import { matches } from "./tool-names.ts";

/** `repo` may be a pattern too. Only a `*` matches its `*`, so it then stands for all that it can match. */
export function allowsRepo({ repos }: Pick<Profile, "repos">, repo: string): boolean {
  return repos.some((pattern) => matches(pattern, repo.toLowerCase()));
}

export function notAmongRepos({ name }: Pick<Profile, "name">, repo: string): string {
  return `The repository ${repo} is not among the repos of the access profile ${name}.`;
}
