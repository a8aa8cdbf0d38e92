/**
 * A turn is the durable unit of work: the agent working in one conversation, for a run or a chat. It owns the state of
 * that work, which changes only here, and only as `state.ts` allows.
 */
import { sql } from "kysely";
import { type Failure, failure } from "../../agent/ending.ts";
import { RouseError } from "../../base/errors.ts";
import { type ById, type NewRow, prepared, updater } from "../../store/prepared.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { saveMessage } from "../conversations/messages.ts";
import type { Core } from "../core/core.ts";
import type { TurnAttempt } from "../core/operation.ts";
import { type Move, type State, transition } from "./state.ts";

export type Turn = RowOf<"turns">;

const MAX_CRASHES = 3;

/** Spelled as in the index, which a parameter would not be seen to fit. */
export const UNFINISHED = sql<boolean>`turns.status <> 'ended'`;

export class TurnLost extends RouseError {
  constructor() {
    super("conflict", "This turn has ended, or has passed to another worker.");
  }
}

type NewTurn = Omit<NewRow<"turns">, keyof State | "created_at" | "saves" | "worked_ms" | "idle_ms">;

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
const lockAttempt = prepared((db, { id }: ById) =>
  db.selectFrom("turns").select("attempt").where("id", "=", id).forUpdate(),
);
export const updateTurn = updater("turns");

/** Starts a turn with the message that it answers. Returns nothing if the conversation has an unfinished turn. */
export async function createTurn(
  tx: Tx,
  fields: NewTurn,
  state: State,
  prompt: { text: string; briefing: string },
): Promise<Turn | undefined> {
  const fresh = { created_at: tx.now, saves: 0, worked_ms: 0, idle_ms: 0 };
  const [turn] = await insertTurn(tx.db, { ...fields, ...(state as Pick<Turn, keyof State>), ...fresh });
  if (turn) await saveMessage(tx, turn, { role: "user", ...prompt });
  return turn;
}

export async function lockTurn(tx: Tx, by: "id" | "run_id", id: string): Promise<Turn | undefined> {
  return (await lockTurnBy(tx.db, { [by]: id }))[0];
}

/** For each transaction, the attempt that each turn had before that transaction moved it. */
const movedFrom = new WeakMap<Tx, Map<string, number>>();

/** The turn must be locked. `also` are other columns to change with it. */
export async function moveTurn(
  tx: Tx,
  turn: Turn,
  move: Move,
  also: Partial<Omit<Turn, keyof State | "seq">> = {},
): Promise<Turn> {
  const state = transition(turn, move) as Pick<Turn, keyof State> | undefined;
  if (!state) throw new TurnLost();
  movedFrom.set(tx, new Map([[turn.id, turn.attempt], ...(movedFrom.get(tx) ?? [])]));
  await updateTurn(tx.db, { ...also, ...state, id: turn.id });
  return { ...turn, ...also, ...state };
}

/** Takes a locked turn for this job. Returns nothing if the job is a leftover, and a failure if the turn must end. */
export async function claimTurn(tx: Tx, turn: Turn, job: string): Promise<Turn | Failure | undefined> {
  const move = { type: "claim", job } as const;
  const crashes = transition(turn, move)?.crashes;
  if (crashes === undefined) return undefined;
  if (crashes >= MAX_CRASHES) return failure("stale", `Its worker died ${MAX_CRASHES} times, so it was given up.`);
  return moveTurn(tx, turn, move);
}

type Ids = Pick<Turn, "id" | "run_id" | "owner_id" | "task_id">;

/** Returns the id of a job with which any worker can claim the turn. */
export function sendJob(
  { queue }: Core,
  tx: Tx,
  turn: Ids & Partial<Pick<Turn, "trial_id">>,
  at?: number,
): Promise<string> {
  const { id, run_id, owner_id, task_id } = turn;
  const name = turn.trial_id ? "trials" : run_id ? "runs" : "chats";
  return queue.send(tx, name, run_id ?? id, at, { owner_id, task_id: task_id ?? id });
}

export async function assertClaimed(tx: Tx, { id, attempt }: TurnAttempt): Promise<void> {
  const current = movedFrom.get(tx)?.get(id) ?? (await lockAttempt(tx.db, { id }))[0]?.attempt;
  if (current !== attempt) throw new TurnLost();
}

/**
 * Does `work` for an agent, and rolls it back unless the turn is still that agent's. The check comes last, as the turn's
 * lock must, and holds until the commit. So a cancellation either comes first and refuses the work, or waits for it.
 */
export async function whileClaimed<T>(tx: Tx, turn: TurnAttempt | undefined, work: (tx: Tx) => Promise<T>): Promise<T> {
  const result = await work(tx);
  if (turn) await assertClaimed(tx, turn);
  return result;
}
