/** What the agent of a chat is told, besides what the person says. */

import { headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import type { Conversation } from "../conversations/conversations.ts";
import type { Core } from "../core/core.ts";
import { formatLine } from "../notices/channels.ts";
import { briefingOf, timeLines } from "../turns/briefing.ts";
import { zoneOf } from "../users/zone.ts";
import { approvalLines } from "../waits/approvals/briefing.ts";

export const CHAT_ORDERS = `You are the assistant of Rouse, a server that runs AI agents unattended: at a time, on a schedule or on an event.
You are talking with its user, who reads your answers as Markdown. When they want something done later or repeatedly, create a task, and tell them when it will fire.
Each run of a task starts blank, so write its prompt as a complete instruction to do the work, not to schedule it.
Never say that something is scheduled unless a tool call succeeded. Results come back to this conversation as cards.`;

export async function briefingOfChat(
  core: Core,
  tx: Tx,
  { id, owner_id, run_id, channel }: Conversation,
  profileName: string,
): Promise<string> {
  const { config } = core;
  const zone = await zoneOf(core, tx.db, { userId: owner_id });
  const profile = config.access_profiles.find(({ name }) => name === profileName);
  return briefingOf([
    ...(run_id ? await afterRun(tx, run_id) : await timeLines(tx.db, owner_id, tx.now, zone)),
    ...(channel
      ? [`${formatLine(config, [channel])} A task that you create with no notify sends its results there too.`]
      : []),
    ...(await approvalLines(tx.db, profile, { run_id: null, conversation_id: id })),
  ]);
}

async function afterRun({ db, now }: Tx, runId: string): Promise<string[]> {
  const run = await db.selectFrom("runs").selectAll().where("id", "=", runId).executeTakeFirstOrThrow();
  const task = await db.selectFrom("tasks").select("timezone").where("id", "=", run.task_id).executeTakeFirstOrThrow();
  const how = run.error_kind ?? run.skip_reason ?? run.outcome;
  // An error may quote a command's output or a provider.
  const error = run.error ? `, with the message ${JSON.stringify(headline(run.error, 500))}` : "";
  return [
    `This conversation began as an unattended run of the task ${run.task_id}. That run is over.`,
    `How it ended: ${run.status}${how ? ` (${how})` : ""}${error}`,
    ...(run.dry_run ? ["It was a dry run, so nothing that it did has lasted. Your calls from now on are real."] : []),
    "A person, the task's owner, is present now, and can answer questions.",
    ...(await timeLines(db, run.owner_id, now, task.timezone)),
  ];
}
