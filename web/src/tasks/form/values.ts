/** From a task to the text in its form, and from that text to the fields of a request. */
import { invalid } from "../../../../src/base/errors.ts";
import { headline } from "../../../../src/base/text.ts";
import type { OverlapMode, TaskKind } from "../../../../src/vocabulary.ts";
import { DEFAULT_MODES } from "../../../../src/vocabulary.ts";
import type { InputOf, OutputOf, Task } from "../../api/client.ts";
import { clausesOf } from "../../events/trigger-fields.tsx";
import type { Typed } from "../../ui/form.tsx";
import { VIEWER_ZONE } from "../../ui/time.tsx";

const LIMITS = ["timeout_seconds", "token_budget", "daily_cost_limit_usd"] as const;
const PLAIN = ["title", "prompt", "cron", "timezone", "on", "scope", "access_profile", "model", "precheck"] as const;
const COPIED = [...PLAIN, ...LIMITS, "debounce_seconds", "expect_success_within_seconds", "mode", "missed"] as const;

type TextName = (typeof COPIED)[number] | "run_at" | "when" | "bind";
export type Values = Record<TextName, string> & { kind: TaskKind; notify: string[] };

export type Form = Typed<Values> & { options: OutputOf<"list_task_options"> };

/** Numbers go as typed: the server reads "100,000", and says what is wrong with the rest. */
type Fields = Record<string, unknown>;

export function blankValues(kind: TaskKind, access_profile: string): Values {
  return valuesOf({ kind, access_profile, timezone: VIEWER_ZONE, mode: usualMode(kind), missed: "run_once" });
}

export function valuesOf(task: Partial<Task> & Pick<Task, "kind" | "timezone">): Values {
  return {
    ...(Object.fromEntries(COPIED.map((name) => [name, String(task[name] ?? "")])) as Record<TextName, string>),
    kind: task.kind,
    run_at: task.run_at ? wallTime(task.run_at, task.timezone) : "",
    when: (task.when ?? []).join("\n"),
    bind: bindText(task.bind ?? {}),
    notify: task.notify ?? [],
  };
}

/** Swedish writes times as ISO 8601 does. */
function wallTime(iso: string, timeZone: string): string {
  try {
    return new Date(iso).toLocaleString("sv-SE", { timeZone, dateStyle: "short", timeStyle: "short" });
  } catch {
    // A zone that is no longer known is mended in this very form.
    return iso;
  }
}

function usualMode(kind: TaskKind): OverlapMode {
  return DEFAULT_MODES[kind];
}

/** A mode that was the default stays the default. */
export function withKind(values: Values, kind: TaskKind): Values {
  return { ...values, kind, mode: values.mode === usualMode(values.kind) ? usualMode(kind) : values.mode };
}

export function bindText(bind: Task["bind"]): string {
  return Object.entries(bind)
    .map(([name, path]) => `${name} = ${path}`)
    .join("\n");
}

function readBind(text: string): Task["bind"] {
  const bind = new Map<string, string>();
  for (const line of clausesOf(text)) {
    const [, name, path] = /^([^=:]*[^=:\s])\s*[=:]\s*(.+)$/.exec(line) ?? [];
    if (!name || !path) throw invalid("bind", `Write “${line}” as name = path, such as result = answer.`);
    if (bind.has(name)) throw invalid("bind", `${name} is bound twice.`);
    bind.set(name, path);
  }
  return Object.fromEntries(bind);
}

/** Those of its own kind of timing only. The others' text stays in the form, for a change of mind. */
function fieldsOf(values: Values): Fields {
  const { kind, run_at, cron, on, scope, when, bind, debounce_seconds, missed, ...common } = values;
  if (kind === "event") return { ...common, on, scope, when: clausesOf(when), bind: readBind(bind), debounce_seconds };
  return { ...common, missed, ...(kind === "cron" ? { cron } : { run_at }) };
}

function isBlank(value: unknown): boolean {
  return typeof value === "string" ? value.trim() === "" : Object.keys(value as object).length === 0;
}

const NEEDED: Record<string, string> = {
  prompt: "Say what each run must do.",
  run_at: "Say when it fires, such as “tomorrow 9am”.",
  cron: "Give a schedule, such as 30 8 * * mon-fri.",
  on: "Choose the type of event.",
  timezone: "Give a time zone, such as Europe/Berlin.",
};

/** The server takes a blank for "leave it as it is", which is not what emptying an input means. */
function checkedFields(values: Values): Fields {
  const fields = fieldsOf(values);
  for (const [name, message] of Object.entries(NEEDED)) {
    if (name in fields && isBlank(fields[name])) throw invalid(name, message);
  }
  return fields;
}

export function toCreate(values: Values): InputOf<"create_task"> {
  const fields = checkedFields(values);
  if (values.mode === usualMode(values.kind)) fields.mode = "";
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isBlank(value))) as InputOf<"create_task">;
}

/** Only what differs from the form as it was opened, so that a change made elsewhere meanwhile stands. */
export function toUpdate(opened: Values, values: Values): Omit<InputOf<"update_task">, "task_id"> {
  const before = fieldsOf(opened);
  // The preview reads the time in the new zone, and the server's default mode goes by the kind.
  if (values.timezone !== opened.timezone) before.run_at = undefined;
  if (values.kind !== opened.kind) before.mode = undefined;
  const changes: Fields = {};
  const clear: string[] = [];
  for (const [name, value] of Object.entries(checkedFields(values))) {
    if (JSON.stringify(value) === JSON.stringify(before[name])) continue;
    if (!isBlank(value)) changes[name] = value;
    else if (name === "title") changes.title = headline(values.prompt);
    else if (name === "model") changes.model = "default";
    else if (LIMITS.some((limit) => limit === name)) changes[name] = null;
    else if (name in before) clear.push(name);
  }
  if (clear.length > 0) changes.clear = clear;
  return changes;
}
