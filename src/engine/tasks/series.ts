/**
 * A series is a task that never fires by itself. A plugin starts its runs, each with a prompt of its own, and they share
 * one token budget. The task must be locked.
 */

import { RouseError } from "../../base/errors.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { type PluginJob, sendPluginJob } from "../core/plugin-jobs.ts";
import type { Task } from "./task.ts";

export function isSeries(task: Task): boolean {
  return task.series_job !== null;
}

export function jobOf(task: Task): PluginJob | null {
  return JSON.parse(task.series_job ?? "null");
}

/** The id of the plugin whose series this is. */
export function pluginOf(task: Task): string | undefined {
  return jobOf(task)?.kind.split(".")[0];
}

export function assertNotSeries(task: Task): void {
  if (!isSeries(task)) return;
  const message = `The ${pluginOf(task)} plugin starts this task's runs, so it can only be paused, resumed or cancelled.`;
  throw new RouseError("conflict", message);
}

/** Tells the plugin that a run has ended, or that the task's status has changed. */
export async function wakePlugin(core: Core, tx: Tx, task: Task, ended?: { id: string; chain: string }): Promise<void> {
  const job = jobOf(task);
  if (!job) return;
  await sendPluginJob(core, tx, ended ? { ...job, cause: { id: ended.id, chain: JSON.parse(ended.chain) } } : job);
}
