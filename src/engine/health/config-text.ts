/** In what words a changed config says what it broke. */
import { formatCount, headline } from "../../base/text.ts";
import type { Fault } from "../notices/faults.ts";
import type { Notice } from "../notices/notice.ts";

export type ConfigFault = Fault & { kind: Exclude<Fault["kind"], "delivery"> };

const LISTED = 10;

const WORDS: Record<ConfigFault["kind"], (name: string) => [heading: string, advice: string]> = {
  channel: (name) => [
    `The channel ${name} is gone or withdrawn`,
    "Their notices do not reach it. Change their notify, or have the channel put back.",
  ],
  default: (name) => [
    `The default channel ${name} is gone or withdrawn`,
    "Their results reach no channel. Set their notify, or have a channel's default_for name their owner.",
  ],
  profile: (name) => [
    `The access profile ${name} is gone or withdrawn`,
    "Their runs will fail. Change their access_profile, or have the profile put back.",
  ],
  provider: (name) => [
    `The provider ${name} is gone or has no key`,
    "Their calls to it will fail. Change their models, or have the provider put back.",
  ],
  event: (name) => [
    `The event type ${name} is gone`,
    "They will not fire. Change their trigger, or have its plugin put back.",
  ],
  declared: () => [
    "A change to the config cancelled declared tasks",
    "They are no longer yours under tasks.declared or in tasks.folder. Their history stays.",
  ],
};

export function configNotice({ kind, name }: ConfigFault, tasks: readonly { id: string; title: string }[]): Notice {
  const [heading, advice] = WORDS[kind](name);
  const titles = tasks.slice(0, LISTED).map(({ title }) => headline(title, 80));
  if (tasks.length > LISTED) titles.push(`and ${formatCount(tasks.length - LISTED)} more`);
  const path = tasks.length === 1 ? `/tasks/${tasks[0]?.id}` : "/tasks";
  return { type: "config", heading, text: `Tasks: ${titles.join("; ")}.\n\n${advice}`, path, facts: {} };
}

/** With ids and no titles, which are their owners' alone. */
export function logLine({ kind, name }: ConfigFault, owner: string, tasks: readonly { id: string }[]): string {
  const ids = tasks.slice(0, LISTED).map(({ id }) => id);
  const more = tasks.length > LISTED ? ` and ${formatCount(tasks.length - LISTED)} more` : "";
  return `${WORDS[kind](name)[0]}, and tasks of ${owner} still need it: ${ids.join(", ")}${more}.`;
}
