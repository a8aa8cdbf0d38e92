/** What a run is told, besides its task's prompt. */
import { MINUTE } from "../../base/clock.ts";
import { formatDuration } from "../../base/text.ts";
import type { Config } from "../../config/config.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import type { Db, Tx } from "../../store/store.ts";
import { channelsOfTask, formatLine } from "../notices/channels.ts";
import type { Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { briefingOf, timeLines } from "../turns/briefing.ts";
import { findUser } from "../users/users.ts";
import { approvalLines } from "../waits/approvals/briefing.ts";
import type { Run } from "./runs.ts";

export const RUN_ORDERS = `You are an agent that Rouse has started to carry out a stored task.
You are unattended: nobody is watching, and nobody can answer a question. Decide sensibly and finish the work.
This run is the execution of the task, so do the work now and do not schedule it again.
You remember nothing of earlier runs. Your final message is the result that the task's owner will read.
If there is nothing worth telling them, or you could not do the task, call finish and say so with its outcome.`;

export const ASKING_RUN_ORDERS = RUN_ORDERS.replace(
  "nobody can answer a question",
  "a question reaches the owner only through ask_user",
);

export const DRY_RUN_LINE =
  "This is a dry run. Work exactly as in a real one. Your files are copies, your commands have no network, and a call that would reach further is only recorded.";

const CAUSES: Record<Run["fired_by"], string> = {
  schedule: "Scheduled for",
  event: "Fired by an event at",
  manual: "Started by hand at",
};

export async function briefingOfRun(
  config: Config,
  { db, now }: Tx,
  task: Task,
  run: Run,
  last: Pick<Run, "started_at" | "status"> | undefined,
): Promise<string> {
  const inZone = (time: number): string => wordsInZone(time, task.timezone);
  const lateness = now - run.scheduled_for;
  const profile = config.access_profiles.find(({ name }) => name === task.access_profile);
  return briefingOf([
    `Task: ${task.id}`,
    `${timingOf(task).tells === "end" ? "Queued at" : CAUSES[run.fired_by]}: ${inZone(run.scheduled_for)}`,
    ...(await timeLines(db, task.owner_id, now, task.timezone)),
    ...(lateness > MINUTE ? [`This run is late, by ${formatDuration(lateness)}.`] : []),
    `Last run: ${last?.started_at ? `${inZone(last.started_at)} (${last.status})` : "none; this is the first"}`,
    await destinationOf(config, db, task),
    ...(task.verify === null
      ? []
      : [`Before you may succeed, Rouse runs this, and it must pass: ${JSON.stringify(task.verify)}`]),
    ...(await approvalLines(db, profile, { run_id: run.id, conversation_id: run.conversation_id ?? "" })),
  ]);
}

async function destinationOf(config: Config, db: Db, task: Task): Promise<string> {
  if (timingOf(task).tells === "end")
    return "Your answer is read by a program, so keep to the format that the prompt asks for.";
  const hasChannels = Object.keys(config.channels).length > 0;
  const names = hasChannels ? channelsOfTask(config, task, await findUser(db, task.owner_id)) : [];
  return formatLine(config, names);
}
