/** `alerts_for`: a channel that hears of other people's tasks in trouble, with no more than an admin may see of them. */
import type { Config } from "../../config/config.ts";
import type { NoticeType } from "../../vocabulary.ts";
import { isListed } from "./channels.ts";
import type { Notice } from "./notice.ts";

const HEADINGS: Partial<Record<NoticeType, string>> = {
  failure: "Failed",
  disabled: "Disabled",
  overdue: "Overdue",
  recovered: "Recovered",
  cost_limit: "Stopped by a cost limit",
};

export function alertedChannels(config: Config, owner: { name: string }, type: NoticeType): string[] {
  if (!HEADINGS[type]) return [];
  return Object.entries(config.channels).flatMap(([name, { alerts_for }]) => (isListed(alerts_for, owner) ? name : []));
}

/** It is built anew, since a title may be the start of a prompt and an error may quote the agent. */
export function alertOf({ type, facts }: Notice, task_id: string, owner: { name: string }): Notice {
  const { run_id, error_kind, skip_reason } = facts;
  const cause = type === "failure" && error_kind ? ` (${error_kind})` : "";
  return {
    type,
    heading: `${HEADINGS[type]}${cause}: a task of ${owner.name}`,
    text: [task_id, run_id].filter(Boolean).join("\n"),
    path: "/admin",
    facts: { task_id, run_id, error_kind, skip_reason },
  };
}
