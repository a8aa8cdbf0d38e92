/** What a run is told, besides its task's prompt. */
import { MINUTE } from "../../base/clock.ts";
import { formatDuration } from "../../base/text.ts";
import { wordsInZone } from "../../schedule/zones.ts";
import type { Run, Task } from "./runs.ts";
import { isSeries } from "./series.ts";

/** The same for every run, and first, so that providers can cache it. */
const STANDING_ORDERS = `You are an agent that Rouse has started to carry out a stored task.
You are unattended: nobody is watching, and nobody can answer a question. Decide sensibly and finish the work.
This run is the execution of the task, so do the work now and do not schedule it again.
You remember nothing of earlier runs. Your final message is the result that the task's owner will read.
If there is nothing worth telling them, or you could not do the task, call finish and say so with its outcome.`;

const CAUSES: Record<Run["fired_by"], string> = {
  schedule: "Scheduled for",
  event: "Fired by an event at",
  manual: "Started by hand at",
};

export function runSystemPrompt(
  task: Task,
  run: Run,
  now: number,
  last: Pick<Run, "started_at" | "status"> | undefined,
): string {
  const inZone = (time: number): string => wordsInZone(time, task.timezone);
  const lateness = now - run.scheduled_for;
  return [
    STANDING_ORDERS,
    "",
    `Task: ${task.id}`,
    `${isSeries(task) ? "Queued at" : CAUSES[run.fired_by]}: ${inZone(run.scheduled_for)}`,
    `Time now: ${inZone(now)}`,
    ...(lateness > MINUTE ? [`This run is late, by ${formatDuration(lateness)}.`] : []),
    `Last run: ${last?.started_at ? `${inZone(last.started_at)} (${last.status})` : "none; this is the first"}`,
  ].join("\n");
}
