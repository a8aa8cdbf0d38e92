/** A turn waits for something, until a decision wakes it or a deadline ends it. Each function here needs the turn's lock. */
import { type Ending, errorOf } from "../../agent/ending.ts";
import type { Tx } from "../../store/store.ts";
import type { WaitKind } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { closeOpenCalls } from "../turns/calls.ts";
import { moveTurn, sendJob, type Turn } from "../turns/turns.ts";
import { approvalWait } from "./approvals/approvals.ts";
import type { Wait } from "./wait.ts";

export const WAITS: Record<WaitKind, Wait> = { approval: approvalWait };

export function waitFor(tx: Tx, turn: Turn, kind: WaitKind, id: string): Promise<Turn> {
  return moveTurn(tx, turn, { type: "wait", kind, id }, { idle_ms: 0 });
}

/** It only queues the turn. The next worker reads what was decided. */
export async function wake(core: Core, tx: Tx, turn: Turn, id: string): Promise<Turn> {
  return moveTurn(tx, turn, { type: "wake", id, job: await sendJob(core, tx, turn) });
}

/** Ends a turn, gives up what it waits for, and stops its worker on whichever machine that is. */
export async function endTurn(tx: Tx, turn: Turn, ending: Ending): Promise<void> {
  const { status } = ending;
  // A run keeps its own ending, since one that never started has no turn.
  const kept = turn.run_id || status === "skipped" ? {} : { ending: status, ...errorOf(ending) };
  await moveTurn(tx, turn, { type: "end" }, kept);
  if (status === "succeeded" || status === "skipped") return;
  if (turn.waiting_for && turn.waiting_on) await WAITS[turn.waiting_for].abandon(tx, turn.waiting_on, ending.error);
  await closeOpenCalls(tx, turn);
  tx.signal("turn", turn.id);
}
