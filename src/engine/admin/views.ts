/**
 * Anyone's tasks and runs as an admin sees them. Fields are let in by name, so that a new one stays private until it
 * is added here. Titles and errors are not: a title may be the start of the prompt, and an error may quote the agent.
 */
import { z } from "zod";
import type { Db } from "../../store/store.ts";
import { taskView, viewTasks } from "../lifecycle/view.ts";
import type { Run } from "../runs/runs.ts";
import { runView, viewRuns } from "../runs/view.ts";
import type { Task } from "../tasks/task.ts";

export const ownerFields = { user_id: z.string(), user: z.string().describe("The owner's name") };
export type Owner = { user_id: string; user: string };

const runFacts = runView.pick({
  run_id: true,
  task_id: true,
  status: true,
  fired_by: true,
  scheduled_for: true,
  started_at: true,
  finished_at: true,
  duration_ms: true,
  outcome: true,
  error_kind: true,
  skip_reason: true,
  missed_count: true,
  retry_of: true,
  dry_run: true,
  waiting_for: true,
  resume_at: true,
  model: true,
  token_budget: true,
  tokens: true,
});

export const adminRunView = runFacts.extend(ownerFields).meta({ id: "AdminRun" });

export const adminTaskView = taskView
  .pick({
    task_id: true,
    kind: true,
    status: true,
    run_at: true,
    cron: true,
    timezone: true,
    description: true,
    next_fire_at: true,
    mode: true,
    missed: true,
    access_profile: true,
    timeout_seconds: true,
    token_budget: true,
    daily_cost_limit_usd: true,
    model: true,
    health: true,
    consecutive_failures: true,
    created_at: true,
  })
  .extend({ ...ownerFields, last_run: runFacts.nullable() })
  .meta({ id: "AdminTask" });

/** Gives a way to name any of these users. */
export async function ownersOf(db: Db, ids: readonly string[]): Promise<(id?: string) => Owner> {
  const query = db.selectFrom("users").select(["id", "name"]).where("id", "in", ids);
  const names = new Map((ids.length > 0 ? await query.execute() : []).map(({ id, name }) => [id, name]));
  return (id = "") => ({ user_id: id, user: names.get(id) ?? id });
}

export async function adminRuns(db: Db, runs: Run[]): Promise<z.infer<typeof adminRunView>[]> {
  return narrow(db, adminRunView, runs, await viewRuns(db, runs));
}

export async function adminTasks(db: Db, tasks: Task[]): Promise<z.infer<typeof adminTaskView>[]> {
  return narrow(db, adminTaskView, tasks, await viewTasks(db, tasks));
}

/** Parsing drops every field that the schema does not name. */
async function narrow<View>(db: Db, schema: z.ZodType<View>, rows: (Run | Task)[], views: object[]): Promise<View[]> {
  const ids = rows.map(({ owner_id }) => owner_id);
  const owner = await ownersOf(db, ids);
  return views.map((view, index) => schema.parse({ ...view, ...owner(ids[index]) }));
}
