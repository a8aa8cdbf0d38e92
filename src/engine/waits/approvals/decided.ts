/** What is decided about a call before it is made: by an earlier worker, and by a person. */

import { headline } from "../../../base/text.ts";
import type { Db } from "../../../store/store.ts";
import type { Profile } from "../../access/profiles.ts";
import type { Turn } from "../../turns/turns.ts";
import { grantedKeys, needOf } from "./grants.ts";

interface Denial {
  reason: string | null;
  need: string;
}

export interface Decided {
  /** An earlier worker started it, and did not finish. */
  started: boolean;
  /** It has had its wait for another run. */
  waited: boolean;
  /** Set if a person denied it. */
  denied: Denial | undefined;
  /** The needs that were approved for this one call, and those that its task or chat remembers. */
  approved: ReadonlySet<string>;
  /** What the call saved with the last step that was approved. */
  resumed: unknown;
}

export async function decidedOf(
  db: Db,
  turn: Turn,
  profile: Profile,
  call: { id: string; conversationId: string },
): Promise<Decided> {
  const saved = await db
    .selectFrom("tool_calls")
    .select("state")
    .where("conversation_id", "=", call.conversationId)
    .where("call_id", "=", call.id)
    .executeTakeFirst();
  const approvals = await db
    .selectFrom("approvals")
    .select(["status", "need", "reason"])
    .where("turn_id", "=", turn.id)
    .where("call_conversation_id", "=", call.conversationId)
    .where("call_id", "=", call.id)
    .orderBy("seq")
    .execute();
  const denied = approvals.find(({ status }) => status === "denied");
  const needs = approvals.filter(({ status }) => status === "approved").map(needOf);
  const approved = needs.filter(({ step }) => !step).map(({ key }) => key);
  return {
    started: saved?.state === "started",
    waited: saved?.state === "waited",
    denied,
    approved: new Set([...approved, ...(await grantedKeys(db, turn, profile))]),
    resumed: needs.findLast(({ step }) => step)?.step?.saved,
  };
}

/** What the model is told. */
export function denialText(denial: Denial): string {
  const { step } = needOf(denial);
  const what = step
    ? `a step of this call, so it stopped there, and what it did before stands. The step: ${headline(JSON.stringify(step.arguments), 300)}`
    : "this call, so it was not made.";
  const because = denial.reason ? `Their reason: ${denial.reason}` : "They gave no reason.";
  return `A person denied ${what} Do not try it again, or reach the same end another way. ${because}`;
}
