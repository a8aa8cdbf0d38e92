/** A turn waits for something, until that comes, its time is up, or a deadline ends it. A turn given here must be locked. */
import { type Ending, errorOf } from "../../agent/ending.ts";
import { prepared } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { WaitKind } from "../../vocabulary.ts";
import type { Core } from "../core/core.ts";
import { closeOpenCalls } from "../turns/calls.ts";
import { moveTurn, sendJob, type Turn } from "../turns/turns.ts";
import { approvalWait } from "./approvals/approvals.ts";
import { questionWait } from "./questions/questions.ts";
import type { Wait } from "./wait.ts";

export const WAITS: Record<WaitKind, Wait> = {
  approval: approvalWait,
  answer: questionWait,
  provider: {},
  forge: {},
  run: {},
  cost_limit: {},
};

const MOST_WOKEN = 100;

export function waitFor(tx: Tx, turn: Turn, kind: WaitKind, id: string): Promise<Turn> {
  return moveTurn(tx, turn, { type: "wait", kind, id }, { idle_ms: 0 });
}

interface TimedWait {
  kind: WaitKind;
  /** What can wake it sooner, through `wakeWaiters`. */
  id?: string;
  until: number;
  detail: string;
}

export async function waitUntil(core: Core, tx: Tx, turn: Turn, { kind, id, until, detail }: TimedWait): Promise<Turn> {
  const job = await sendJob(core, tx, turn, until);
  const move = { type: "wait", kind, id: id ?? null, until: { at: until, job } } as const;
  return moveTurn(tx, turn, move, { idle_ms: 0, waiting_detail: detail });
}

/** One that is locked is being ended or claimed, and to wait for it could deadlock. */
const lockWaiters = prepared((db, { id, limit }: { id: string; limit: number }) =>
  db.selectFrom("turns").selectAll().where("waiting_on", "=", id).orderBy("seq").limit(limit).forUpdate().skipLocked(),
);

/** Wakes the oldest turns in a timed wait for this id. Any others go on at their own time. */
export async function wakeWaiters(core: Core, tx: Tx, id: string, limit = MOST_WOKEN): Promise<void> {
  for (const turn of await lockWaiters(tx.db, { id, limit })) await wake(core, tx, turn, id);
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
  if (turn.waiting_for && turn.waiting_on) await WAITS[turn.waiting_for].abandon?.(tx, turn.waiting_on, ending.error);
  await closeOpenCalls(tx, turn);
  tx.signal("turn", turn.id);
}
