/** Whether git is installed, and each forge takes its login. With no forge, there is nothing to check. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { RouseError } from "../../base/errors.ts";
import { type Forge, ForgeDown } from "../../forges/forge.ts";
import { forgeOf } from "../../forges/forges.ts";
import type { ForgeConfig } from "../../forges/kind.ts";
import { readRepo } from "../../forges/repo.ts";
import type { Finding, OwnCheck, Subject } from "../check.ts";

/** The first to take settings from its environment, which is how Rouse gives them. */
const LEAST_GIT = "2.31";
/** @limit The server: The repositories that the doctor looks up on each forge (count) */
const MOST_REPOS = 10;

export function forgeChecks({ config, env }: Subject): OwnCheck[] {
  const named = [...new Set(config.access_profiles.flatMap(({ repos }) => repos))].flatMap(
    (each) => readRepo(each) ?? [],
  );
  const checks = Object.values(config.forges).flatMap((entry): OwnCheck[] => {
    const forge = forgeOf(config, entry.name);
    const repos = named.flatMap(({ forge, path }) => (forge === entry.name ? [path] : [])).slice(0, MOST_REPOS);
    return forge ? [{ name: `forge ${entry.name}`, run: (signal) => tryForge(entry, forge, repos, signal) }] : [];
  });
  return checks.length > 0 ? [{ name: "git", run: (signal) => tryGit(env, signal) }, ...checks] : [];
}

async function tryGit({ PATH }: NodeJS.ProcessEnv, signal: AbortSignal): Promise<Finding> {
  const said = await promisify(execFile)("git", ["--version"], { env: { PATH }, signal }).catch(() => undefined);
  const [version] = /\d+(\.\d+)+/.exec(said?.stdout ?? "") ?? [];
  const advice = `Install git ${LEAST_GIT} or later, as with: sudo apt install git`;
  if (!version) return { ok: false, detail: "git is not on the PATH, so no repository can be checked out.", advice };
  if (version.localeCompare(LEAST_GIT, "en", { numeric: true }) < 0)
    return { ok: false, detail: `git ${version} is too old.`, advice };
  return { ok: true, detail: `git ${version} is installed.` };
}

async function tryForge(
  { name, url }: ForgeConfig,
  forge: Forge,
  repos: string[],
  signal: AbortSignal,
): Promise<Finding> {
  let known = "";
  try {
    known = `${url} knows Rouse as ${await forge.self(signal)}.`;
    for (const repo of repos) await forge.defaultBranch(repo, signal);
    return { ok: true, detail: repos.length > 0 ? `${known} It can see ${repos.join(", ")}.` : known };
  } catch (error) {
    if (!(error instanceof ForgeDown || error instanceof RouseError)) throw error;
    const detail = `${known}\n${error.message}`.trim();
    if (error instanceof ForgeDown)
      return {
        ok: false,
        detail,
        advice: `Check that ${url} is the forge's address and that it is up, or try again later.`,
      };
    const advice = known
      ? "Give Rouse access to that repository, or correct the profile's repos."
      : `Check the kind and url under forges.${name}, and that its login is valid and has the rights that docs/forges.md lists.`;
    return { ok: false, detail, advice };
  }
}
