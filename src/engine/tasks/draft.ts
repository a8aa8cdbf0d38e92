/** From the fields of a task to its columns. Nothing here reads storage, so the config's tasks are checked by it too. */

import { invalid } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { fold, headline } from "../../base/text.ts";
import type { Tx } from "../../store/store.ts";
import { assertTaskPriced } from "../usage/cost-limits.ts";
import type { Author } from "./author.ts";
import { checkBounds } from "./bounds.ts";
import { assertCommandsAllowed } from "./commands.ts";
import { type Columns, fields, isJson, type NamedField } from "./fields.ts";
import { assertRepoAllowed } from "./repo.ts";
import type { TaskFields } from "./schemas.ts";
import { COMPLETED, type Task } from "./task.ts";
import type { Schedule } from "./timing.ts";
import { isOver, readSchedule, timingOf } from "./timings/index.ts";
import { checkFilters } from "./trigger.ts";

type Settings = Omit<Columns, keyof Schedule> & Pick<Task, "folded_title">;

export interface Draft {
  schedule: Schedule;
  settings: Settings;
}

const SETTINGS = fields.filter(({ schedule }) => !schedule);

function stored(field: NamedField, value: unknown): unknown {
  return isJson(field) ? JSON.stringify(value) : value;
}

const UNSET = Object.fromEntries(SETTINGS.map((field) => [field.column, stored(field, field.unset)])) as Settings;

export async function draftTask(author: Author, given: TaskFields & { prompt: string }): Promise<Draft> {
  const none = { timezone: author.timezone, run_at: null, cron: null, on_type: null };
  const { kind, ...schedule } = { ...none, ...(await readSchedule(author, given, none)) };
  if (!kind) {
    const ways = 'run_at, such as "in 20m"; cron, such as "0 9 * * *"; or on, such as "task.run_failed"';
    throw invalid("run_at", `Say when it fires: ${ways}.`);
  }
  const outside = author.catalog.get(schedule.on_type ?? "")?.outside ?? false;
  const access_profile = given.access_profile ?? author.defaultProfile(outside);
  const settings = {
    ...plainSettings(given.prompt, headline(given.prompt)),
    ...(await readSettings(author, { ...given, access_profile }, "new", schedule.timezone)),
  };
  Object.assign(settings, checkFilters(author, given, { ...settings, ...schedule }));
  checkBounds({ declared: author.declared, now: author.clock.now() }, given, { ...settings, ...schedule, kind });
  await assertTaskPriced(author, settings);
  assertCommandsAllowed(author.config, settings);
  assertRepoAllowed(author.config, { ...settings, ...schedule });
  return { schedule: { kind, ...schedule }, settings };
}

export function plainSettings(prompt: string, title: string): Settings {
  return { ...UNSET, prompt, title, folded_title: fold(title) };
}

/** The columns for the fields that were given or cleared, and for those that no way up sets in a new task. */
export async function readSettings(
  author: Author,
  given: TaskFields,
  task: "new" | "stored",
  zone: string,
): Promise<Partial<Settings>> {
  const settings: Partial<Settings> = {};
  for (const field of SETTINGS) {
    const { name, column, unset, read, weigh } = field;
    let value: unknown = given[name];
    if (read && value !== undefined && value !== null) value = await read(value as never, author, zone);
    if (given.clear?.some((cleared) => cleared === name)) {
      if (value) throw invalid("clear", `${name} is both given and cleared. To replace it, only give it.`);
      value = unset;
    }
    if (weigh && (value !== undefined || task === "new")) value = weigh(author, value as never);
    if (value !== undefined) Object.assign(settings, { [column]: stored(field, value) });
  }
  return settings.title ? { ...settings, folded_title: fold(settings.title) } : settings;
}

export function endsApprovals(before: Task, after: Task): boolean {
  return fields.some((field) => field.endsApprovals && before[field.column] !== after[field.column]);
}

export function insertTask(
  tx: Tx,
  { schedule, settings }: Draft,
  rest: Pick<Task, "owner_id" | "chain"> & Partial<Omit<Task, "seq">>,
): Promise<Task> {
  const anchored = { id: newId("task"), ...settings, ...schedule, anchor_at: tx.now, snoozed_until: null };
  const next_fire_at = timingOf({ ...schedule, ...rest }).firstFire?.(anchored, tx.now) ?? null;
  const over = isOver({ ...anchored, next_fire_at, run_count: 0 }, tx.now);
  tx.signal("schedule");
  if (settings.expect_success_within_seconds !== null) tx.signal("health");
  return tx.db
    .insertInto("tasks")
    .values({
      created_at: tx.now,
      ...anchored,
      status: "active",
      revision: 1,
      next_fire_at,
      consecutive_failures: 0,
      silent_since: Math.max(tx.now, schedule.run_at ?? 0, settings.starts_at ?? 0),
      ...(over && { ...COMPLETED, ended_at: tx.now }),
      ...rest,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
