/** `rouse task` and `rouse preview`. */

import type { Command } from "commander";
import { headline } from "../../base/text.ts";
import type { OutputOf } from "../../client/client.ts";
import { HEALTHS, TASK_KINDS, TASK_STATUSES } from "../../vocabulary.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findAnyTask, findEvent, findScope, findTask } from "../find.ts";
import { readText } from "../input.ts";
import { details, time } from "../layout.ts";
import { note, printFile, warn } from "../output.ts";
import { type Run, type RunOutput, runStatus, showAnswer, showTask, type Task } from "../views.ts";
import { waitForFirstRun, waitForRun } from "../wait.ts";
import { anyoneFlag, everyoneFlags, fieldsOf } from "./everyone.ts";
import { clearFlag, taskFields, taskFlags } from "./task-flags.ts";
import { teamFlag } from "./team.ts";
import { trialCommands } from "./trial.ts";

type AnyTask = Task | OutputOf<"admin_pause_task">;

type Change = OutputOf<"list_task_changes">["items"][number];

const waitFlag = { wait: [null, "follow the run, and exit with 0 only if it succeeds"] } as const;

function showState(task: AnyTask): string {
  if ("user" in task) return `${task.task_id}, a task of ${task.user}, is ${task.status}.`;
  const { task_id, title, status } = task;
  const [next] = task.next_fires;
  return `${headline(title)} (${task_id}) is ${status}.${next ? ` It fires next at ${time(next)}.` : ""}`;
}

function showTasks(page: { items: AnyTask[] }): string {
  const heading = page.items.some((task) => "user" in task) ? "user" : "title";
  return showPage<AnyTask>("tasks", {
    id: ({ task_id }) => task_id,
    [heading]: (task: AnyTask) => ("user" in task ? task.user : headline(task.title, 32)),
    ...(page.items.some((task) => "team" in task && task.team) && {
      team: (task: AnyTask) => ("team" in task ? task.team : null),
    }),
    status: ({ status, health = "ok" }) => (health === "ok" ? status : `${status} (${health})`),
    when: (task) => task.cron ?? ("user" in task ? null : task.on) ?? task.kind,
    next(task) {
      const next = "user" in task ? task.next_fire_at : task.next_fires[0];
      return next && time(next);
    },
    "last run": ({ last_run }) => last_run && runStatus(last_run),
  })(page);
}

function showValue(value: unknown): string {
  return value === null ? "(not set)" : headline(typeof value === "string" ? value : JSON.stringify(value));
}

function showChanged(changed: Change["changed"]): string[] {
  return Object.entries(changed).map(
    ([field, change]) => `${field}: ${showValue(change.old)} → ${showValue(change.new)}`,
  );
}

function showChange({ changed_at, action, actor, user, run_id, changed }: Change): string {
  const agent = `an agent of ${user}${run_id ? `, in ${run_id}` : ""}`;
  const who = { person: user, agent, config: "the config", rouse: "Rouse" }[actor];
  return [`${time(changed_at)}  ${action} by ${who}`, ...showChanged(changed)].join("\n  ");
}

export function taskCommands(program: Command): void {
  const task = program.command("task").description("create and manage tasks");

  define(task, "create [prompt]", {
    description: "create a task; give one of --run-at, --cron and --on",
    flags: {
      ...taskFlags,
      file: ["file", "read its fields and prompt from a task file"],
      team: ["team", "the team of yours that is to own it"],
      ...waitFlag,
    },
    async run({ client, argument, flags: { wait, file, ...flags } }): Promise<Task | RunOutput> {
      const scope = await findScope(client, flags.on, flags.scope);
      const fields = await taskFields({ ...flags, scope }, argument);
      if (!file && !process.stdin.isTTY) fields.prompt ??= await readText("-", "prompt");
      const created = file
        ? await (await import("./task-files.ts")).createFromFile(client, file, fields)
        : await client.call("create_task", unchecked(fields));
      if (!wait) return created;
      warn(created.warnings);
      note(`${showState(created)} Waiting for its run.`);
      return waitForFirstRun(created.task_id);
    },
    show: (result) => ("card" in result ? showAnswer(result) : showTask(result)),
  });

  define(task, "list", {
    description: "list your tasks, newest first",
    flags: {
      status: ["status", TASK_STATUSES.join(", ")],
      kind: ["kind", `${TASK_KINDS.join(", ")}; not with --all`],
      health: ["health", HEALTHS.join(", ")],
      search: ["text", "part of the title, in any letter case; not with --all"],
      ...teamFlag,
      ...pageFlags,
      ...everyoneFlags,
    },
    run: async ({ client, flags }) =>
      client.call(flags.all ? "admin_list_tasks" : "list_tasks", unchecked(await fieldsOf(client, flags))),
    show: showTasks,
  });

  define(task, "show <task>", {
    description: "show a task, with its next fires and last run",
    run: async ({ client, argument }) => client.call("get_task", { task_id: await findTask(client, argument) }),
    show: showTask,
  });

  define(task, "export <task>", {
    description: "print a task as a task file",
    async run({ client, argument, json }) {
      const found = await client.call("get_task", { task_id: await findTask(client, argument) });
      const text = (await import("../../engine/tasks/export.ts")).writeTaskFile(found);
      if (json) return { task_id: found.task_id, text };
      printFile(text);
    },
  });

  define(task, "update <task>", {
    description: "change the fields that are given",
    flags: { ...taskFlags, clear: clearFlag },
    async run({ client, argument, flags }) {
      const task_id = await findTask(client, argument);
      const on = flags.on ?? (flags.scope && (await client.call("get_task", { task_id })).on) ?? undefined;
      const fields = await taskFields({ ...flags, scope: await findScope(client, on, flags.scope) });
      const clear = flags.clear?.flatMap((names) => names.replaceAll("-", "_").split(","));
      return client.call("update_task", unchecked({ task_id, ...fields, clear }));
    },
    show(updated) {
      return `${showChanged(updated.changed).join("\n") || "Nothing changed."}\n${showState(updated)}`;
    },
  });

  define(task, "transfer <task>", {
    description: "give a task, with its history, to a team of yours",
    flags: { team: ["team", "the team that is to own it"] },
    run: async ({ client, argument, flags }) =>
      client.call("transfer_task", unchecked({ task_id: await findTask(client, argument), ...flags })),
    show: ({ task_id, title, team }) => `${headline(title)} (${task_id}) belongs to ${team}.`,
  });

  define(task, "changes <task>", {
    description: "show who changed a task, what and when, newest first",
    flags: pageFlags,
    run: async ({ client, argument, flags }) =>
      client.call("list_task_changes", unchecked({ task_id: await findTask(client, argument), ...flags })),
    show: ({ items }) => items.map(showChange).join("\n") || "No changes.",
  });

  define(task, "dismiss <task>", {
    description: "take a task's troubles so far off the first page",
    run: async ({ client, argument }) => client.call("dismiss_need", { task_id: await findTask(client, argument) }),
    show: () => "Dismissed. A later trouble will show again.",
  });

  define(task, "delete <task>", {
    description: "delete a cancelled or completed task, with its runs",
    run: async ({ client, argument }) => client.call("delete_task", { task_id: await findTask(client, argument) }),
    show: ({ task_id }) => `${task_id} is deleted.`,
  });

  for (const [verb, description] of [
    ["pause", "stop a task from firing until it is resumed"],
    ["cancel", "end a task for good, with its unfinished runs"],
  ] as const) {
    define(task, `${verb} <task>`, {
      description,
      flags: anyoneFlag,
      run: async ({ client, argument, flags }): Promise<AnyTask> =>
        flags.all
          ? client.call(`admin_${verb}_task`, { task_id: await findAnyTask(client, argument) })
          : client.call(`${verb}_task`, { task_id: await findTask(client, argument) }),
      show: showState,
    });
  }

  define(task, "resume <task>", {
    description: "revive a paused or disabled task",
    run: async ({ client, argument }) => client.call("resume_task", { task_id: await findTask(client, argument) }),
    show: showState,
  });

  define(task, "snooze <task>", {
    description: "put off a task's next fire",
    flags: { until: ["time", 'the new next fire, such as "tomorrow 9am"'] },
    run: async ({ client, argument, flags }) =>
      client.call("snooze_task", unchecked({ task_id: await findTask(client, argument), ...flags })),
    show: showState,
  });

  define(task, "unsnooze <task>", {
    description: "undo a task's snooze",
    run: async ({ client, argument }) => client.call("unsnooze_task", { task_id: await findTask(client, argument) }),
    show: showState,
  });

  define(task, "run <task>", {
    description: "run a task once, now, and leave its schedule alone",
    flags: {
      event_id: ["event", "rehearse an event task on this stored event"],
      dry_run: [null, "change nothing outside the run, and show what it would do"],
      ...waitFlag,
    },
    async run({ client, argument, flags: { wait, ...flags } }): Promise<Run | RunOutput> {
      const event_id = flags.event_id && (await findEvent(client, flags.event_id));
      const run = await client.call("run_task", {
        task_id: await findTask(client, argument),
        event_id,
        dry_run: flags.dry_run,
      });
      return wait ? waitForRun(run.run_id) : run;
    },
    show: (run) => ("card" in run ? showAnswer(run) : `${run.run_id} is ${runStatus(run)}.`),
  });

  trialCommands(program, task);

  define(task, "options", {
    description: "show the time now, and the profiles, channels, models and limits that your tasks can have",
    run: ({ client }) => client.call("list_task_options", {}),
    show: (options) =>
      details({
        Now: options.now_local,
        Model: options.default_model,
        "Other models": options.models.filter((model) => model !== options.default_model).join(", "),
        Providers: options.providers.join(", "),
        Profiles: options.profiles
          .map(({ name }) => (name === options.default_profile ? `${name} (default)` : name))
          .join(", "),
        Channels: options.channels.map((one) => (one.default ? `${one.name} (default)` : one.name)).join(", "),
        Calendars: options.calendars.join(", "),
        Limits: details(
          Object.fromEntries(Object.entries(options.limits).map(([key, value]) => [key, value ?? "none"])),
        ),
      }),
  });

  define(program, "preview [cron]", {
    description: "show a cron expression in words, with its next fire times",
    flags: {
      cron: taskFlags.cron,
      run_at: ["time", 'in place of a cron: show what a time such as "tomorrow 9am" means'],
      timezone: taskFlags.timezone,
      starts_at: taskFlags.starts_at,
      ends_at: taskFlags.ends_at,
      max_runs: taskFlags.max_runs,
      jitter_seconds: taskFlags.jitter_seconds,
      skip_on: taskFlags.skip_on,
      after: ["time", "start from this time (default: now)"],
      count: ["count", "how many times to show, up to 100 (default: 5)"],
    },
    run: ({ client, argument, flags }) => client.call("preview_schedule", unchecked({ cron: argument, ...flags })),
    show: ({ description, next_local, skipped }) =>
      [
        description,
        ...next_local.map((next, at) => `  ${time(next)}${skipped?.[at] ? "  skipped (calendar)" : ""}`),
      ].join("\n"),
  });
}
