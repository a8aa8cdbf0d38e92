/** Where on a forge an event happened. */
import type { Config } from "../../config/config.ts";
import type { Db } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

export interface ForgeEvent {
  /** `forge/owner/name`. The forge may not be configured. */
  repo: string;
  actor?: string;
  /** The issue or pull request that it is about. */
  thread?: { number: number; isPullRequest: boolean };
  /** The commit and the branch or tag that it names, if any. */
  sha?: string;
  branch?: string;
  tag?: string;
  /** Set where its commits are known to come from another repository. */
  fromFork?: boolean;
}

export function isForgeType(type: string | null): boolean {
  return /^(repo|scm)\./.test(type ?? "");
}

export function forgeEventOf(config: Config, event: Pick<RowOf<"events">, "type" | "payload">): ForgeEvent | undefined {
  if (!isForgeType(event.type)) return undefined;
  const given = Object.entries(JSON.parse(event.payload)).filter(([, value]) => value !== null);
  const payload: Payload = Object.fromEntries(given);
  const { source = "", number, is_pull_request } = payload;
  const isPullRequest = event.type === "scm.comment" ? is_pull_request === true : event.type !== "scm.issue";
  return {
    repo: `${config.webhooks[source]?.forge ?? source}/${payload.repo}`,
    actor: payload.actor,
    thread: number === undefined ? undefined : { number, isPullRequest },
    sha: payload.head_sha ?? payload.sha,
    branch: payload.head_branch ?? payload.branch,
    tag: payload.tag,
    fromFork: payload.from_fork,
  };
}

type Payload = Partial<
  Record<"source" | "repo" | "actor" | "sha" | "head_sha" | "branch" | "head_branch" | "tag", string> &
    Record<"is_pull_request" | "from_fork", boolean> & { number: number }
>;

export async function forgeEventOfRun(
  config: Config,
  db: Db,
  { event_id }: Pick<RowOf<"runs">, "event_id">,
): Promise<ForgeEvent | undefined> {
  const event = await db.selectFrom("events").select(["type", "payload"]).where("id", "=", event_id).executeTakeFirst();
  return event && forgeEventOf(config, event);
}
