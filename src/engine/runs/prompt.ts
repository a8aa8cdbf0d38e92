/** What a run is told, besides its task's prompt. */
import { sql } from "kysely";
import { MINUTE } from "../../base/clock.ts";
import { formatDuration } from "../../base/text.ts";
import type { Config } from "../../config/config.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import { channelsOfTask, formatLine } from "../notices/channels.ts";
import type { Task } from "../tasks/task.ts";
import { timingOf } from "../tasks/timings/index.ts";
import { briefingOf, linesOfTime } from "../turns/briefing.ts";
import { selectUser, type User } from "../users/users.ts";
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

const selectLastStarted = prepared((db, { id, except }: ById & { except: string }) =>
  db
    .selectFrom("runs")
    .select(["started_at", "status"])
    .where("task_id", "=", id)
    .where("id", "!=", except)
    .where("started_at", "is not", null)
    .where("status", "!=", sql.lit("skipped"))
    .where("dry_run", "=", sql.lit(0))
    .orderBy("seq", "desc")
    .limit(sql.lit(1)),
);

/** What is read for a briefing. */
export interface Background {
  owner: User;
  last: Pick<Run, "started_at" | "status"> | undefined;
  approvals: string[];
}

export async function backgroundOf(config: Config, { db }: Tx, task: Task, run: Run): Promise<Background> {
  const profile = config.access_profiles.find(({ name }) => name === task.access_profile);
  const [[owner], [last], approvals] = await Promise.all([
    selectUser(db, { id: task.owner_id }),
    selectLastStarted(db, { id: task.id, except: run.id }),
    approvalLines(db, profile, { run_id: run.id, conversation_id: run.conversation_id ?? "" }),
  ]);
  return { owner: owner as User, last, approvals };
}

export function briefingOfRun(
  config: Config,
  now: number,
  task: Task,
  run: Run,
  { owner, last, approvals }: Background,
): string {
  const inZone = (time: number): string => wordsInZone(time, task.timezone);
  const lateness = now - run.scheduled_for;
  return briefingOf([
    `Task: ${task.id}`,
    `${timingOf(task).tells === "end" ? "Queued at" : CAUSES[run.fired_by]}: ${inZone(run.scheduled_for)}`,
    ...linesOfTime(now, task.timezone, owner.timezone),
    ...(lateness > MINUTE ? [`This run is late, by ${formatDuration(lateness)}.`] : []),
    `Last run: ${last?.started_at ? `${inZone(last.started_at)} (${last.status})` : "none; this is the first"}`,
    destinationOf(config, task, owner),
    ...(task.verify === null
      ? []
      : [`Before you may succeed, Rouse runs this, and it must pass: ${JSON.stringify(task.verify)}`]),
    ...approvals,
  ]);
}

function destinationOf(config: Config, task: Task, owner: User): string {
  if (timingOf(task).tells === "end")
    return "Your answer is read by a program, so keep to the format that the prompt asks for.";
  const hasChannels = Object.keys(config.channels).length > 0;
  const names = hasChannels ? channelsOfTask(config, task, owner) : [];
  return formatLine(config, names);
}
