/** A chat turn: a person's message, and the agent's work on it. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { headline } from "../../base/text.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";
import type { Job } from "../../queue/queue.ts";
import type { Tx } from "../../store/store.ts";
import { ERROR_KINDS } from "../../vocabulary.ts";
import type { Conversation } from "../conversations/conversations.ts";
import { announce } from "../conversations/feed.ts";
import type { Core } from "../core/core.ts";
import { claimTurn, createTurn, type Ending, endTurn, lockTurn, type Turn } from "../turns/turns.ts";
import { effectiveBudget } from "../usage/budget.ts";
import type { Workers } from "../work/worker.ts";
import { briefingOfChat, CHAT_ORDERS } from "./prompt.ts";
import { queueTitle } from "./title.ts";

export async function startChatTurn(core: Core, tx: Tx, conversation: Conversation, typed: string): Promise<Turn> {
  const { config, queue } = core;
  const text = core.redact(typed);
  const id = newId("turn");
  const followed = conversation.run_id ? await turnOfFinishedRun(tx, conversation.run_id) : undefined;
  const profile = followed?.profile ?? config.agent.chat_profile;
  const turn = await createTurn(
    tx,
    {
      id,
      owner_id: conversation.owner_id,
      conversation_id: conversation.id,
      run_id: null,
      job_id: await queue.send(tx, "chats", id),
      status: "queued",
      system: CHAT_ORDERS,
      profile,
      model: followed?.model ?? config.model,
      token_budget: effectiveBudget(config.tasks, null),
      timeout_seconds: config.jobs.timeout_seconds,
    },
    text,
    core.redact(await briefingOfChat(core, tx, conversation, profile)),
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
  if (turn?.ending) return turn;
  throw new RouseError("conflict", "You can reply in a run's conversation only once it has run and finished.");
}

/** The handler of the chats queue. */
export async function workChat(core: Core, workers: Workers, job: Job): Promise<void> {
  const turn = await core.store.write(async (tx) => {
    const stored = await lockTurn(tx, "id", job.subject);
    const claim = stored && (await claimTurn(tx, stored, job));
    await core.queue.assertInHand(tx, job);
    if (claim?.status !== "failed") return claim;
    await finishChatTurn(core, tx, job.subject, claim);
    return undefined;
  });
  if (turn)
    await workers.work({ turn, finish: (tx, ending) => finishChatTurn(core, tx, turn.id, ending, turn.attempt) });
}

/** The first ending wins. A worker passes its attempt, which must still be the turn's. */
export async function finishChatTurn(core: Core, tx: Tx, id: string, ending: Ending, attempt?: number): Promise<void> {
  const turn = await lockTurn(tx, "id", id);
  if (!turn || turn.ending || (attempt !== undefined && attempt !== turn.attempt)) return;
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

export function viewTurn(turn: Turn): TurnView {
  const { id, conversation_id, ending, waiting_on, error_kind, error, model, created_at } = turn;
  const status = ending ?? "running";
  return { turn_id: id, conversation_id, status, waiting_on, error_kind, error, model, created_at: iso(created_at) };
}
