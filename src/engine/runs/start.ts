/** Claiming a run: starting it, or taking it up where another worker left it. */

import { type Failure, failure, skipped } from "../../agent/ending.ts";
import type { UserMessage } from "../../agent/messages.ts";
import { messageOf } from "../../base/errors.ts";
import { newOrderedId } from "../../base/ids.ts";
import { fallbacksOf } from "../../providers/fallbacks.ts";
import type { Job } from "../../queue/queue.ts";
import type { Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { CallingRun } from "../core/operation.ts";
import type { Task } from "../tasks/task.ts";
import { transition } from "../turns/state.ts";
import { claimTurn, createTurn, lockTurn, type Turn } from "../turns/turns.ts";
import { exceeds } from "../usage/budget.ts";
import { reachedCostLimit } from "../usage/cost-limits.ts";
import type { User } from "../users/users.ts";
import { promptOfRun } from "./event-prompt.ts";
import { countTowardEnd, finishRuns } from "./finish.ts";
import { ASKING_RUN_ORDERS, backgroundOf, briefingOfRun, DRY_RUN_LINE, RUN_ORDERS } from "./prompt.ts";
import { inputOfReplay } from "./replay.ts";
import { reportStarted } from "./report.ts";
import { changeRun, lockUnfinishedRun, type Run, settingsOf, stateOf } from "./runs.ts";

/** What a turn was started with, so that its first worker need not read it again. */
export interface Opening {
  owner: User;
  message: UserMessage;
}

export async function claimRun(
  core: Core,
  tx: Tx,
  job: Job,
): Promise<{ turn: Turn; run: CallingRun; opening?: Opening } | undefined> {
  const locked = await lockUnfinishedRun(tx, job.subject);
  if (!locked) return undefined;
  const { task, run } = locked;
  const { turn, opening } =
    run.status === "queued" ? await start(core, tx, task, run, job) : await resume(tx, run, job);
  if (!turn) return undefined;
  if (turn.status === "failed") {
    await finishRuns(core, tx, task, [run], turn);
    return undefined;
  }
  return {
    turn,
    opening,
    run: {
      id: run.id,
      taskId: task.id,
      chain: JSON.parse(run.chain),
      tokenBudget: run.token_budget,
      costLimit: turn.daily_cost_limit_usd,
      isDeclared: task.declared_name !== null,
      hasRepo: turn.repo !== null,
      isDry: run.dry_run === 1,
      sharesBudget: turn.shared_token_budget !== null,
    },
  };
}

interface Claimed {
  turn?: Turn | Failure;
  opening?: Opening;
}

async function resume(tx: Tx, run: Run, job: Job): Promise<Claimed> {
  const turn = await lockTurn(tx, "run_id", run.id);
  return { turn: turn && (await claimTurn(tx, turn, job.id)) };
}

async function markStarted(core: Core, tx: Tx, task: Task, run: Run): Promise<void> {
  const settings = settingsOf(core.config, task, run.outside);
  // A retry has what the tries before it left.
  if (run.retry_number > 0 && !exceeds(run.token_budget, settings.token_budget))
    settings.token_budget = run.token_budget;
  await changeRun(tx, run, { status: "running", started_at: tx.now, ...settings });
  if (task.precheck !== null) return;
  await reportStarted(core, tx, task, run);
  await countTowardEnd(core, tx, task, run);
}

/** The run takes the task's prompt and limits as they are now, and keeps them to its end. */
async function start(core: Core, tx: Tx, stored: Task, run: Run, job: Job): Promise<Claimed> {
  const { config, redact } = core;
  const state = transition(stateOf(run), { type: "claim", job: job.id });
  if (!state) return {};
  const reached = await reachedCostLimit(core, tx.db, { ...stored, task_id: stored.id });
  if (reached) {
    await finishRuns(core, tx, stored, [run], skipped("cost_limit", reached));
    return {};
  }
  const replay = run.trial_id === null ? undefined : await inputOfReplay(core, tx, stored, run);
  const task = replay?.task ?? stored;
  const [background] = await Promise.all([backgroundOf(config, tx, task, run), markStarted(core, tx, task, run)]);

  let briefing: string;
  let prompt: string;
  try {
    briefing = replay?.briefing ?? briefingOfRun(config, tx.now, task, run, background);
    if (run.dry_run) briefing += `\n${DRY_RUN_LINE}`;
    prompt = await promptOfRun(core, tx.db, task, run);
  } catch (error) {
    return { turn: failure("internal", `Its task cannot be read: ${messageOf(error)}`) };
  }
  const fields = {
    id: newOrderedId("turn"),
    owner_id: run.owner_id,
    conversation_id: run.conversation_id ?? "",
    run_id: run.id,
    task_id: task.id,
    trial_id: run.trial_id,
    system: task.question_timeout_seconds === null ? RUN_ORDERS : ASKING_RUN_ORDERS,
    profile: task.access_profile,
    model: run.model,
    fallback_models: JSON.stringify(fallbacksOf(config, task)),
    token_budget: run.token_budget,
    shared_token_budget: task.shared_token_budget,
    timeout_seconds: task.timeout_seconds ?? config.jobs.timeout_seconds,
    daily_cost_limit_usd: task.daily_cost_limit_usd,
    repo: task.repo,
    ref: task.ref,
    setup: task.setup,
    precheck: task.precheck,
    verify: task.verify,
    question_timeout_seconds: task.question_timeout_seconds,
  } satisfies Partial<Turn>;
  const message = { role: "user", text: redact(prompt), briefing: redact(briefing) } as const;
  return { turn: await createTurn(tx, fields, state, message), opening: { owner: background.owner, message } };
}
