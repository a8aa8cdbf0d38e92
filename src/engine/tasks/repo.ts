/** Refuses a task's `repo` or `ref` that could never be checked out. */
import { invalid } from "../../base/errors.ts";
import { shown, suggestion } from "../../base/input/validate.ts";
import { readRepo } from "../../forges/repo.ts";
import { allowsRepo, notAmongRepos } from "../access/repos.ts";
import type { Rules } from "../core/core.ts";
import { isForgeType } from "../events/forge-event.ts";
import type { Columns } from "./fields.ts";

const DECIDING = ["repo", "ref", "on_type", "access_profile"] as const;
type Saved = Partial<Pick<Columns, (typeof DECIDING)[number]>>;

/** What is as it was `before` does not stand in the way of another change. */
export function assertRepoAllowed(config: Rules["config"], task: Saved, before: Saved = {}): void {
  const { repo, ref, on_type = null, access_profile } = task;
  if (DECIDING.every((column) => task[column] === before[column])) return;
  if (ref && !repo) throw invalid("ref", "A ref is of a repository. Give repo too, or clear ref.");
  if (ref && /[\0- ~^:?*[\\\x7f]|\.\.|@\{|^-/.test(ref))
    throw invalid("ref", `${shown(ref)} is not the name of a branch, a tag or a commit.`);
  const profile = config.access_profiles.find(({ name }) => name === access_profile);
  if (!repo || !profile) return;
  if (repo === "event") {
    if (!isForgeType(on_type)) throw invalid("repo", "repo: event needs a task that fires on a repo.* or scm.* event.");
    if (profile.repos.length === 0) throw invalid("repo", `The access profile ${profile.name} has no repos.`);
    return;
  }
  const forge = readRepo(repo)?.forge;
  if (!forge)
    throw invalid("repo", `A repo is forge/owner/name, such as github/acme/app, or event; got ${shown(repo)}.`);
  const forges = Object.keys(config.forges);
  if (!forges.some((name) => name.toLowerCase() === forge.toLowerCase())) {
    const advice = forges.length > 0 ? suggestion(forge, forges) : "Add it under forges in rouse.yaml.";
    throw invalid("repo", `There is no forge ${shown(forge)}. ${advice}`);
  }
  if (!allowsRepo(profile, repo)) throw invalid("repo", notAmongRepos(profile, repo));
}
