/**
 * The fields of a task. The API's schemas, the columns' types, views, flags and declared tasks all derive from this
 * list. A new one goes at the end. The command line loads this file, so it imports nothing that is slow to load.
 */
import { iso } from "../../base/clock.ts";
import { formatCount, formatDuration, headline } from "../../base/text.ts";
import {
  ACTORS,
  type Actors,
  MISSED_RULES,
  type MissedRule,
  OVERLAP_MODES,
  type OverlapMode,
} from "../../vocabulary.ts";
import { actorsToGive, budgetToGive, costLimitToGive } from "./ceilings.ts";
import type { Field, Zod } from "./field.ts";

/** The `output` and `unset` of the usual kinds of value. */
const TEXT = { output: (z: Zod) => z.string().nullable(), unset: null as string | null };
const REQUIRED_TEXT = { output: (z: Zod) => z.string(), unset: "" };
const WHOLE_NUMBER = { output: (z: Zod) => z.int().nullable(), unset: null as number | null };
const LIST = { output: (z: Zod) => z.array(z.string()), unset: [] };

const BOUND = {
  input: (z: Zod) => z.string().max(200),
  output: TEXT.output,
  unset: null as number | null,
  clear: true,
  show: (time: number | null) => iso(time),
} as const;

const COMMAND = {
  ...TEXT,
  input: (z: Zod) =>
    z
      .string()
      .trim()
      .max(40_000)
      .refine((command) => !command.includes("\0"), "must not hold a NUL character"),
  clear: true,
  // To bash, a carriage return is part of a word.
  read: (command: string) => command.replaceAll("\r\n", "\n"),
  text: "exact",
  command: true,
} as const;

/** Each entry's doc comment is its row in docs/reference/task-fields.md. */
const FIELDS = {
  /** What each run must do. It must stand alone, since a run sees nothing of the chat that made the task. Required. */
  prompt: {
    ...REQUIRED_TEXT,
    input: (z) =>
      z
        .string()
        .max(100_000)
        .meta({ examples: ["Summarise yesterday's failed builds."] }),
    description: "What each run must do. It must stand alone: a run sees none of this conversation",
    endsApprovals: true,
    text: "prose",
    flag: ["text", 'what each run must do; "-" reads standard input'],
    line: ["Prompt"],
  },
  /** Fires the task once, at an ISO 8601 time, or at one such as `now`, `in 20m` or `tomorrow 9am`. */
  run_at: {
    input: (z) => z.string().max(200),
    description: 'Fire once: ISO 8601, "now", "in 20m" or "tomorrow 9am"',
    output: TEXT.output,
    unset: null as number | null,
    schedule: true,
    show: (time: number | null) => iso(time),
    flag: ["time", 'fire once: ISO 8601, "now", "in 20m" or "tomorrow 9am"'],
  },
  /** Fires the task repeatedly, as in `weekdays at 8:30`, `30 8 * * 1` or `@every 90m`. */
  cron: {
    ...TEXT,
    input: (z) => z.string().max(1000),
    description: 'Fire repeatedly: "weekdays at 8:30", "30 8 * * 1" or "@every 90m"',
    schedule: true,
    flag: ["expression", 'fire repeatedly: "weekdays at 8:30", "30 8 * * 1" or "@every 90m"'],
    line: ["Cron"],
  },
  /** Fires the task on each event of this type, such as `task.run_failed`. */
  on: {
    ...TEXT,
    input: (z) => z.string().max(200),
    description: "Fire on this event type. See list_event_types first",
    column: "on_type",
    schedule: true,
    flag: ["type", "fire on this type of event: see rouse event types"],
  },
  /** With `on`: only events whose scope fits this pattern. `*` stands for any characters. */
  scope: {
    ...TEXT,
    input: (z) => z.string().max(1000),
    description: "With on: the event's scope, such as a task id; * is a wildcard",
    clear: true,
    text: "exact",
    flag: ["pattern", "only events of this scope; for task.* events, a task's id or title will do"],
  },
  /** With `on`: clauses that must all hold, such as `tokens.total > 500`. */
  when: {
    ...LIST,
    input: (z) => z.array(z.string()),
    description: 'With on: clauses that must all hold, like "tokens.total > 500"',
    column: "when_clauses",
    clear: true,
    text: "exact",
    flag: ["clause", 'a clause that must hold, such as "error_kind == timeout"; may be repeated', true],
  },
  /** With `on`: for each `{{name}}` in the prompt, the field of the event that fills it. */
  bind: {
    input: (z) => z.record(z.string(), z.string()),
    description: "With on: {name: payload path}, for {{name}} in prompt",
    output: (z) => z.record(z.string(), z.string()),
    unset: {},
    clear: true,
    // Models fill in an empty mapping for one that they do not mean to give.
    read: (bind: object) => (Object.keys(bind).length > 0 ? bind : undefined),
    text: "exact",
    flag: ["name=path", "give {{name}} in the prompt this value of the event; may be repeated", true],
    line: [
      "Bind",
      (bind: object) =>
        Object.entries(bind)
          .map(([name, path]) => `${name}=${path}`)
          .join(", "),
    ],
  },
  /** With `on`: waits until events have stopped for this long, and then fires once. */
  debounce_seconds: {
    ...WHOLE_NUMBER,
    input: (z) => z.int().min(0).max(86_400),
    description: "With on: fire once after this much quiet",
    clear: true,
    read: (seconds: number) => seconds || null,
    flag: ["seconds", "fire once after this much quiet"],
  },
  /** The IANA zone in which its times are read and shown, such as `Europe/Berlin`. Default: your zone. */
  timezone: {
    ...REQUIRED_TEXT,
    input: (z) => z.string().max(100),
    description: "IANA name, such as Europe/Berlin",
    schedule: true,
    flag: ["zone", "an IANA name, such as Europe/Berlin"],
  },
  /**
   * Its name, in one line. Without one, the title follows the prompt as that changes. Default: the start of the prompt.
   */
  title: {
    ...REQUIRED_TEXT,
    input: (z) => z.string().trim().max(200),
    read: (title: string) => headline(title, 200) || undefined,
    text: "prose",
    flag: ["text", "a name for it (default: the start of the prompt)"],
    line: ["Title"],
  },
  /** What a fire does while an earlier run is unfinished. Default: `skip` for `cron`, and `queue` for the rest. */
  mode: {
    input: (z) => z.enum(OVERLAP_MODES),
    description: "While an earlier run is unfinished",
    output: (z) => z.enum(OVERLAP_MODES),
    // Null follows the task's timing.
    unset: null as OverlapMode | null,
    flag: ["mode", `while an earlier run is unfinished: ${OVERLAP_MODES.join(", ")}`],
    line: ["Mode"],
  },
  /** What happens to a time that passed while the server was down. Default: `run_once`. */
  missed: {
    input: (z) => z.enum(MISSED_RULES),
    description: "For a time that passed while the server was down",
    output: (z) => z.enum(MISSED_RULES),
    unset: "run_once" as MissedRule,
    flag: ["rule", `for a time that passed while the server was down: ${MISSED_RULES.join(", ")}`],
    line: ["Missed"],
  },
  // It is weighed whenever an agent sets the task going, in `lifecycle/no-way-up.ts`.
  /** What its runs may do. Default: `standard`, or the profile of the agent that creates it. */
  access_profile: {
    ...REQUIRED_TEXT,
    input: (z) => z.string().max(200),
    description: "What its runs may do. See list_task_options",
    read: (name: string, author) => author.profile(name),
    endsApprovals: true,
    flag: ["name", "what its runs may do"],
    line: ["Profile"],
  },
  /** The channels that get its results. Default: its owner's default channels. */
  notify: {
    ...LIST,
    input: (z) => z.array(z.string().max(1000)).max(100),
    description: "Channels for its results. See list_task_options",
    output: (z) => z.array(z.string()).describe("With none, its owner's default channels are used"),
    clear: true,
    read: (names: string[], author) => author.channels(names),
    flag: ["channel", "send its results to this channel; may be repeated", true],
    line: ["Notify"],
  },
  /** A shell command that runs first. The run gets its output, and is skipped at no cost if there is none. */
  precheck: {
    ...COMMAND,
    description: "Shell command run first. The run gets its output; with none, it is skipped for free",
    flag: ["command", "run this first, and skip the run if it prints nothing"],
    line: ["Precheck"],
  },
  /** A `provider/model` whose provider is configured, or `default`. Default: the config's `model`. */
  model: {
    ...TEXT,
    input: (z) => z.string().trim().max(200),
    description: 'provider/model, or "default"',
    read: (id: string, author) => (id.toLowerCase() === "default" ? null : author.model(id, "model")),
    flag: ["model", 'provider/model, or "default"'],
    line: ["Model"],
  },
  /** The working time of one run. Default: `jobs.timeout_seconds`. */
  timeout_seconds: {
    ...WHOLE_NUMBER,
    input: (z) =>
      z
        .int()
        .min(1)
        .max(21_600)
        .meta({ examples: [600] }),
    onNull: "null restores the default",
    flag: ["seconds", 'working time of one run, or "default"'],
    line: ["Timeout", (seconds: number) => `${seconds}s`],
  },
  /** The tokens that one run may spend. Default: `tasks.default_run_token_budget`. */
  token_budget: {
    ...WHOLE_NUMBER,
    input: (z) =>
      z
        .int()
        .min(
          1000,
          "token_budget must be at least 1000, such as 100000. Leave it out for the default: 0 is not unlimited.",
        ),
    description: "Tokens one run may spend",
    onNull: "null restores the default",
    weigh: budgetToGive,
    flag: ["tokens", 'tokens that one run may spend, or "default"'],
    line: ["Budget", (tokens: number) => `${formatCount(tokens)} tokens`],
  },
  /** What its runs may cost in 24 hours, in US dollars. */
  daily_cost_limit_usd: {
    input: (z) =>
      z
        .number()
        .positive({ error: "must be more than 0 US dollars. For no limit, leave it out" })
        .max(1_000_000)
        .meta({ examples: [2.5] }),
    description: "Dollars its runs may spend in 24 hours",
    output: (z) => z.number().nullable(),
    unset: null as number | null,
    onNull: "null removes the limit",
    weigh: costLimitToGive,
    flag: ["dollars", 'what its runs may cost in 24 hours, or "default" for no limit of its own'],
    line: ["Cost limit", (dollars: number) => `$${dollars} in 24 hours`],
  },
  /** How many times a failed run is run again. Default: `0`. */
  retries: {
    input: (z) => z.int().min(0).max(5),
    description: "Times to run a failed run again",
    output: (z) => z.int(),
    unset: 0 as number,
    clear: true,
    flag: ["count", "run a failed run again up to this often, at most 5"],
    line: ["Retries", (count: number) => (count > 0 ? String(count) : "")],
  },
  /** Models to use, in order, while its own is down. Default: the config's, if the task names no `model`. */
  fallback_models: {
    ...LIST,
    input: (z) => z.array(z.string().trim().max(200)).max(5),
    description: "Models to use while its own is down",
    clear: true,
    read: (ids: string[], author) => ids.map((id) => author.model(id, "fallback_models")),
    flag: ["model", "use this provider/model while its own is down; may be repeated", true],
    line: ["Fallback"],
  },
  /** How long it may go without a success before it is reported as overdue. */
  expect_success_within_seconds: {
    ...WHOLE_NUMBER,
    input: (z) => z.int().min(1).max(100_000_000),
    description: "Alert after this long with no success",
    clear: true,
    flag: ["seconds", "send an overdue notice after this long with no success"],
    line: ["Expects", (seconds: number) => `a success within ${formatDuration(seconds * 1000)}`],
  },
  // It is weighed against the profile's `repos`, in `repo.ts`.
  /** The repository that each run checks out, as `forge/owner/name`. `event` means the repository of its event. */
  repo: {
    ...TEXT,
    input: (z) => z.string().trim().max(500),
    description: 'forge/owner/name to check out for each run, or "event"',
    clear: true,
    read: (repo: string) => (repo.toLowerCase() === "event" ? "event" : repo.replace(/(\.git)?\/*$/, "")),
    endsApprovals: true,
    flag: ["name", 'check out this forge/owner/name for each run, or "event" for that of its event'],
    line: ["Repo"],
  },
  /** With `repo`: the branch, tag or commit to check out. Default: the default branch. */
  ref: {
    ...TEXT,
    input: (z) => z.string().trim().max(250),
    description: "With repo: a branch, tag or commit",
    clear: true,
    endsApprovals: true,
    flag: ["name", "the branch, tag or commit to check out (default: the default branch)"],
    line: ["Ref"],
  },
  /** A shell command that prepares the workspace, such as `npm ci`. */
  setup: {
    ...COMMAND,
    description: "Shell command that prepares the workspace",
    endsApprovals: true,
    flag: ["command", "prepare the workspace with this, such as npm ci"],
    line: ["Setup"],
  },
  /** A shell command that must pass before a run succeeds, such as `npm test`. */
  verify: {
    ...COMMAND,
    description: "Shell command that must pass before a run succeeds",
    endsApprovals: true,
    flag: ["command", "let a run succeed only if this passes, such as npm test"],
    line: ["Verify"],
  },
  /** Who can fire it from a forge, if it has `repo` or a forge's tool. Default: `writers`. */
  actors: {
    input: (z) => z.enum(ACTORS),
    output: (z) => z.enum(ACTORS).describe("Who can fire it from a forge, if it has repo or a forge's tool"),
    unset: "writers" as Actors,
    clear: true,
    weigh: actorsToGive,
    flag: ["who", "who can fire it from a forge: writers (the default) or anyone"],
    line: ["Actors", (actors: Actors) => (actors === "anyone" ? actors : "")],
  },
  /** Lets a run ask you a question, and wait this long for the answer. The most is 30 days. */
  question_timeout_seconds: {
    ...WHOLE_NUMBER,
    input: (z) => z.int().min(1).max(2_592_000),
    description: "Lets runs ask the owner, and wait this long",
    clear: true,
    flag: ["seconds", "let a run ask you a question, and wait this long for the answer"],
    line: ["Questions", (seconds: number) => `wait ${formatDuration(seconds * 1000)} for an answer`],
  },
  // These four are checked together, in `bounds.ts`.
  /** With `cron` or `on`: it fires only from this time or date on. */
  starts_at: {
    ...BOUND,
    read: (text: string, author, zone) => author.bound(text, "starts_at", zone),
    flag: ["time", "fire only from this time or date on"],
    line: ["Starts"],
  },
  /** With `cron` or `on`: it fires only until this time or date. */
  ends_at: {
    ...BOUND,
    read: (text: string, author, zone) => author.bound(text, "ends_at", zone),
    flag: ["time", "fire only until this time or date"],
    line: ["Ends"],
  },
  /** With `cron` or `on`: it ends after this many runs. Skips do not count. */
  max_runs: {
    ...WHOLE_NUMBER,
    input: (z) => z.int().min(1).max(1_000_000),
    clear: true,
    flag: ["count", "end after this many runs; skips do not count"],
  },
  /** With `cron` or `on`: delays each fire by a fixed amount of up to this. */
  jitter_seconds: {
    ...WHOLE_NUMBER,
    input: (z) => z.int().min(0).max(86_400),
    clear: true,
    read: (seconds: number) => seconds || null,
    flag: ["seconds", "delay each fire by a fixed amount of up to this"],
    line: ["Jitter", (seconds: number) => `up to ${formatDuration(seconds * 1000)}`],
  },
  /** Calendars from the config. Its fires are skipped on their days. */
  skip_on: {
    ...LIST,
    input: (z) => z.array(z.string().max(200)).max(20),
    description: "Calendars of days off",
    clear: true,
    read: (names: string[], author) => author.calendars(names),
    flag: ["calendar", "skip fires on the days of this calendar; may be repeated", true],
    line: ["Skips on"],
  },
} as const satisfies Record<string, Field>;

export type Fields = typeof FIELDS;
export type FieldName = keyof Fields;

export type Columns = {
  -readonly [Name in FieldName as Fields[Name] extends { column: infer Column extends string }
    ? Column
    : Name]: Fields[Name]["unset"] extends object ? string : Fields[Name]["unset"];
};

export type NamedField = Field & { name: FieldName; column: keyof Columns };

export const fields = Object.entries(FIELDS).map(([name, field]) => ({ name, column: name, ...field }) as NamedField);

/** Replies, help and messages were released with the fields in orders of their own, which they keep. */
export function fieldsEndingWith(...last: FieldName[]): NamedField[] {
  return fields.toSorted((one, other) => last.indexOf(one.name) - last.indexOf(other.name));
}

export const CLEARABLE = fieldsEndingWith("notify").flatMap(({ name, clear }) => (clear ? [name] : []));

export function isJson({ unset }: Field): boolean {
  return typeof unset === "object" && unset !== null;
}
