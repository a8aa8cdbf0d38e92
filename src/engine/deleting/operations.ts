/** Deleting what is over: a task, a run or a chat. None of it is for agents. */
import { z } from "zod";
import { RouseError } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import { ownConversation } from "../conversations/conversations.ts";
import { operation } from "../core/operation.ts";
import { unfinishedTurns } from "../lifecycle/hand-over.ts";
import { assertNotDeclared, lockTask } from "../lifecycle/lifecycle.ts";
import { ownRun, unfinishedRuns } from "../runs/runs.ts";
import { hasEnded, type Task } from "../tasks/task.ts";
import { UNFINISHED } from "../turns/turns.ts";
import { removeTask, removeWork } from "./remove.ts";

/** A long history goes in several writes, so that it holds nothing else up. */
const RUNS_AT_ONCE = 50;

const conflict = (words: string): RouseError => new RouseError("conflict", words);

/** The lock makes a message that is being posted come wholly before or after. */
async function assertSilent({ db }: Tx, conversations: (string | null)[]): Promise<void> {
  await db.selectFrom("conversations").select("id").where("id", "in", conversations).forUpdate().execute();
  const turns = db.selectFrom("turns").select("conversation_id").where("conversation_id", "in", conversations);
  const busy = await turns.where(UNFINISHED).executeTakeFirst();
  if (busy) throw conflict(`The agent is still at work in ${busy.conversation_id}. Wait, or cancel that.`);
}

async function assertDeletable(tx: Tx, task: Task): Promise<void> {
  if (task.series_job !== null)
    throw conflict("This task holds the runs of a goal or a plugin, which still refers to it.");
  if (task.status !== "cancelled") assertNotDeclared(task);
  if (!hasEnded(task.status)) throw conflict(`The task is ${task.status}. Cancel it first.`);
  if ((await unfinishedRuns(tx, task.id)).length > 0)
    throw conflict("A run of the task is unfinished. Wait, or cancel it.");
  // Here too, so that a refusal does not come when half of a long history is gone.
  if ((await unfinishedTurns(tx, task)).length > 0)
    throw conflict("The agent is still at work on a reply to one of the task's runs. Wait, or cancel that.");
}

export const deletingOperations = [
  operation({
    name: "delete_task",
    description: "Deletes a cancelled or completed task, with its runs. What it spent stays in the totals.",
    route: { method: "DELETE", path: "/v1/tasks/{task_id}" },
    audience: "people",
    effect: "change",
    input: z.strictObject({ task_id: z.string().trim() }),
    output: z.object({ task_id: z.string(), deleted: z.literal(true) }),
    async handle({ task_id }, context) {
      const removeSome = async (tx: Tx): Promise<boolean> => {
        await assertDeletable(tx, await lockTask(context, tx, context.caller.userId, task_id));
        const own = tx.db.selectFrom("runs").select(["id", "conversation_id"]).where("task_id", "=", task_id);
        const runs = await own.limit(RUNS_AT_ONCE).execute();
        if (runs.length > 0) {
          const conversations = runs.map((run) => run.conversation_id);
          await assertSilent(tx, conversations);
          await removeWork(
            tx,
            conversations,
            runs.map((run) => run.id),
          );
        }
        if (runs.length === RUNS_AT_ONCE) return true;
        await removeTask(tx, task_id);
        return false;
      };
      while (await context.write(removeSome)) await new Promise(setImmediate);
      return { task_id, deleted: true as const };
    },
  }),
  operation({
    name: "delete_run",
    description: "Deletes a finished run, with its conversation and files. What it spent stays in the totals.",
    route: { method: "DELETE", path: "/v1/runs/{run_id}" },
    audience: "people",
    effect: "change",
    input: z.strictObject({ run_id: z.string().trim() }),
    output: z.object({ run_id: z.string(), deleted: z.literal(true) }),
    handle: ({ run_id }, context) =>
      context.write(async (tx) => {
        const { userId } = context.caller;
        const task = await lockTask(context, tx, userId, (await ownRun(tx.db, userId, run_id)).task_id);
        const run = await ownRun(tx.db, userId, run_id);
        if (run.finished_at === null) throw conflict(`The run is ${run.status}. Wait, or cancel it.`);
        if (task.series_job !== null && !hasEnded(task.status))
          throw conflict("Its goal or plugin still needs this run.");
        const unfinished = await unfinishedRuns(tx, task.id);
        if (unfinished.some(({ retry_of }) => retry_of === run_id)) {
          throw conflict("A retry of the run is unfinished. Wait, or cancel it.");
        }
        if (unfinished.some(({ replay_of }) => replay_of === run_id)) {
          throw conflict("A trial has yet to repeat the run. Wait, or cancel it.");
        }
        await assertSilent(tx, [run.conversation_id]);
        await removeWork(tx, [run.conversation_id], [run_id]);
        return { run_id, deleted: true as const };
      }),
  }),
  operation({
    name: "delete_conversation",
    description: "Deletes a chat. Tasks that were made in it go on, and what it spent stays in the totals.",
    route: { method: "DELETE", path: "/v1/conversations/{conversation_id}" },
    audience: "people",
    effect: "change",
    input: z.strictObject({ conversation_id: z.string().trim() }),
    output: z.object({ conversation_id: z.string(), deleted: z.literal(true) }),
    handle: ({ conversation_id }, { caller, write }) =>
      write(async (tx) => {
        const { run_id, parent_id } = await ownConversation(tx.db, caller.userId, conversation_id);
        if (run_id ?? parent_id) throw conflict(`This is no chat. It is deleted with ${run_id ?? parent_id}.`);
        await assertSilent(tx, [conversation_id]);
        await removeWork(tx, [conversation_id], [null]);
        return { conversation_id, deleted: true as const };
      }),
  }),
] as const;
