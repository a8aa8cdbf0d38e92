/** Which issue or pull request a tool's call is about. */
import { z } from "zod";
import { invalid, RouseError } from "../../base/errors.ts";
import { allowsRepo, notAmongRepos } from "../access/repos.ts";
import { type ForgeEvent, forgeEventOfRun } from "../events/forge-event.ts";
import type { Run } from "../runs/runs.ts";
import type { Work } from "../work/work.ts";
import { type Repo, repoNamed, runOf } from "./repo.ts";

export const threadNumber = z.int().min(1).optional().describe("Default: the event's");

export interface RunOnForge {
  run: Run;
  event: ForgeEvent | undefined;
  /** The run's, or else its event's. */
  repo: string;
}

/** Nothing for a chat, or a run that has no repository. */
export async function runOnForge(work: Work): Promise<RunOnForge | undefined> {
  const { core, claim } = work;
  if (claim.turn.run_id === null) return undefined;
  const run = await runOf(work);
  const event = await claim.read((db) => forgeEventOfRun(core.config, db, run));
  const repo = run.repo ?? event?.repo;
  return repo === undefined ? undefined : { run, event, repo };
}

export interface Target extends Repo {
  id: { number: number; isPullRequest?: boolean };
  isEvents: boolean;
}

export function targetOf(work: Work, { event, repo: own }: RunOnForge, number: number | undefined): Target {
  // A task may check out one repository and hear of another, where the same number is another thread.
  const isSame = number === event?.thread?.number && own.toLowerCase() === event?.repo.toLowerCase();
  const events = number === undefined || isSame ? event?.thread : undefined;
  const id = events ?? (number === undefined ? undefined : { number });
  if (!id) throw invalid("number", "No event names an issue or a pull request for this run, so give its number.");
  const repo = events && event ? event.repo : own;
  if (!allowsRepo(work.profile, repo)) throw new RouseError("forbidden", notAmongRepos(work.profile, repo));
  return { ...repoNamed(work, repo), id, isEvents: events !== undefined };
}
