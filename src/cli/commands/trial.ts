/** `rouse task try` and `rouse trial`. */
import { setTimeout as sleep } from "node:timers/promises";
import type { Command } from "commander";
import { invalid } from "../../base/errors.ts";
import { headline } from "../../base/text.ts";
import type { Client } from "../../client/client.ts";
import { formatCost } from "../../engine/usage/token-text.ts";
import { isUnfinished } from "../../vocabulary.ts";
import { define, pageFlags, showPage, unchecked } from "../define.ts";
import { findTask } from "../find.ts";
import { time } from "../layout.ts";
import { note, warn } from "../output.ts";
import { showEstimate, showTrial, type Trial, type TrialSummary } from "../trial-view.ts";
import { runStatus } from "../views.ts";
import { patiently } from "../wait.ts";
import { taskFields, taskFlags } from "./task-flags.ts";

const LOOK_AGAIN_MS = 500;

export function trialCommands(program: Command, task: Command): void {
  define(task, "try <task>", {
    description: "repeat a task's latest runs as dry runs with a change, and compare them",
    flags: {
      prompt: ["text", "the prompt to try, or - to read it from stdin"],
      prompt_file: taskFlags.prompt_file,
      model: ["model", "the provider/model to try"],
      runs: ["count", "how many of its latest runs to repeat, up to 20 (default: 5)"],
      token_budget: ["tokens", "tokens that the whole trial may spend"],
      estimate_only: [null, "only show what it would cost"],
      apply: [null, "then save the change, unless a run that had succeeded no longer does"],
    },
    async run({ client, argument, flags: { prompt, prompt_file, apply, estimate_only, ...flags } }) {
      const task_id = await findTask(client, argument);
      const fields = { task_id, ...flags, prompt: (await taskFields({ prompt, prompt_file })).prompt };
      if (apply && (estimate_only || !(fields.prompt ?? fields.model))) {
        throw invalid(
          "apply",
          "--apply saves a change that was tried. Give --prompt or --model, and no --estimate-only.",
        );
      }
      const estimated = await client.call("create_trial", unchecked({ ...fields, estimate_only: true }));
      if (estimate_only) return estimated;
      warn(estimated.warnings);
      note(showEstimate(estimated.estimate));
      const { trial_id } = await client.call("create_trial", unchecked(fields));
      note(`It goes on if you leave. To stop it: rouse trial cancel ${trial_id}`);
      const trial = await follow(String(trial_id));
      if (trial.status !== "finished") process.exitCode = 1;
      return apply ? { ...trial, ...(await applyChange(trial)) } : trial;
    },
    show: (result) =>
      "warnings" in result
        ? showEstimate(result.estimate)
        : [showTrial(result), ...("next_step" in result ? [result.next_step] : [])].join("\n\n"),
  });

  const trial = program.command("trial").description("see and cancel trials; rouse task try starts one");

  define(trial, "list <task>", {
    description: "list a task's trials, newest first",
    flags: pageFlags,
    run: async ({ client, argument, flags }) =>
      client.call("list_trials", unchecked({ task_id: await findTask(client, argument), ...flags })),
    show: showPage<TrialSummary>("trials", {
      id: ({ trial_id }) => trial_id,
      started: ({ created_at }) => time(created_at),
      status: ({ status }) => status,
      model: ({ model }) => model,
      prompt: ({ prompt }) => prompt && headline(prompt, 24),
      failed: ({ totals: { before, after } }) => `${before.outcomes.failed} → ${after.outcomes.failed}`,
      cost: ({ totals: { before, after } }) => `${formatCost(before.cost_usd)} → ${formatCost(after.cost_usd)}`,
    }),
  });

  define(trial, "show <trial>", {
    description: "show a trial's runs, before and after, with totals",
    run: ({ client, argument }) => client.call("get_trial", { trial_id: argument.toLowerCase() }),
    show: showTrial,
  });

  define(trial, "cancel <trial>", {
    description: "stop a trial",
    run: ({ client, argument }) => client.call("cancel_trial", { trial_id: argument.toLowerCase() }),
    show: ({ trial_id, status }) => `${trial_id} is ${status}.`,
  });
}

async function follow(trial_id: string): Promise<Trial> {
  const told = new Set<string>();
  for (; ; await sleep(LOOK_AGAIN_MS)) {
    const trial = await patiently((client) => client.call("get_trial", { trial_id }));
    for (const [index, { after }] of trial.pairs.entries()) {
      if (isUnfinished(after.status) || told.has(after.run_id)) continue;
      told.add(after.run_id);
      note(`${index + 1} of ${trial.pairs.length}: ${runStatus(after)}`);
    }
    if (trial.status !== "running") return trial;
  }
}

interface Applied {
  applied: boolean;
  /** In words: what was saved, or what is left to do. */
  next_step: string;
}

async function applyChange({ task_id, status, pairs, prompt, model }: Trial): Promise<Applied> {
  const isWorse = pairs.some(({ before, after }) => before.status === "succeeded" && after.status !== "succeeded");
  if (status !== "finished" || isWorse) {
    process.exitCode = 1;
    const why = status === "finished" ? "a run that had succeeded did not succeed with it" : "the trial was cancelled";
    return { applied: false, next_step: `The change is not saved, since ${why}. rouse task update saves it anyway.` };
  }
  const change = { ...(model !== null && { model }), ...(prompt !== null && { prompt }) };
  return patiently((client) => save(client, task_id, change));
}

async function save(client: Client, task_id: string, change: { prompt?: string; model?: string }): Promise<Applied> {
  const { name } = await client.call("get_task", { task_id });
  if (name === null) {
    warn((await client.call("update_task", { task_id, ...change })).warnings);
    return { applied: true, next_step: `The task now has the new ${Object.keys(change).join(" and ")}.` };
  }
  const { stringify } = await import("yaml");
  const how = `The task is declared, as ${name}. Make this edit there, and then run rouse reload. In a task file, the prompt is the body.`;
  return { applied: false, next_step: `${how}\n\n${stringify(change, { lineWidth: 0 }).trimEnd()}` };
}
