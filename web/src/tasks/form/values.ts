/** From a task to the text in its form, and from that text to the fields of a request. */
import { SECOND } from "../../../../src/base/clock.ts";
import { invalid } from "../../../../src/base/errors.ts";
import { headline } from "../../../../src/base/text.ts";
import { type FieldName, fields, type NamedField } from "../../../../src/engine/tasks/fields.ts";
import { isUnit, readAmount } from "../../../../src/engine/usage/amounts.ts";
import { describeDuration } from "../../../../src/schedule/durations.ts";
import { DEFAULT_MODES, type TaskKind } from "../../../../src/vocabulary.ts";
import type { InputOf, OutputOf, Task } from "../../api/client.ts";
import type { Typed } from "../../ui/form.tsx";
import { type Picks, picksOf, USUAL_PICKS, wordsOf } from "./picks.ts";

const LISTS = ["notify", "skip_on", "when"] as const;
const TIMES = ["run_at", "starts_at", "ends_at"] as const;

type ListName = (typeof LISTS)[number];
export type TextName = Exclude<FieldName, ListName>;

export interface Values extends Record<TextName, string>, Record<ListName, string[]> {
  kind: TaskKind;
  team: string;
  picks: Picks;
  /** The schedule comes from the pickers, and not from the text in `cron`. */
  picking: boolean;
}

export type Form = Typed<Values> & { options: OutputOf<"list_task_options"> };

/** What is not understood goes as typed, and the server says what is wrong with it. */
type Fields = Record<string, unknown>;

/** The fields that only some kinds of timing have. The others' text stays in the form, for a change of mind. */
const ONLY_FOR: Partial<Record<FieldName, TaskKind[]>> = {
  run_at: ["once"],
  cron: ["cron"],
  on: ["event"],
  scope: ["event"],
  when: ["event"],
  bind: ["event"],
  debounce_seconds: ["event"],
  missed: ["once", "cron"],
  starts_at: ["cron", "event"],
  ends_at: ["cron", "event"],
  max_runs: ["cron", "event"],
  jitter_seconds: ["cron", "event"],
};

export function applies(name: FieldName, kind: TaskKind): boolean {
  return ONLY_FOR[name]?.includes(kind) ?? true;
}

/** A new task has only some of the fields. */
export function valuesOf(task: Partial<Task> & Pick<Task, "kind" | "timezone">): Values {
  const picks = task.cron ? picksOf(task.cron) : USUAL_PICKS;
  const shown = fields.map((field) => [field.name, show(field, task[field.name] ?? field.unset, task.timezone)]);
  return {
    ...(Object.fromEntries(shown) as Pick<Values, FieldName>),
    ...(picks && { cron: wordsOf(picks) }),
    // An automatic title stays blank, and so follows the prompt.
    ...(task.title === headline(task.prompt ?? "") && { title: "" }),
    kind: task.kind,
    mode: task.mode ?? DEFAULT_MODES[task.kind],
    team: task.team ?? "",
    picks: picks ?? USUAL_PICKS,
    picking: picks !== undefined,
  };
}

/** Nothing is rounded. */
function show({ name, flag: [unit] }: NamedField, value: unknown, zone: string): unknown {
  if (LISTS.some((list) => list === name)) return value;
  if (!value) return "";
  if (name === "bind") return bindText(value as Task["bind"]);
  if (Array.isArray(value)) return value.join(", ");
  if (TIMES.some((time) => time === name)) return wallTime(String(value), zone);
  if (typeof value !== "number") return value;
  if (unit === "seconds") return describeDuration(value * SECOND);
  return unit === "dollars" ? `$${value}` : value.toLocaleString("en");
}

function read({ name, flag: [unit] }: NamedField, values: Values): unknown {
  if (name === "cron") return cronOf(values);
  const value = values[name];
  if (typeof value !== "string") return value;
  if (name === "bind") return readBind(value);
  if (name === "fallback_models") return value.split(/[\s,]+/).filter(Boolean);
  return isUnit(unit) ? readAmount(unit, value) : value;
}

export function cronOf({ picking, picks, cron }: Values): string {
  return picking ? wordsOf(picks) : cron;
}

/** Swedish writes times as ISO 8601 does. */
function wallTime(iso: string, timeZone: string): string {
  try {
    return new Date(iso).toLocaleString("sv-SE", { timeZone }).replace(/:00$/, "");
  } catch {
    // A zone that is no longer known is mended in this very form.
    return iso;
  }
}

/** A mode that was the default stays the default. */
export function withKind(values: Values, kind: TaskKind): Values {
  return { ...values, kind, mode: values.mode === DEFAULT_MODES[values.kind] ? DEFAULT_MODES[kind] : values.mode };
}

export function bindText(bind: Task["bind"]): string {
  return Object.entries(bind)
    .map(([name, path]) => `${name} = ${path}`)
    .join("\n");
}

function readBind(text: string): Task["bind"] {
  const bind = new Map<string, string>();
  for (const line of text.split("\n").flatMap((line) => line.trim() || [])) {
    const [, name, path] = /^([^=:]*[^=:\s])\s*[=:]\s*(.+)$/.exec(line) ?? [];
    if (!name || !path) throw invalid("bind", `Write “${line}” as name = path, such as result = answer.`);
    if (bind.has(name)) throw invalid("bind", `${name} is bound twice.`);
    bind.set(name, path);
  }
  return Object.fromEntries(bind);
}

/** Those of its own kind of timing only. */
export function fieldsOf(values: Values, among: readonly NamedField[] = fields): Fields {
  const own = among.filter(({ name }) => applies(name, values.kind));
  return Object.fromEntries(own.map((field) => [field.name, read(field, values)]));
}

export function isBlank(value: unknown): boolean {
  if (typeof value === "number") return false;
  return typeof value === "string" ? value.trim() === "" : Object.keys(value as object).length === 0;
}

export function withoutBlanks(given: Fields): Fields {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => !isBlank(value)));
}

const NEEDED: Record<string, string> = {
  prompt: "Say what each run must do.",
  run_at: "Say when it fires, such as “tomorrow 9am”.",
  cron: "Say on which days it fires, and at what time.",
  on: "Choose the type of event.",
  timezone: "Give a time zone, such as Europe/Berlin.",
};

/** The server takes a blank for "leave it as it is", which is not what emptying an input means. */
function checkedFields(values: Values): Fields {
  const given = fieldsOf(values);
  for (const [name, message] of Object.entries(NEEDED)) {
    if (name in given && isBlank(given[name])) throw invalid(name, message);
  }
  return given;
}

export function toCreate(values: Values): InputOf<"create_task"> {
  const mode = values.mode === DEFAULT_MODES[values.kind] ? "" : values.mode;
  return withoutBlanks({ ...checkedFields(values), mode, team: values.team }) as InputOf<"create_task">;
}

/** A time that is still to come keeps its reading of the clock in a new zone. One that has passed stays as it was. */
export function followsZone(task: Task, name: (typeof TIMES)[number]): boolean {
  return task.status !== "completed" && Date.parse(task[name] ?? "") > Date.now();
}

/** Only what differs from the form as it was opened, so that a change made elsewhere meanwhile stands. */
export function toUpdate(task: Task, opened: Values, values: Values): InputOf<"update_task"> {
  const before = fieldsOf(opened);
  for (const name of TIMES)
    if (values.timezone !== opened.timezone && followsZone(task, name)) before[name] = undefined;
  // The server's default mode goes by the kind.
  if (values.kind !== opened.kind) before.mode = undefined;
  const changes: Fields = {};
  const clear: string[] = [];
  for (const [name, value] of Object.entries(checkedFields(values))) {
    if (JSON.stringify(value) === JSON.stringify(before[name])) continue;
    if (!isBlank(value)) changes[name] = value;
    else if (name === "title") changes.title = headline(values.prompt);
    else if (name === "model") changes.model = "default";
    else if (fields.some((field) => field.name === name && field.onNull)) changes[name] = null;
    else if (name in before) clear.push(name);
  }
  return { task_id: task.task_id, ...changes, ...(clear.length > 0 && { clear }) } as InputOf<"update_task">;
}
