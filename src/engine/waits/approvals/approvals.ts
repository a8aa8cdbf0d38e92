/** An approval is a question to a person about one tool call. Every change to it is made under its turn's lock. */

import { z } from "zod";
import { failure } from "../../../agent/ending.ts";
import { iso } from "../../../base/clock.ts";
import { formatDuration } from "../../../base/text.ts";
import type { Db, Tx } from "../../../store/store.ts";
import type { RowOf } from "../../../store/tables.ts";
import { APPROVAL_STATUSES } from "../../../vocabulary.ts";
import { announce } from "../../conversations/feed.ts";
import type { Wait } from "../wait.ts";
import { needOf } from "./grants.ts";

export type Approval = RowOf<"approvals">;

export const diffView = z.object({
  patch: z.string(),
  files: z
    .array(z.object({ path: z.string(), additions: z.int().nullable(), deletions: z.int().nullable() }))
    .describe("A binary file has no counts"),
});

export const approvalView = z
  .object({
    approval_id: z.string(),
    run_id: z.string().nullable().describe("Null in a chat, as is task_id"),
    task_id: z.string().nullable(),
    conversation_id: z.string().describe("The run's or the chat's, even where a subagent made the call"),
    subagent: z.boolean().describe("A subagent made the call"),
    call_id: z.string(),
    tool: z.string(),
    arguments: z.unknown().describe("Whole, and as the tool will get them"),
    diff: diffView.nullable().describe("The change that it would push"),
    why: z.string().describe("Why the call needs a person"),
    remembers: z.string().nullable().describe("What `always` would remember. Null if it must be asked every time"),
    status: z.enum(APPROVAL_STATUSES),
    always: z.boolean(),
    decided_by: z.string().nullable().describe("The name of the user who approved or denied it"),
    reason: z.string().nullable().describe("The person's reason, or why it expired"),
    created_at: z.string(),
    expires_at: z.string().nullable(),
    settled_at: z.string().nullable(),
  })
  .meta({ id: "Approval" });
export type ApprovalView = z.infer<typeof approvalView>;

export function viewApproval(approval: Approval): ApprovalView {
  const need = needOf(approval);
  return {
    approval_id: approval.id,
    run_id: approval.run_id,
    task_id: approval.task_id,
    conversation_id: approval.conversation_id,
    subagent: approval.call_conversation_id !== approval.conversation_id,
    call_id: approval.call_id,
    tool: approval.tool,
    arguments: JSON.parse(approval.arguments),
    diff: JSON.parse(approval.diff ?? "null"),
    why: need.reason,
    remembers: need.repeatable ? need.key : null,
    status: approval.status,
    always: approval.remembered === 1,
    decided_by: approval.decided_by,
    reason: approval.reason,
    created_at: iso(approval.created_at),
    expires_at: iso(approval.expires_at),
    settled_at: iso(approval.settled_at),
  };
}

/** Oldest first. */
export async function approvalsOfRun(db: Db, runId: string): Promise<ApprovalView[]> {
  const approvals = await db.selectFrom("approvals").selectAll().where("run_id", "=", runId).orderBy("seq").execute();
  return approvals.map(viewApproval);
}

type Settlement = Pick<Approval, "status" | "reason"> & Partial<Pick<Approval, "remembered" | "decided_by">>;

export async function settleApproval(tx: Tx, id: string, settlement: Settlement): Promise<Approval> {
  const approval = await tx.db
    .updateTable("approvals")
    .set({ ...settlement, settled_at: tx.now })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(tx, approval.owner_id, "approval", id);
  return approval;
}

export const approvalWait: Wait = {
  async overdue(db, now, limit) {
    const pending = db.selectFrom("approvals").select(["id", "turn_id", "run_id", "created_at", "expires_at"]);
    const expired = await pending.where("settled_at", "is", null).where("expires_at", "<=", now).limit(limit).execute();
    return expired.map(({ created_at, expires_at, ...ids }) => {
      const wait = formatDuration(Number(expires_at) - created_at);
      return {
        ...ids,
        ending: failure("stale", `Nobody decided its approval within ${wait} (parked_run_ttl_seconds).`),
      };
    });
  },
  abandon: (tx, id, reason) => settleApproval(tx, id, { status: "expired", reason }),
};
