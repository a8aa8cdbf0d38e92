/** A task as every surface shows it. */

import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { isoInZone } from "../../schedule/zones.ts";
import type { Db } from "../../store/store.ts";
import { HEALTHS, type Health } from "../../vocabulary.ts";
import { healthOf } from "../health/health.ts";
import { type RunView, runView, viewRuns } from "../runs/view.ts";
import { isJson, type NamedField } from "../tasks/fields.ts";
import { SHOWN, settingsView, type TaskSettings } from "../tasks/schemas.ts";
import type { Task } from "../tasks/task.ts";
import { modeOf, nextFires, timingOf } from "../tasks/timings/index.ts";
import { teamNamesOf, teamView } from "../teams/teams.ts";

export const taskView = z
  .object({
    task_id: z.string(),
    schedule_id: z.string().describe("The same as task_id"),
    declared: z.boolean().describe("It comes from the config, and is changed only there"),
    name: z.string().nullable().describe("A declared task's name"),
    team: teamView,
    ...settingsView.shape,
    description: z.string().describe("The timing in words"),
    next_fire_at: z.string().nullable(),
    next_fires: z.array(z.string()).describe("Up to three, in the task's zone"),
    snoozed_until: z.string().nullable(),
    run_count: z.int().describe("The runs of a cron or event task that count toward max_runs"),
    health: z.enum(HEALTHS),
    consecutive_failures: z.int(),
    disabled_reason: z.string().nullable(),
    last_run: runView.nullable(),
    created_at: z.string(),
  })
  .meta({ id: "Task" });
export type TaskView = z.infer<typeof taskView>;

export function viewSettings(task: Task): TaskSettings {
  const shown = Object.fromEntries(SHOWN.map((field) => [field.name, viewField(task, field)]));
  const { title, prompt, kind, status } = task;
  return { title, prompt, kind, status, ...shown, mode: modeOf(task) } as TaskSettings;
}

function viewField(task: Task, field: NamedField): unknown {
  const value = task[field.column];
  if (!isJson(field)) return field.show ? field.show(value as never) : value;
  try {
    return JSON.parse(value as string);
  } catch {
    // A damaged task can still be seen, and mended.
    return field.unset;
  }
}

export async function viewTasks(db: Db, tasks: readonly Task[]): Promise<TaskView[]> {
  const lastRuns = await lastRunsOf(db, tasks);
  const healths = await healthOf(db, tasks);
  const teamOf = await teamNamesOf(db, tasks);
  return tasks.map((task) => present(task, teamOf(task.owner_id), lastRuns.get(task.id), healths.get(task.id)));
}

export async function viewTask(db: Db, task: Task): Promise<TaskView> {
  return (await viewTasks(db, [task]))[0] as TaskView;
}

async function lastRunsOf(db: Db, tasks: readonly Task[]): Promise<Map<string, RunView>> {
  if (tasks.length === 0) return new Map();
  const newest = db
    .selectFrom("tasks")
    .select((eb) =>
      eb
        .selectFrom("runs as own")
        .select("own.seq")
        .whereRef("own.task_id", "=", "tasks.id")
        .where("own.dry_run", "=", 0)
        .orderBy("own.seq", "desc")
        .limit(1)
        .as("seq"),
    )
    .where(
      "tasks.id",
      "in",
      tasks.map(({ id }) => id),
    );
  const runs = await db.selectFrom("runs").selectAll().where("seq", "in", newest.$castTo<{ seq: number }>()).execute();
  return new Map((await viewRuns(db, runs)).map((run) => [run.task_id, run]));
}

function present(task: Task, team: string | null, lastRun: RunView | undefined, health: Health = "ok"): TaskView {
  return {
    task_id: task.id,
    schedule_id: task.id,
    declared: task.declared_name !== null,
    name: task.declared_name,
    team,
    ...viewSettings(task),
    next_fire_at: iso(nextFires(task, 1)[0] ?? null),
    ...viewTiming(task),
    snoozed_until: iso(task.snoozed_until),
    run_count: task.run_count,
    health,
    consecutive_failures: task.consecutive_failures,
    disabled_reason: task.disabled_reason,
    last_run: lastRun ?? null,
    created_at: iso(task.created_at),
  };
}

function viewTiming(task: Task): Pick<TaskView, "description" | "next_fires"> {
  try {
    const next_fires = nextFires(task, 3).map((time) => isoInZone(time, task.timezone));
    return { description: timingOf(task).describe(task), next_fires };
  } catch {
    // One damaged task must not hide the others, nor be beyond repair.
    return { description: "Its timing cannot be read", next_fires: [] };
  }
}
