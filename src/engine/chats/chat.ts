/** A chat turn: a person's message, and the agent's work on it. */

import { z } from "zod";
import type { Ending } from "../../agent/ending.ts";
import { iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { headline } from "../../base/text.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";
import { fallbacksOf } from "../../providers/fallbacks.ts";
import type { Job } from "../../queue/queue.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { ERROR_KINDS } from "../../vocabulary.ts";
import type { Conversation } from "../conversations/conversations.ts";
import { announce } from "../conversations/feed.ts";
import type { Core } from "../core/core.ts";
import { beforeStart } from "../turns/state.ts";
import { claimTurn, createTurn, lockTurn, sendJob, type Turn } from "../turns/turns.ts";
import { effectiveBudget } from "../usage/budget.ts";
import { endTurn } from "../waits/waits.ts";
import { briefingOfChat, CHAT_ORDERS } from "./prompt.ts";
import { queueTitle } from "./title.ts";

export async function startChatTurn(core: Core, tx: Tx, conversation: Conversation, typed: string): Promise<Turn> {
  const { config } = core;
  const text = core.redact(typed);
  const id = newId("turn");
  const followed = conversation.run_id ? await turnOfFinishedRun(tx, conversation.run_id) : undefined;
  const profile = followed?.profile ?? config.agent.chat_profile;
  const ids = { id, owner_id: conversation.owner_id, run_id: null, task_id: followed?.task_id ?? null };
  const task = await tx.db
    .selectFrom("tasks")
    .select("daily_cost_limit_usd")
    .where("id", "=", ids.task_id)
    .executeTakeFirst();
  const turn = await createTurn(
    tx,
    {
      ...ids,
      conversation_id: conversation.id,
      system: CHAT_ORDERS,
      profile,
      model: followed?.model ?? config.model,
      fallback_models: followed?.fallback_models ?? JSON.stringify(fallbacksOf(config, { model: null })),
      daily_cost_limit_usd: task?.daily_cost_limit_usd,
      token_budget: effectiveBudget(config.tasks, null),
      timeout_seconds: config.jobs.timeout_seconds,
    },
    { ...beforeStart("queued"), attempt: 1, job_id: await sendJob(core, tx, ids) },
    { text, briefing: core.redact(await briefingOfChat(core, tx, conversation, profile)) },
  );
  if (!turn) {
    const advice = "Wait, decide the approval if it is waiting for one, or cancel it.";
    throw new RouseError("conflict", `The agent is still at work in this conversation. ${advice}`);
  }
  if (conversation.title === null) {
    await tx.db
      .updateTable("conversations")
      .set({
        title: headline(text),
        wants_title: (config.agent.auxiliary_model ?? config.model) === DEMO_MODEL ? 0 : 1,
      })
      .where("id", "=", conversation.id)
      .execute();
  }
  return turn;
}

async function turnOfFinishedRun(tx: Tx, runId: string): Promise<Turn> {
  const turn = await tx.db.selectFrom("turns").selectAll().where("run_id", "=", runId).executeTakeFirst();
  if (turn?.status === "ended") return turn;
  throw new RouseError("conflict", "You can reply in a run's conversation only once it has run and finished.");
}

export async function claimChat(core: Core, tx: Tx, job: Job): Promise<{ turn: Turn; run?: undefined } | undefined> {
  const stored = await lockTurn(tx, "id", job.subject);
  const turn = stored && (await claimTurn(tx, stored, job.id));
  if (turn?.status !== "failed") return turn && { turn };
  await finishChatTurn(core, tx, job.subject, turn);
  return undefined;
}

/** The first ending wins. A worker passes its attempt, which must still be the turn's. */
export async function finishChatTurn(core: Core, tx: Tx, id: string, ending: Ending, attempt?: number): Promise<void> {
  const turn = await lockTurn(tx, "id", id);
  if (!turn || turn.status === "ended" || (attempt !== undefined && attempt !== turn.attempt)) return;
  await endTurn(tx, turn, ending);
  await announce(tx, turn.owner_id, "turn", id);
  if (ending.status === "succeeded") await queueTitle(core, tx, turn.conversation_id);
}

export const turnView = z
  .object({
    turn_id: z.string(),
    conversation_id: z.string(),
    status: z.enum(["running", "succeeded", "failed", "cancelled"]),
    waiting_on: z.string().nullable().describe("The approval that a running turn is waiting for"),
    error_kind: z.enum(ERROR_KINDS).nullable(),
    error: z.string().nullable(),
    model: z.string(),
    created_at: z.string(),
  })
  .meta({ id: "Turn" });
export type TurnView = z.infer<typeof turnView>;

/** The turn of a run is shown with that run's ending. A skip ends only a turn that did all that it had to. */
export function viewTurn(turn: Turn, run?: Pick<RowOf<"runs">, "status" | "error_kind" | "error">): TurnView {
  const { id, conversation_id, created_at } = turn;
  const model = turn.answered_by ?? turn.model;
  const waiting_on = turn.waiting_for === "approval" ? turn.waiting_on : null;
  const {
    status: ending,
    error_kind,
    error,
  } = run && turn.run_id && turn.status === "ended" ? run : { ...turn, status: turn.ending };
  const status = ending === "skipped" ? "succeeded" : ending === "queued" ? "running" : (ending ?? "running");
  return { turn_id: id, conversation_id, status, waiting_on, error_kind, error, model, created_at: iso(created_at) };
}
