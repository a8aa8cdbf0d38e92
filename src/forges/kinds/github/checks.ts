/** GitHub's three sorts of check: jobs of Actions, check runs of other apps, and statuses. Each needs its own right. */
import { z } from "zod";
import { RouseError } from "../../../base/errors.ts";
import { type Api, unless } from "../../api.ts";
import { firstLines } from "../../body.ts";
import type { FailedCheck } from "../../forge.ts";
import { MOST_CHECKS, text } from "../../shapes.ts";

const FAILED = ["failure", "timed_out", "startup_failure", "action_required"];
const MOST_SUMMARY = 2000;

const ended = z.object({ id: z.number(), name: text, conclusion: text, html_url: text });
const runs = z.object({ workflow_runs: z.array(ended.extend({ workflow_id: z.number(), event: text })) });
const jobs = z.object({
  jobs: z.array(ended.extend({ steps: z.array(z.object({ name: text, conclusion: text })).default([]) })),
});
const checkRuns = z.object({
  check_runs: z.array(
    ended.extend({ app: z.object({ slug: text }).nullish(), output: z.object({ title: text, summary: text }) }),
  ),
});
const statuses = z.object({
  statuses: z.array(z.object({ context: text, state: text, description: text, target_url: text })),
});

const hasFailed = ({ conclusion }: { conclusion: string }): boolean => FAILED.includes(conclusion);

/** `repo` is the repository's path in the API. */
export async function failedChecks(api: Api, repo: string, sha: string, signal: AbortSignal): Promise<FailedCheck[]> {
  // A fine-grained token cannot be given the right to check runs, so jobs are not read through those.
  const ofActions = await failedJobs(api, repo, sha, signal).catch(unless("forbidden", "not_found"));
  const ofApps = await api
    .list(
      checkRuns.transform((page) => page.check_runs),
      `${repo}/commits/${sha}/check-runs`,
      signal,
    )
    .catch(unless("forbidden"));
  const ofStatuses = await api
    .list(
      statuses.transform((page) => page.statuses),
      `${repo}/commits/${sha}/status`,
      signal,
    )
    .catch(unless("forbidden"));
  if (!ofActions && !ofApps && !ofStatuses)
    throw new RouseError("forbidden", "Rouse may not read this repository's Actions, Checks or Commit statuses.");
  return [
    ...(ofActions ?? []),
    ...(ofApps?.items ?? [])
      .filter((each) => hasFailed(each) && !(ofActions && each.app?.slug === "github-actions"))
      .map(({ name, html_url, output }) => ({ name, url: html_url || undefined, summary: summaryOf(output) })),
    ...(ofStatuses?.items ?? [])
      .filter(({ state }) => state === "failure" || state === "error")
      .map(({ context, target_url, description }) => ({
        name: context,
        url: target_url || undefined,
        summary: description,
      })),
  ].slice(0, MOST_CHECKS);
}

function summaryOf({ title, summary }: { title: string; summary: string }): string {
  return firstLines(Buffer.from(`${title}\n${summary}`), MOST_SUMMARY).text.trim();
}

async function failedJobs(api: Api, repo: string, sha: string, signal: AbortSignal): Promise<FailedCheck[]> {
  const { workflow_runs } = await api.get(runs, `${repo}/actions/runs?head_sha=${sha}&per_page=100`, signal);
  const byAge = workflow_runs.sort((a, b) => a.id - b.id);
  const newest = new Map(byAge.map((run) => [`${run.workflow_id} ${run.event}`, run]));
  const found: FailedCheck[] = [];
  // A run that is not over may have a job that has failed already.
  for (const run of [...newest.values()].filter((each) => hasFailed(each) || !each.conclusion)) {
    if (found.length >= MOST_CHECKS) break;
    const { items } = await api.list(
      jobs.transform((page) => page.jobs),
      `${repo}/actions/runs/${run.id}/jobs`,
      signal,
    );
    const failed = items.filter(hasFailed).slice(0, MOST_CHECKS - found.length);
    if (failed.length === 0 && hasFailed(run))
      found.push({ name: run.name, url: run.html_url, summary: run.conclusion });
    for (const { id, name, html_url, steps } of failed) {
      const summary = steps
        .filter(hasFailed)
        .map((step) => step.name)
        .join(", ");
      const log = await api.log(`${repo}/actions/jobs/${id}/logs`, signal, upToError);
      found.push({ name, url: html_url || undefined, summary, log });
    }
  }
  return found;
}

/** The clean-up of every step follows the failure. */
function upToError(log: string): string {
  const lines = log.split("\n");
  return lines.slice(0, lines.findLastIndex((line) => line.startsWith("##[error]")) + 1 || undefined).join("\n");
}
