/** From the fields of a task to its columns. Nothing here reads storage, so the config's tasks are checked by it too. */

import { invalid } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { fold, headline } from "../../base/text.ts";
import { checkModel } from "../../providers/models.ts";
import type { Tx } from "../../store/store.ts";
import type { Rules } from "../core/core.ts";
import type { TaskFields } from "./fields.ts";
import type { Task } from "./task.ts";
import type { Schedule } from "./timing.ts";
import { readSchedule, timingOf } from "./timings/index.ts";
import { type Filters, NO_FILTERS, readFilters } from "./trigger.ts";

/** What a task has where its fields say nothing. */
const UNSET = {
  mode: null,
  missed: "run_once",
  timeout_seconds: null,
  token_budget: null,
  daily_cost_limit_usd: null,
  precheck: null,
  model: null,
} as const;

type Settings = Pick<Task, "prompt" | "title" | "folded_title" | keyof typeof UNSET>;

/** A whole task but for its profile, which depends on who asks. */
export interface Draft {
  schedule: Schedule;
  settings: Settings & Filters;
}

export async function draftTask(
  rules: Rules,
  fields: TaskFields & { prompt: string },
  declared: boolean,
): Promise<Draft> {
  const { prompt } = fields;
  const none = { timezone: rules.policy.default_timezone, run_at: null, cron: null, on_type: null };
  const { kind, ...given } = { ...none, ...(await readSchedule(rules, fields, none, declared)) };
  if (!kind) {
    const ways = 'run_at, such as "in 20m"; cron, such as "0 9 * * *"; or on, such as "task.run_failed"';
    throw invalid("run_at", `Say when it fires: ${ways}.`);
  }
  const filters = readFilters(rules, fields, { ...NO_FILTERS, on_type: given.on_type, prompt });
  return {
    schedule: { kind, ...given },
    settings: { ...UNSET, prompt, ...titled(headline(prompt)), ...readSettings(rules, fields), ...filters },
  };
}

export function plainSettings(prompt: string, title: string): Draft["settings"] {
  return { ...UNSET, ...NO_FILTERS, prompt, ...titled(headline(title, 200)) };
}

function titled(title: string): Pick<Task, "title" | "folded_title"> {
  return { title, folded_title: fold(title) };
}

/** The columns for the plain fields that were given. */
export function readSettings({ config }: Rules, fields: TaskFields): Partial<Settings> {
  const { prompt, mode, missed, timeout_seconds, token_budget, model } = fields;
  const title = headline(fields.title ?? "", 200);
  const settings: Partial<Settings> = { prompt, mode, missed, timeout_seconds, token_budget };
  if (title) Object.assign(settings, titled(title));
  settings.daily_cost_limit_usd = fields.daily_cost_limit_usd;
  // To bash, a carriage return is part of a word.
  settings.precheck = fields.precheck?.replaceAll("\r\n", "\n");
  if (fields.clear?.includes("precheck")) {
    if (settings.precheck) throw invalid("clear", "precheck is both given and cleared. To replace it, only give it.");
    settings.precheck = null;
  }
  if (model !== undefined) {
    settings.model = model.toLowerCase() === "default" ? null : model;
    const problem = settings.model && checkModel(config, settings.model);
    if (problem) throw invalid("model", problem);
  }
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export function insertTask(
  tx: Tx,
  { schedule, settings }: Draft,
  rest: Pick<Task, "owner_id" | "access_profile" | "chain"> & Partial<Omit<Task, "seq">>,
): Promise<Task> {
  const anchored = { ...schedule, anchor_at: tx.now };
  tx.signal("schedule");
  return tx.db
    .insertInto("tasks")
    .values({
      id: newId("task"),
      created_at: tx.now,
      ...settings,
      ...anchored,
      status: "active",
      revision: 1,
      next_fire_at: timingOf({ ...schedule, ...rest }).firstFire?.(anchored, tx.now),
      consecutive_failures: 0,
      ...rest,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
