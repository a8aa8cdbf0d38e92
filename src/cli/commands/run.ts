/** `rouse run`. */
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Command } from "commander";
import { invalid, messageOf } from "../../base/errors.ts";
import { formatDuration, headline } from "../../base/text.ts";
import type { OutputOf } from "../../client/client.ts";
import { formatCost, tokensText } from "../../engine/usage/token-text.ts";
import { ERROR_KINDS, RUN_STATUSES } from "../../vocabulary.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findAnyRun, findAnyTask, findRun, findTask } from "../find.ts";
import { time } from "../layout.ts";
import { type Run, runStatus, showRun } from "../views.ts";
import { anyoneFlag, everyoneFlags, fieldsOf } from "./everyone.ts";

type AnyRun = Run | OutputOf<"admin_cancel_run">;

function showRuns(page: { items: AnyRun[] }): string {
  const everyone = page.items.some((run) => "user" in run);
  return showPage<AnyRun>("runs", {
    id: ({ run_id }) => run_id,
    ...(everyone && { user: (run: AnyRun) => "user" in run && run.user }),
    task: (run) => ("task_title" in run ? headline(run.task_title, 24) : run.task_id),
    status: (run) => `${runStatus(run)}${run.dry_run ? ", dry" : ""}`,
    due: ({ scheduled_for }) => time(scheduled_for),
    took: ({ duration_ms }) => (duration_ms === null ? null : formatDuration(duration_ms)),
    tokens: ({ tokens }) => (tokens.total > 0 ? tokensText(tokens) : null),
    cost: ({ tokens }) => (tokens.total > 0 ? formatCost(tokens.cost_usd) : null),
  })(page);
}

export function runCommands(program: Command): void {
  const run = program.command("run").description("see, cancel and retry runs");

  define(run, "list [task]", {
    description: "list your runs, or those of one task, newest first",
    flags: {
      task_id: ["task", "only this task's runs"],
      status: ["status", RUN_STATUSES.join(", ")],
      error_kind: ["kind", ERROR_KINDS.join(", ")],
      since: ["time", 'only those due from then on: a day, a time or "2h ago"'],
      until: ["time", "only those due up to then; a day is included"],
      ...pageFlags,
      ...everyoneFlags,
    },
    async run({ client, argument, flags }) {
      const task = flags.task_id ?? argument;
      const task_id = task ? await (flags.all ? findAnyTask : findTask)(client, task) : undefined;
      const fields = { ...(await fieldsOf(client, flags)), task_id };
      return client.call(flags.all ? "admin_list_runs" : "list_task_runs", unchecked(fields));
    },
    show: showRuns,
  });

  define(run, "show <run>", {
    description: "show a run, or a task's latest: its answer, tokens, cost and tool calls",
    flags: { wait_seconds: ["seconds", "wait up to this long, at most 50, for it to end"] },
    run: async ({ client, argument, flags }) =>
      client.call("get_task_run_output", unchecked({ run_id: await findRun(client, argument), ...flags })),
    show: showRun,
  });

  define(run, "download <run> [names...]", {
    description: "save a run's files, or those that you name; no file is replaced",
    flags: { to: ["folder", "where to save them (default: here)"] },
    async run({ client, argument, more, flags }) {
      const { run_id, files } = await client.call("get_task_run_output", { run_id: await findRun(client, argument) });
      const all = files.map(({ name }) => name);
      const names = more.length > 0 ? [...new Set(more)] : all;
      const folder = flags.to ?? ".";
      const pathOf = (name: string): string => join(folder, basename(name));
      // Before any is saved, so that the mended command can be run again.
      for (const name of names) {
        if (!all.includes(name))
          throw invalid("names", `The run has no file ${name}. It has: ${all.join(", ") || "none"}.`);
        if (existsSync(pathOf(name))) throw invalid("to", `${pathOf(name)} exists. Choose another folder with --to.`);
      }
      for (const name of names) {
        const bytes = Buffer.from(await (await client.call("get_run_file", { run_id, name })).arrayBuffer());
        try {
          await mkdir(folder, { recursive: true });
          await writeFile(pathOf(name), bytes, { flag: "wx" });
        } catch (error) {
          throw invalid("to", `Cannot save ${pathOf(name)} (${messageOf(error)}). Choose another folder with --to.`);
        }
      }
      return { saved: names.map(pathOf) };
    },
    show: ({ saved }) => saved.map((path) => `Saved ${path}`).join("\n") || "The run has no files.",
  });

  define(run, "cancel <run>", {
    description: "stop a queued or running run; its task goes on firing",
    flags: anyoneFlag,
    run: async ({ client, argument, flags }): Promise<AnyRun> =>
      flags.all
        ? client.call("admin_cancel_run", { run_id: await findAnyRun(client, argument) })
        : client.call("cancel_run", { run_id: await findRun(client, argument) }),
    show: ({ run_id, status }) => `${run_id} is ${status}.`,
  });

  define(run, "delete <run>", {
    description: "delete a finished run, with its conversation and files",
    run: async ({ client, argument }) => client.call("delete_run", { run_id: await findRun(client, argument) }),
    show: ({ run_id }) => `${run_id} is deleted.`,
  });

  define(run, "retry <run>", {
    description: "run a failed run again, with its event and its precheck's output",
    run: async ({ client, argument }) => client.call("retry_run", { run_id: await findRun(client, argument) }),
    show: (retry) => `${retry.run_id} is ${runStatus(retry)}.`,
  });
}
