/** Creating and updating tasks. */

import { z } from "zod";
import { invalid } from "../../base/errors.ts";
import { fold, headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import type { Context } from "../core/operation.ts";
import { endMendedFaults } from "../health/needs.ts";
import { followExpectation } from "../health/overdue.ts";
import { skipWaitingRuns } from "../runs/finish.ts";
import { wakeForHolds } from "../runs/held-matches.ts";
import { callerAsAuthor } from "../tasks/author.ts";
import { BOUNDS, checkBounds, delayOf } from "../tasks/bounds.ts";
import { actorsToGive } from "../tasks/ceilings.ts";
import { noteChange } from "../tasks/changes.ts";
import { assertCommandsAllowed } from "../tasks/commands.ts";
import { draftTask, endsApprovals, insertTask, readSettings } from "../tasks/draft.ts";
import { assertMayCreate, assertRoomForTask, countScheduling } from "../tasks/guards.ts";
import { assertRepoAllowed } from "../tasks/repo.ts";
import type { TaskFields } from "../tasks/schemas.ts";
import { withoutSecrets } from "../tasks/secrets.ts";
import { changeTask, ownTask, type Task } from "../tasks/task.ts";
import type { Schedule } from "../tasks/timing.ts";
import { assertTimingAllowed, isOver, readSchedule, timingOf } from "../tasks/timings/index.ts";
import { checkFilters } from "../tasks/trigger.ts";
import { assertTaskPriced } from "../usage/cost-limits.ts";
import { lockEnabledUser } from "../users/users.ts";
import { forgetGrants } from "../waits/approvals/grants.ts";
import { changedView, differences, noteDifferences } from "./changes.ts";
import { assertChangeable, assertNotDeclared, scheduleNext, withOwnTask } from "./lifecycle.ts";
import { requireNoWayUp } from "./no-way-up.ts";
import { taskView, viewSettings, viewTask } from "./view.ts";
import { warningsFor } from "./warnings.ts";

export const createdTaskView = taskView.extend({ warnings: z.array(z.string()) });
export const updatedTaskView = createdTaskView.extend({
  changed: changedView,
});

export async function createTask(
  context: Context,
  given: TaskFields & { prompt: string },
): Promise<z.infer<typeof createdTaskView>> {
  const { caller } = context;
  assertMayCreate(context);
  const { safe: fields, warnings } = withoutSecrets(context.redact, given);
  const draft = await draftTask(await callerAsAuthor(context), fields);
  return context.write(async (tx) => {
    await lockEnabledUser(tx, caller.userId);
    await assertRoomForTask(context, tx);
    const origin = caller.agent?.turn?.conversationId;
    const conversations = tx.db.selectFrom("conversations").select("channel");
    const task = await insertTask(tx, draft, {
      owner_id: caller.userId,
      origin_conversation_id: origin,
      origin_channel: origin && (await conversations.where("id", "=", origin).executeTakeFirst())?.channel,
      chain: JSON.stringify(await countScheduling(context, tx)),
    });
    if (task.status === "completed")
      throw invalid("ends_at", "It would end before its first fire. Give a later ends_at.");
    await requireNoWayUp(context, tx, task);
    await noteChange(tx, task, caller, "created");
    return { ...(await viewTask(tx.db, task)), warnings: [...warnings, ...(await warningsFor(context, tx.db, task))] };
  });
}

export async function updateTask(
  context: Context,
  id: string,
  given: TaskFields,
): Promise<z.infer<typeof updatedTaskView>> {
  const stored = await ownTask(context.store.db, context.caller.userId, id);
  assertChangeable(stored);
  assertNotDeclared(stored);
  const { safe: fields, warnings } = withoutSecrets(context.redact, given, viewSettings(stored));
  const author = await callerAsAuthor(context);
  const schedule = await readSchedule(author, fields, stored);
  const settings = await readSettings(author, fields, "stored", schedule.timezone ?? stored.timezone);
  if (fields.daily_cost_limit_usd || fields.model || fields.fallback_models) {
    await assertTaskPriced(context, { ...stored, ...settings });
  }

  return withOwnTask(context, id, async (tx, task) => {
    assertChangeable(task);
    const before = { ...task };
    const filters = checkFilters(context, fields, { ...task, ...settings, ...schedule });
    const bounds = checkBounds({ now: tx.now }, fields, { ...task, ...settings, ...schedule }, before);
    await changeTask(tx, task, { ...titleFollowing(task, settings), ...settings, ...filters, ...bounds });
    await retime(context, tx, task, schedule);
    await followBounds(context, tx, task, before);
    await followExpectation(tx, task, before);
    await endMendedFaults(context, tx, task);
    // Read back, because the store replaces characters that it cannot hold.
    const saved = await ownTask(tx.db, task.owner_id, id);
    const changed = differences(before, saved);
    await noteDifferences(context, tx, [before, saved], context.caller, "updated");
    if (endsApprovals(before, saved)) await forgetGrants(tx, id);
    assertCommandsAllowed(context.config, saved, before);
    assertRepoAllowed(context.config, saved, before);
    actorsToGive(context, saved.actors);
    await requireNoWayUp(context, tx, saved, before.access_profile);
    return {
      ...(await viewTask(tx.db, saved)),
      warnings: [...warnings, ...(await warningsFor(context, tx.db, saved))],
      changed,
    };
  });
}

/** A title that is the start of the old prompt becomes the start of the new one. */
function titleFollowing(task: Task, { prompt }: Partial<Task>): Partial<Task> {
  const title = prompt && task.title === headline(task.prompt) && headline(prompt);
  return title ? { title, folded_title: fold(title) } : {};
}

/** Moves the next fire only if the schedule really changes, so that saving a form again loses no snooze. */
export async function retime(context: Context, tx: Tx, task: Task, given: Partial<Schedule>): Promise<void> {
  const next = { ...task, ...given };
  const [former, timing] = [timingOf(task), timingOf(next)];
  const retriggered = next.on_type !== task.on_type;
  const differs = retriggered || next.cron !== task.cron || next.run_at !== task.run_at;
  const revives = task.status === "completed" && given.kind !== undefined && (differs || !former.repeats);
  const rescheduled = revives || differs;
  if (!rescheduled && next.timezone === task.timezone) return;
  // What matched the old trigger would not fit the new one's prompt.
  if (retriggered && former.hearsEvents) await skipWaitingRuns(context, tx, task);
  await changeTask(tx, task, { ...given, ...(rescheduled && { anchor_at: tx.now }) });
  // A one-off's time is an instant, which no zone moves.
  if (!rescheduled && !timing.timeAfter) return;
  await changeTask(tx, task, { snoozed_until: null });
  if (revives && task.declared_name === null) await assertRoomForTask(context, tx);
  const status = revives ? "active" : task.status;
  await scheduleNext(context, tx, task, { status, next_fire_at: timing.firstFire?.(task, tx.now) ?? null });
}

/** After `retime`, for a task that has been saved. New bounds may move its next fire, complete it or revive it. */
export async function followBounds(context: Context, tx: Tx, task: Task, before: Task): Promise<void> {
  const timing = timingOf(task);
  const revives = task.status === "completed";
  const retimed = task.revision !== before.revision && !revives;
  if (retimed || BOUNDS.every((name) => task[name] === before[name])) return;
  const { snoozed_until: snooze, next_fire_at: pending, starts_at, ends_at } = task;
  const snoozed_until = snooze !== null && snooze >= (starts_at ?? 0) ? snooze : null;
  // A time that has come, and waits only for its jitter, must not be lost.
  const waits = task.status === "active" && pending !== null && snooze === null;
  const from = waits ? Math.min(tx.now, pending - delayOf(before) - 1) : tx.now;
  const next_fire_at =
    snoozed_until !== null && snoozed_until <= (ends_at ?? Infinity)
      ? snoozed_until
      : (timing.firstFire?.({ ...task, snoozed_until }, from) ?? null);
  if (revives && isOver({ ...task, next_fire_at }, tx.now)) return;
  if (revives && task.declared_name === null) {
    assertTimingAllowed(context, timing);
    await assertRoomForTask(context, tx);
  }
  await scheduleNext(context, tx, task, { status: revives ? "active" : task.status, next_fire_at, snoozed_until });
  if (timing.hearsEvents) await wakeForHolds(tx, task);
}
