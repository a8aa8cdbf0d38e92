/** Parking: a turn stops at a call that needs a person, and is then nothing but rows until they decide. */

import { SECOND } from "../../../base/clock.ts";
import { newId } from "../../../base/ids.ts";
import type { Tx } from "../../../store/store.ts";
import type { Need } from "../../access/need.ts";
import type { Profile } from "../../access/profiles.ts";
import { postCard } from "../../conversations/cards.ts";
import { announce } from "../../conversations/feed.ts";
import type { Core } from "../../core/core.ts";
import { recordTaskEvent } from "../../events/task-events.ts";
import { queueNotice } from "../../notices/deliveries.ts";
import { setCallState } from "../../turns/calls.ts";
import type { Turn } from "../../turns/turns.ts";
import { viewApproval } from "./approvals.ts";
import { digestOf } from "./grants.ts";
import { approvalText } from "./text.ts";

export interface Question {
  /** Where the call was made, which may be a subagent's conversation. */
  conversationId: string;
  callId: string;
  tool: string;
  input: unknown;
  need: Need;
  profile: Profile;
}

/** In milliseconds. Null is for ever. */
export function longestWait({ policy }: Core): number | null {
  return policy.parked_run_ttl_seconds * SECOND || null;
}

/** For a fenced write, which holds the turn's lock. The task and the run are only read, so they need none. */
export async function park(core: Core, tx: Tx, turn: Turn, question: Question): Promise<void> {
  const { conversationId, callId, profile } = question;
  const id = newId("apr");
  const wait = longestWait(core);
  const run = await tx.db.selectFrom("runs").selectAll().where("id", "=", turn.run_id).executeTakeFirst();
  await setCallState(tx, { ...turn, conversation_id: conversationId }, callId, "waiting");
  const approval = await tx.db
    .insertInto("approvals")
    .values({
      id,
      created_at: tx.now,
      owner_id: turn.owner_id,
      conversation_id: turn.conversation_id,
      turn_id: turn.id,
      run_id: turn.run_id,
      task_id: run?.task_id,
      call_conversation_id: conversationId,
      call_id: callId,
      tool: question.tool,
      arguments: JSON.stringify(question.input),
      need: JSON.stringify(question.need),
      profile: profile.name,
      profile_digest: digestOf(profile),
      status: "pending",
      remembered: 0,
      expires_at: wait && tx.now + wait,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.db
    .updateTable("turns")
    .set({ status: "parked", waiting_on: id, attempt: turn.attempt + 1, idle_ms: 0 })
    .where("id", "=", turn.id)
    .execute();
  await announce(tx, turn.owner_id, "approval", id);
  if (!run) return;
  const task = await tx.db.selectFrom("tasks").selectAll().where("id", "=", run.task_id).executeTakeFirstOrThrow();
  await postCard(tx, "waiting", task, run, id);
  await queueNotice(core, tx, task, {
    type: "approval",
    heading: `Waiting for approval: ${task.title}`,
    text: approvalText(viewApproval(approval)),
    path: `/approvals/${id}`,
    facts: { run_id: run.id, approval_id: id },
  });
  await recordTaskEvent(core, tx, "task.run_waiting", id, task, run);
}
