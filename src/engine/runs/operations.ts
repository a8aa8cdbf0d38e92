/** Reading and cancelling runs. */

import { z } from "zod";
import { Cap } from "../../base/cap.ts";
import { RouseError } from "../../base/errors.ts";
import { pageFields, pageOf, readPage } from "../../store/page.ts";
import type { Tx } from "../../store/store.ts";
import { type Context, operation } from "../core/operation.ts";
import { ownTask } from "../tasks/task.ts";
import { ownersOf, teamField } from "../teams/acting.ts";
import { waitForEnd } from "./end-of-run.ts";
import { attachmentsOf } from "./files.ts";
import { filteredRuns, runFilters } from "./filters.ts";
import { finishRun } from "./finish.ts";
import { runOutputView, viewRunOutput } from "./output.ts";
import { ownRun } from "./runs.ts";
import { runView, viewRun, viewRuns } from "./view.ts";

const listTaskRuns = operation({
  name: "list_task_runs",
  description: "Lists runs and skipped fires, newest first.",
  route: { method: "GET", path: "/v1/runs" },
  audience: "tool",
  effect: "read",
  input: z.strictObject({
    task_id: z.string().trim().optional(),
    ...runFilters.shape,
    team: teamField,
    ...pageFields,
  }),
  output: pageOf(runView),
  shortRows: {
    fields: [
      "run_id",
      "task_id",
      "task_title",
      "status",
      "scheduled_for",
      "duration_ms",
      "outcome",
      "error_kind",
      "error",
      "skip_reason",
      "missed_count",
      "dry_run",
      "waiting_for",
      "tokens.total",
      "tokens.cost_usd",
    ],
    more: "get_task_run_output",
  },
  async handle({ task_id, ...input }, context) {
    const {
      store: { db },
      caller,
    } = context;
    let query = await filteredRuns(context, input);
    query = task_id
      ? query.where("task_id", "=", (await ownTask(db, caller.userId, task_id)).id)
      : query.where("owner_id", "in", ownersOf(caller));
    // True of every run of the task. It lets the index by owner and error find a rare one in a long history.
    if (task_id && input.error_kind) query = query.where("owner_id", "=", caller.userId);
    return readPage(query, input, (runs) => viewRuns(db, runs));
  },
});

const waits = new Cap(200, "requests waiting for a run");

const getTaskRunOutput = operation({
  name: "get_task_run_output",
  description: "One run's prompt, answer or error, and what it did.",
  route: { method: "GET", path: "/v1/runs/{run_id}" },
  audience: "tool",
  effect: "read",
  input: z.strictObject({
    run_id: z.string().trim(),
    wait_seconds: z.number().min(0).max(50).optional().describe("Wait for it to end"),
  }),
  output: runOutputView,
  async handle({ run_id, wait_seconds = 0 }, context) {
    const { userId, agent } = context.caller;
    const wait = () => waitForEnd(context, run_id, wait_seconds);
    // A turn's waits are bounded by the slots.
    const run = await (wait_seconds > 0 && !agent?.turn ? waits.during(userId, wait) : wait());
    return viewRunOutput(context.store.db, run);
  },
});

const getRunFile = operation({
  name: "get_run_file",
  description: "Downloads one of a run's files.",
  route: { method: "GET", path: "/v1/runs/{run_id}/files/{name}" },
  audience: "people",
  effect: "read",
  input: z.strictObject({ run_id: z.string().trim(), name: z.string() }),
  output: z.file(),
  async handle({ run_id, name }, { store: { db }, caller }) {
    const run = await ownRun(db, caller.userId, run_id);
    const file = run.outcome && (await attachmentsOf(db, run.id)).find((one) => one.name === name);
    if (!file)
      throw new RouseError("not_found", "The run has no file of that name. Its field files lists what it has.");
    return new File([new Uint8Array(await file.read())], name, { type: file.type });
  },
});

const cancelRun = operation({
  name: "cancel_run",
  description: "Stops one run. Its task goes on firing.",
  route: { method: "POST", path: "/v1/runs/{run_id}/cancel" },
  audience: "tool",
  effect: "change",
  input: z.strictObject({ run_id: z.string().trim() }),
  output: runView,
  handle: ({ run_id }, context) => context.write((tx) => cancelRunOf(context, tx, context.caller.userId, run_id)),
});

export async function cancelRunOf(
  context: Context,
  tx: Tx,
  ownerId: string,
  runId: string,
): Promise<z.infer<typeof runView>> {
  await ownRun(tx.db, ownerId, runId);
  await finishRun(context, tx, runId, { status: "cancelled", error: `${whoIs(context, ownerId)} cancelled it.` });
  const run = await ownRun(tx.db, ownerId, runId);
  if (run.status === "cancelled") return viewRun(tx.db, run);
  throw new RouseError("conflict", `The run has already ended, as ${run.status}.`);
}

export function whoIs({ caller }: Context, ownerId: string): string {
  if (caller.agent) return "An agent";
  if (caller.person) return "A member of its team";
  return caller.userId === ownerId ? "Its owner" : "An admin";
}

export const runOperations = [listTaskRuns, getTaskRunOutput, getRunFile, cancelRun] as const;
