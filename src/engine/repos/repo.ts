/** A run's way to its repository: the forge, and the mirror on this machine. */
import { join } from "node:path";
import { RouseError } from "../../base/errors.ts";
import type { Forge, Remote } from "../../forges/forge.ts";
import { forgeOf } from "../../forges/forges.ts";
import { readRepo } from "../../forges/repo.ts";
import { type Change, withChange } from "../../git/change.ts";
import { type Mirror, withMirror } from "../../git/mirror.ts";
import { workspaceOf } from "../access/workspaces.ts";
import type { Core } from "../core/core.ts";
import { ownRun, type Run } from "../runs/runs.ts";
import type { Work } from "../work/work.ts";

export interface Repo {
  /** `forge/owner/name` */
  name: string;
  /** `owner/name` */
  path: string;
  forge: Forge;
  remote(): Promise<Remote>;
  withMirror<T>(use: (mirror: Mirror) => Promise<T>): Promise<T>;
}

export function mirrorsIn({ home }: Pick<Core, "home">): string {
  return join(home, "mirrors");
}

export function repoNamed({ core, claim: { signal } }: Work, name: string): Repo {
  const read = readRepo(name);
  const forge = read && forgeOf(core.config, read.forge);
  if (!read || !forge) throw new RouseError("not_found", `The repository ${name} is on no forge that is configured.`);
  return {
    name,
    path: read.path,
    forge,
    remote: () => forge.remote(read.path, signal),
    withMirror: (use) => withMirror({ root: mirrorsIn(core), repo: name, signal, now: core.clock.now() }, use),
  };
}

export function runOf({ claim }: Work): Promise<Run> {
  return claim.read((db) => ownRun(db, claim.turn.owner_id, claim.turn.run_id ?? ""));
}

/** For a run that has its checkout. */
export async function withChangeOf<T>(work: Work, use: (change: Change, mirror: Mirror) => Promise<T>): Promise<T> {
  const run = await runOf(work);
  const [repo, commit] = [repoNamed(work, run.repo ?? ""), run.commit_sha ?? ""];
  const workspace = await workspaceOf(work.core, work.profile, work.caller);
  return repo.withMirror(async (mirror) => {
    await mirror.need(commit, repo.remote);
    return withChange(mirror, workspace, commit, (change) => use(change, mirror));
  });
}
