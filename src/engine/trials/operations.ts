/** Starting, reading and cancelling trials. None of it is for agents. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { notFound, RouseError } from "../../base/errors.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Db } from "../../store/store.ts";
import { TRIAL_STATUSES } from "../../vocabulary.ts";
import { operation } from "../core/operation.ts";
import { assertChangeable, withOwnTask } from "../lifecycle/lifecycle.ts";
import { finishRuns } from "../runs/finish.ts";
import type { Trial } from "../runs/replay.ts";
import { unfinishedRuns } from "../runs/runs.ts";
import { taskId, updateFields } from "../tasks/schemas.ts";
import { ownTask } from "../tasks/task.ts";
import { estimateOf, originalsOf } from "./originals.ts";
import { NOTHING_TO_REPEAT, readChange, startTrial } from "./start.ts";
import { summariseTrial, totalsOf, trialSummary, trialView, viewTrial } from "./view.ts";

/** @limit Runs: Runs that one trial replays (count) */
const MOST_RUNS = 20;

const byId = z.strictObject({ trial_id: z.string().trim() });

async function ownTrial(db: Db, ownerId: string, id: string): Promise<Trial> {
  const trial = await db.selectFrom("trials").selectAll().where("id", "=", id).executeTakeFirst();
  if (trial?.owner_id !== ownerId) throw notFound("trial", id, "list_trials");
  return trial;
}

export const trialOperations = [
  operation({
    name: "create_trial",
    description: "Repeats a task's latest runs as dry runs, with another prompt or model. The task is not changed.",
    route: { method: "POST", path: "/v1/tasks/{task_id}/trials" },
    audience: "people",
    effect: "create",
    input: z.strictObject({
      task_id: taskId,
      prompt: updateFields.shape.prompt,
      model: updateFields.shape.model,
      runs: z.int().min(1).max(MOST_RUNS).default(5),
      token_budget: updateFields.shape.token_budget.describe("For all its runs together"),
      estimate_only: z.boolean().optional().describe("Start nothing"),
    }),
    output: trialView.extend({
      trial_id: z.string().nullable().describe("Null with estimate_only, as is status"),
      status: z.enum(TRIAL_STATUSES).nullable(),
      warnings: z.array(z.string()),
    }),
    async handle({ task_id, runs, token_budget: budget, estimate_only, prompt, model: tried }, context) {
      const { db } = context.store;
      const stored = await ownTask(db, context.caller.userId, task_id);
      assertChangeable(stored);
      const { change, warnings } = await readChange(context, stored, { prompt, model: tried ?? undefined });
      const originals = await originalsOf(db, stored, runs);
      if (originals.length === 0) throw new RouseError("conflict", NOTHING_TO_REPEAT);
      const token_budget = budget ?? null;
      const model = change.model ?? stored.model ?? context.config.model;
      const estimate = await estimateOf(context, originals, model, token_budget);
      if (estimate_only) {
        const times = { created_at: iso(context.clock.now()), finished_at: null };
        const results = { pairs: [], totals: { before: totalsOf([]), after: totalsOf([]) } };
        return {
          trial_id: null,
          task_id,
          status: null,
          ...change,
          token_budget,
          ...times,
          estimate,
          ...results,
          warnings,
        };
      }
      return withOwnTask(context, task_id, async (tx, task) => {
        assertChangeable(task);
        const fields = { ...change, token_budget, estimate: JSON.stringify(estimate) };
        const trial = await startTrial(context, tx, task, await originalsOf(tx.db, task, runs), fields);
        return { ...(await viewTrial(tx.db, trial)), warnings };
      });
    },
  }),
  operation({
    name: "list_trials",
    description: "Lists a task's trials, newest first, with their totals.",
    route: { method: "GET", path: "/v1/tasks/{task_id}/trials" },
    audience: "people",
    effect: "read",
    input: z.strictObject({ task_id: taskId, ...pageFields }),
    output: pageOf(trialSummary),
    async handle({ task_id, ...page }, { store: { db }, caller }) {
      const task = await ownTask(db, caller.userId, task_id);
      const query = db.selectFrom("trials").selectAll().where("task_id", "=", task.id);
      return readPage(query, page, (trials) => Promise.all(trials.map((trial) => summariseTrial(db, trial))));
    },
  }),
  operation({
    name: "get_trial",
    description: "One trial: each run beside its replay, and the totals.",
    route: { method: "GET", path: "/v1/trials/{trial_id}" },
    audience: "people",
    effect: "read",
    input: byId,
    output: trialView,
    handle: async ({ trial_id }, { store: { db }, caller }) =>
      viewTrial(db, await ownTrial(db, caller.userId, trial_id)),
  }),
  operation({
    name: "cancel_trial",
    description: "Stops a trial. The replays that have ended are kept.",
    route: { method: "POST", path: "/v1/trials/{trial_id}/cancel" },
    audience: "people",
    effect: "change",
    input: byId,
    output: trialView,
    async handle({ trial_id }, context) {
      const read = (db: Db): Promise<Trial> => ownTrial(db, context.caller.userId, trial_id);
      return withOwnTask(context, (await read(context.store.db)).task_id, async (tx, task) => {
        if ((await read(tx.db)).status === "finished")
          throw new RouseError("conflict", "The trial has already finished.");
        await tx.db.updateTable("trials").set({ status: "cancelled" }).where("id", "=", trial_id).execute();
        const replays = (await unfinishedRuns(tx, task.id)).filter((run) => run.trial_id === trial_id);
        await finishRuns(context, tx, task, replays, { status: "cancelled", error: "Its trial was cancelled." });
        return viewTrial(tx.db, await read(tx.db));
      });
    },
  }),
] as const;
