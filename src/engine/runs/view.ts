/** A run as every surface shows it. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import type { Db } from "../../store/store.ts";
import { ERROR_KINDS, FIRED_BY, OUTCOMES, RUN_STATUSES, SKIP_REASONS } from "../../vocabulary.ts";
import { type DeliveryView, deliveriesOfRuns, deliveryView } from "../notices/deliveries.ts";
import { teamNamesOf, teamView } from "../teams/teams.ts";
import { titlesOf } from "../usage/titles.ts";
import { NO_TOKENS, type Tokens, tokensOfRuns, tokensView } from "../usage/usage.ts";
import { filesOfRuns, fileView } from "./files.ts";
import { linksOf, linkView } from "./links.ts";
import type { Run } from "./runs.ts";
import { type Progress, progressOf, waitingView } from "./waiting.ts";
import { wouldDoOf, wouldDoView } from "./would-do.ts";

export const runView = z
  .object({
    run_id: z.string(),
    task_id: z.string(),
    task_title: z.string(),
    team: teamView,
    conversation_id: z.string().nullable(),
    status: z.enum(RUN_STATUSES),
    fired_by: z.enum(FIRED_BY),
    event_ids: z.array(z.string()),
    event_count: z.int().describe("How many events it answers. event_ids has only the newest"),
    scheduled_for: z.string(),
    started_at: z.string().nullable(),
    finished_at: z.string().nullable(),
    duration_ms: z.int().nullable(),
    outcome: z.enum(OUTCOMES).nullable(),
    error_kind: z.enum(ERROR_KINDS).nullable(),
    error: z.string().nullable(),
    skip_reason: z.enum(SKIP_REASONS).nullable(),
    missed_count: z.int().nullable().describe("How many due times a run that was skipped as missed stands for"),
    retry_of: z.string().nullable().describe("The failed run that it repeats"),
    dry_run: z.boolean(),
    would_do: z.array(wouldDoView).describe("The calls that a dry run recorded, and did not make"),
    trial_id: z.string().nullable().describe("The trial that it is a replay in"),
    repo: z.string().nullable().describe("What it has checked out, and at which commit"),
    commit: z.string().nullable(),
    verified: z.boolean().nullable().describe("How its task's verify last came out"),
    links: z.array(linkView).describe("What it made on a forge"),
    files: z.array(fileView).describe("What it gave to finish"),
    ...waitingView.shape,
    model: z.string().describe("The one that answered last, which may be a fallback"),
    token_budget: z.int().nullable().describe("The effective budget. Null is unlimited"),
    tokens: tokensView,
    deliveries: z.array(deliveryView).describe("Its notices to channels"),
  })
  .meta({ id: "Run" });
export type RunView = z.infer<typeof runView>;

export async function viewRuns(db: Db, runs: readonly Run[]): Promise<RunView[]> {
  const ids = runs.map(({ id }) => id);
  const tokens = await tokensOfRuns(db, ids);
  const deliveries = await deliveriesOfRuns(db, ids);
  const progress = await progressOf(db, runs);
  const titles = await titlesOf(db, runs);
  const teamOf = await teamNamesOf(db, runs);
  const wouldDo = await wouldDoOf(db, runs);
  const files = await filesOfRuns(
    db,
    runs.flatMap(({ id, outcome }) => (outcome ? [id] : [])),
  );
  return runs.map((run) => ({
    ...present(run, titles.get(run.task_id) ?? run.task_id, progress(run), tokens.get(run.id), deliveries.get(run.id)),
    team: teamOf(run.owner_id),
    files: files.get(run.id) ?? [],
    would_do: wouldDo.get(run.id) ?? [],
  }));
}

export async function viewRun(db: Db, run: Run): Promise<RunView> {
  const [view] = await viewRuns(db, [run]);
  return view as RunView;
}

function present(
  run: Run,
  title: string,
  progress: Progress,
  tokens: Tokens = NO_TOKENS,
  deliveries: DeliveryView[] = [],
): Omit<RunView, "files" | "team" | "would_do"> {
  const { started_at, finished_at } = run;
  const event_ids: string[] = JSON.parse(run.event_ids);
  return {
    run_id: run.id,
    task_id: run.task_id,
    task_title: title,
    conversation_id: run.conversation_id,
    status: run.status,
    fired_by: run.fired_by,
    event_ids,
    event_count: event_ids.length + run.unlisted_events,
    scheduled_for: iso(run.scheduled_for),
    started_at: iso(started_at),
    finished_at: iso(finished_at),
    duration_ms: started_at === null || finished_at === null ? null : finished_at - started_at,
    outcome: run.outcome,
    error_kind: run.error_kind,
    error: run.error,
    skip_reason: run.skip_reason,
    missed_count: run.missed_count,
    retry_of: run.retry_of,
    dry_run: run.dry_run === 1,
    trial_id: run.trial_id,
    repo: run.repo,
    commit: run.commit_sha,
    verified: run.verified === null ? null : run.verified === 1,
    links: linksOf(run),
    ...progress,
    model: progress.model ?? run.model,
    token_budget: run.token_budget,
    tokens,
    deliveries,
  };
}
