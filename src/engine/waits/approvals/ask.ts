/** Asking for an approval: the turn stops at the call, and waits until a person decides. */

import { sql } from "kysely";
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
import { waitFor } from "../waits.ts";
import { viewApproval } from "./approvals.ts";
import { digestOf } from "./known-profiles.ts";
import { approvalText } from "./text.ts";

interface Request {
  /** Where the call was made, which may be a subagent's conversation. */
  conversationId: string;
  callId: string;
  tool: string;
  input: unknown;
  need: Need;
  profile: Profile;
}

/** In milliseconds. Null is for ever. */
function longestWait({ policy }: Core): number | null {
  return policy.parked_run_ttl_seconds * SECOND || null;
}

/** For a fenced write, which holds the turn's lock. The task and the run are only read, so they need none. */
export async function askApproval(core: Core, tx: Tx, turn: Turn, request: Request): Promise<void> {
  const { conversationId, callId, profile, need } = request;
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
      tool: request.tool,
      arguments: JSON.stringify(request.input),
      need: JSON.stringify({ ...need, step: need.step && { ...need.step, diff: undefined } }),
      diff: need.step?.diff && JSON.stringify(need.step.diff),
      profile: profile.name,
      profile_digest: digestOf(profile),
      status: "pending",
      remembered: 0,
      expires_at: wait && tx.now + wait,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await waitFor(tx, turn, "approval", id);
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

/** A changed `parked_run_ttl_seconds` also holds for the runs that are waiting already. */
export async function retimeApprovals(core: Core): Promise<void> {
  const due = sql<number | null>`created_at + ${sql.lit(longestWait(core))}`;
  const wrong = sql<boolean>`settled_at is null and expires_at is distinct from ${due}`;
  if (!(await core.store.db.selectFrom("approvals").select("id").where(wrong).limit(1).executeTakeFirst())) return;
  await core.store.write(({ db }) => db.updateTable("approvals").set({ expires_at: due }).where(wrong).execute());
}
