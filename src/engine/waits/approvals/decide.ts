/** A person's decision on an approval. It is only recorded, and the turn queued again: the next worker acts on it. */
import { iso } from "../../../base/clock.ts";
import { notFound, RouseError } from "../../../base/errors.ts";
import type { Db, Tx } from "../../../store/store.ts";
import type { Core } from "../../core/core.ts";
import { lockTaskRow } from "../../tasks/task.ts";
import { lockTurn } from "../../turns/turns.ts";
import { wake } from "../waits.ts";
import { type Approval, settleApproval } from "./approvals.ts";
import { remember } from "./grants.ts";

interface Decision {
  decision: "approve" | "deny";
  always?: boolean;
  reason?: string;
  decided_by: string;
}

/** An approval is over at its time, though its run ends a few seconds later. */
export function asOf(now: number, approval: Approval): Approval {
  const { status, expires_at } = approval;
  if (status !== "pending" || expires_at === null || now < expires_at) return approval;
  return { ...approval, status: "expired", settled_at: expires_at, reason: "Nobody decided it in time." };
}

export async function ownApproval(db: Db, ownerId: string, id: string): Promise<Approval> {
  const approval = await db.selectFrom("approvals").selectAll().where("id", "=", id).executeTakeFirst();
  if (approval?.owner_id !== ownerId) throw notFound("approval", id, "list_approvals");
  return approval;
}

export async function decide(
  core: Core,
  tx: Tx,
  { id, owner_id, task_id, turn_id }: Approval,
  { decision, always, reason, decided_by }: Decision,
): Promise<{ approval: Approval; warnings: string[] }> {
  if (task_id) await lockTaskRow(tx, task_id);
  const turn = await lockTurn(tx, "id", turn_id);
  // Read again, since another decision or an ending may have held the locks first.
  const asked = asOf(tx.now, await ownApproval(tx.db, owner_id, id));
  if (!turn || asked.status !== "pending") {
    const when = `${asked.status === "expired" ? "expired" : `was already ${asked.status}`} at ${iso(asked.settled_at)}`;
    throw new RouseError("conflict", `This approval ${when}.${asked.reason ? ` ${asked.reason}` : ""}`);
  }

  const whyNot = always ? await remember(core, tx, asked) : undefined;
  const approval = await settleApproval(tx, id, {
    status: decision === "approve" ? "approved" : "denied",
    reason: reason ? core.redact(reason) : null,
    decided_by,
    remembered: always && !whyNot ? 1 : 0,
  });
  await wake(core, tx, turn, id);
  return { approval, warnings: whyNot ? [`This one call is approved, but it is not remembered: ${whyNot}.`] : [] };
}
