/**
 * A turn is the durable unit of work: the agent working in one conversation, for a run or a chat. Claiming, handing
 * back, parking or ending it raises its attempt, which shuts out whichever worker held it before.
 */

import { RouseError } from "../../base/errors.ts";
import type { Job } from "../../queue/queue.ts";
import { type ById, type NewRow, prepared, updater } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { ErrorKind } from "../../vocabulary.ts";
import { saveMessage } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import type { Hold } from "../core/operation.ts";
import { settleApproval } from "../waits/approvals/approvals.ts";
import { closeOpenCalls } from "./calls.ts";

export type Turn = RowOf<"turns">;

export type Failure = { status: "failed"; errorKind: ErrorKind; error: string };
export type Ending =
  { status: "succeeded"; answer: string; nothingToReport?: boolean } | Failure | { status: "cancelled"; error: string };

export function failure(errorKind: ErrorKind, error: string): Failure {
  return { status: "failed", errorKind, error };
}

export class TurnLost extends RouseError {
  constructor() {
    super("conflict", "This turn has ended, or has passed to another worker.");
  }
}

export type TurnSettings = Pick<Turn, "system" | "profile" | "model" | "token_budget" | "timeout_seconds">;
type NewTurn = TurnSettings &
  Pick<Turn, "id" | "owner_id" | "conversation_id" | "run_id" | "job_id" | "status"> &
  Partial<Pick<Turn, "shared_token_budget" | "daily_cost_limit_usd" | "precheck">>;

const insertTurn = prepared((db, row: NewRow<"turns">) =>
  db
    .insertInto("turns")
    .values(row)
    .onConflict((conflict) => conflict.doNothing())
    .returningAll(),
);
const lockTurnBy = prepared((db, key: { id?: string; run_id?: string }) =>
  db
    .selectFrom("turns")
    .selectAll()
    .where((eb) => eb.and(key))
    .forUpdate(),
);
const selectAttempt = prepared((db, { id }: ById) => db.selectFrom("turns").select("attempt").where("id", "=", id));
const updateTurn = updater("turns");

/** Starts a turn with the text that it answers. Returns nothing if the conversation has an unfinished turn. */
export async function createTurn(tx: Tx, fields: NewTurn, text: string, briefing: string): Promise<Turn | undefined> {
  const fresh = { created_at: tx.now, attempt: 1, crashes: 0, saves: 0, worked_ms: 0, idle_ms: 0 };
  const [turn] = await insertTurn(tx.db, { ...fields, ...fresh });
  if (turn) await saveMessage(tx, turn, { role: "user", text, briefing });
  return turn;
}

export async function lockTurn(tx: Tx, by: "id" | "run_id", id: string): Promise<Turn | undefined> {
  return (await lockTurnBy(tx.db, { [by]: id }))[0];
}

const MAX_CRASHES = 3;

/** Takes a locked turn for this job. Returns nothing if the job is a leftover, and a failure if the turn must end. */
export async function claimTurn(tx: Tx, turn: Turn, job: Job): Promise<Turn | Failure | undefined> {
  if (turn.job_id !== job.id || (turn.status !== "queued" && turn.status !== "working")) return undefined;
  // A job comes again with its turn still at work only if the worker died.
  const crashes = turn.crashes + (turn.status === "working" ? 1 : 0);
  if (crashes >= MAX_CRASHES) return failure("stale", `Its worker died ${MAX_CRASHES} times, so it was given up.`);
  const claimed = { status: "working", attempt: turn.attempt + 1, crashes } as const;
  await updateTurn(tx.db, { id: turn.id, ...claimed });
  return { ...turn, ...claimed };
}

/** Queues the turn again, for any worker, with no crash counted. */
export async function requeueTurn({ queue }: Core, tx: Tx, turn: Turn): Promise<void> {
  const job_id = await (turn.run_id ? queue.send(tx, "runs", turn.run_id) : queue.send(tx, "chats", turn.id));
  await updateTurn(tx.db, { id: turn.id, status: "queued", waiting_on: null, job_id, attempt: turn.attempt + 1 });
}

/** Ends a locked turn, voids the approval that it waits on, and stops its worker on whichever machine that is. */
export async function endTurn(tx: Tx, turn: Turn, ending: Ending): Promise<void> {
  await updateTurn(tx.db, {
    id: turn.id,
    status: "ended",
    waiting_on: null,
    ending: ending.status,
    attempt: turn.attempt + 1,
    ...errorOf(ending),
  });
  if (ending.status === "succeeded") return;
  if (turn.waiting_on) await settleApproval(tx, turn.waiting_on, { status: "expired", reason: ending.error });
  await closeOpenCalls(tx, turn);
  tx.signal("turn", turn.id);
}

export function errorOf(ending: Ending): Pick<Turn, "error_kind" | "error"> {
  return {
    error_kind: ending.status === "failed" ? ending.errorKind : null,
    error: ending.status === "succeeded" ? null : ending.error,
  };
}

export async function assertHeld(db: Db, hold: Hold): Promise<void> {
  const [turn] = await selectAttempt(db, { id: hold.id });
  if (turn?.attempt !== hold.attempt) throw new TurnLost();
}
