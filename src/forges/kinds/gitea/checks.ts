/** Gitea's checks are the statuses of a commit. Those of its own Actions have logs, which Forgejo's API does not give. */
import { z } from "zod";
import { type Api, unless } from "../../api.ts";
import type { FailedCheck } from "../../forge.ts";
import { MOST_CHECKS, pathOf, text } from "../../shapes.ts";

const status = z.object({ context: text, status: text, description: text, target_url: text });
const statuses = z.object({ statuses: z.array(status).nullish() }).transform((all) => all.statuses ?? []);
const runs = z.object({ workflow_runs: z.array(z.object({ id: z.number() })).nullish() });
const jobs = z.object({ jobs: z.array(z.object({ id: z.number(), html_url: text })).nullish() });

/** A status has the path of its job's page, and a job has the whole address. */
const JOB_PAGE = /\/actions\/runs\/\d+\/jobs\/\d+$/;
const pageIn = (url: string): string | undefined => JOB_PAGE.exec(url)?.[0];

export async function failedChecks(
  api: Api,
  site: string,
  repo: string,
  sha: string,
  signal: AbortSignal,
): Promise<FailedCheck[]> {
  const { items } = await api.list(statuses, `${pathOf(repo)}/commits/${sha}/status`, signal);
  const failed = items.filter((each) => ["failure", "error"].includes(each.status)).slice(0, MOST_CHECKS);
  const hasJobs = failed.some(({ target_url }) => pageIn(target_url));
  const ids = hasJobs ? await jobsByPage(api, repo, sha, signal).catch(unless("not_found", "forbidden")) : undefined;
  return Promise.all(
    failed.map(async ({ context, description, target_url }) => {
      const id = ids?.get(pageIn(target_url) ?? "");
      const log = id === undefined ? undefined : await api.log(`${pathOf(repo)}/actions/jobs/${id}/logs`, signal);
      return {
        name: context,
        summary: description,
        url: target_url ? URL.parse(target_url, site)?.href : undefined,
        log,
      };
    }),
  );
}

/** Gitea lists runs only for a repository's owners, and nothing else leads to a job's id. */
async function jobsByPage(api: Api, repo: string, sha: string, signal: AbortSignal): Promise<Map<string, number>> {
  const ids = new Map<string, number>();
  const { workflow_runs } = await api.get(runs, `${pathOf(repo)}/actions/runs?head_sha=${sha}&limit=20`, signal);
  for (const run of workflow_runs ?? []) {
    const found = await api.get(jobs, `${pathOf(repo)}/actions/runs/${run.id}/jobs?limit=50`, signal);
    for (const { id, html_url } of found.jobs ?? []) ids.set(pageIn(html_url) ?? html_url, id);
  }
  return ids;
}
