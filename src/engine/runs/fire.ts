/** The one door in: every fire, whatever its cause, gets its run here, even if only a skipped one. */

import { skipped } from "../../agent/ending.ts";
import { HOUR } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { SkipReason } from "../../vocabulary.ts";
import { isDayOff } from "../calendars/days.ts";
import type { Core } from "../core/core.ts";
import type { Task } from "../tasks/task.ts";
import { modeOf } from "../tasks/timings/index.ts";
import { countEventRuns, createRun, type Fire, LISTED_EVENTS } from "./create.ts";
import { finishRuns } from "./finish.ts";
import { hasRunsLeft } from "./max-runs.ts";
import { canBeJoined, decideOverlap } from "./overlap.ts";
import { changeRun, queueRun, type Run, runsOfSubject } from "./runs.ts";

/** The task must be locked. */
export async function fire(core: Core, tx: Tx, task: Task, cause: Fire): Promise<Run> {
  if (cause.missedCount) return skip(core, tx, task, cause, "missed");
  const byItself = cause.by !== "manual";
  if (byItself && (await isDayOff(core.config, tx.db, JSON.parse(task.skip_on), cause.scheduledFor, task.timezone))) {
    return skip(core, tx, task, cause, "calendar");
  }
  // A parallel task may have thousands, and none of them matters to this fire.
  const overlaps = !cause.isDry && modeOf(task) !== "parallel";
  const unfinished = overlaps ? await runsOfSubject(tx, task.id, cause.events?.newest.subject ?? null) : [];
  const overlap = decideOverlap(modeOf(task), unfinished);
  const waiting = unfinished.findLast(canBeJoined);
  if (overlap === "join" && waiting && cause.by === "event") return join(tx, task, waiting, cause);
  if (overlap === "join" || overlap === "skip") return skip(core, tx, task, cause, "overlap");
  // The last of its runs is unfinished, and may yet be skipped.
  if (byItself && !(await hasRunsLeft(tx, task))) return skip(core, tx, task, cause, "overlap");

  const limit = core.config.tasks.max_event_runs_per_hour;
  if (cause.by === "event" && (await countEventRuns(tx, task, tx.now - HOUR)) >= limit) {
    return skip(core, tx, task, cause, "rate_limit");
  }
  if (overlap === "replace") {
    const { status } = task;
    await finishRuns(core, tx, task, unfinished, { status: "cancelled", error: "A newer fire replaced it." });
    // The failure that a replaced retry stood for may have been one too many.
    if (task.status !== status) return skip(core, tx, task, cause, "paused");
  }
  const run = await createRun(core, tx, task, cause, overlap === "block" ? "block" : "start");
  if (!run.blocked) await queueRun(core, tx, run);
  return run;
}

async function skip(core: Core, tx: Tx, task: Task, cause: Fire, reason: SkipReason): Promise<Run> {
  const run = await createRun(core, tx, task, cause, "skip");
  await finishRuns(core, tx, task, [run], skipped(reason));
  return run;
}

async function join(tx: Tx, task: Task, run: Run, { chain, events }: Fire): Promise<Run> {
  const ids: string[] = [...JSON.parse(run.event_ids), ...(events?.ids ?? [])];
  await changeRun(tx, run, {
    fired_by: "event",
    event_id: events?.newest.id,
    event_ids: JSON.stringify(ids.slice(-LISTED_EVENTS)),
    unlisted_events: run.unlisted_events + (events?.unlisted ?? 0) + Math.max(ids.length - LISTED_EVENTS, 0),
    chain: JSON.stringify([...chain, task.id]),
  });
  return run;
}
