/** GitLab's checks: the jobs of a merge request's pipeline, and the statuses that other systems have set. */
import { z } from "zod";
import { type Api, unless } from "../../api.ts";
import type { FailedCheck, PullRequest } from "../../forge.ts";
import { MOST_CHECKS, text } from "../../shapes.ts";
import { mergeRequestOf, projectOf } from "./paths.ts";

const piped = z.object({ head_pipeline: z.object({ id: z.number(), project_id: z.number() }).nullish() });
const ended = z.object({ id: z.number(), name: text, status: text, allow_failure: z.boolean().nullish() });
const jobs = z.array(ended.extend({ web_url: text, failure_reason: text }));
const statuses = z.array(ended.extend({ target_url: text, description: text }));

const counts = ({ status, allow_failure }: z.output<typeof ended>): boolean => status === "failed" && !allow_failure;

export async function failedChecks(
  api: Api,
  repo: string,
  pull: PullRequest,
  signal: AbortSignal,
): Promise<FailedCheck[]> {
  // The pipeline may be of a merge commit, and may have run in a fork that Rouse cannot read.
  const { head_pipeline: pipeline } = await api.get(piped, mergeRequestOf(repo, pull.number), signal);
  const project = `/projects/${pipeline?.project_id}`;
  const ofPipeline =
    pipeline &&
    (await api
      .list(jobs, `${project}/pipelines/${pipeline.id}/jobs?scope[]=failed`, signal)
      .catch(unless("not_found", "forbidden")));
  const failed = (ofPipeline?.items ?? []).filter(counts);
  const found: FailedCheck[] = [];
  for (const { id, name, web_url, failure_reason } of failed.slice(0, MOST_CHECKS)) {
    const log = await api.log(`${project}/jobs/${id}/trace`, signal, (raw) =>
      raw.replace(/^section_(start|end):.*\n?/gm, ""),
    );
    found.push({ name, url: web_url, summary: failure_reason, log });
  }
  // Jobs are among the statuses too.
  const path = `${projectOf(repo)}/repository/commits/${pull.headSha}/statuses`;
  const others = (await api.list(statuses, path, signal).catch(unless("not_found")))?.items ?? [];
  for (const { name, target_url, description } of others.filter(counts)) {
    if (!found.some((each) => each.name === name))
      found.push({ name, url: target_url || undefined, summary: description });
  }
  return found.slice(0, MOST_CHECKS);
}
