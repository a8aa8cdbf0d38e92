/** Locking and ending a turn, whether it is a run's or a chat's. */
import type { Ending } from "../../agent/ending.ts";
import type { Tx } from "../../store/store.ts";
import { finishChatTurn } from "../chats/chat.ts";
import type { Core } from "../core/core.ts";
import { type Fence, finishRun } from "../runs/finish.ts";
import { lockUnfinishedRun } from "../runs/runs.ts";
import { lockTurn, type Turn } from "../turns/turns.ts";

type Ids = Pick<Turn, "id" | "run_id">;

export async function lockWork(tx: Tx, { id, run_id }: Ids): Promise<Turn | undefined> {
  if (run_id) await lockUnfinishedRun(tx, run_id);
  return lockTurn(tx, "id", id);
}

/** The first ending wins. A worker passes its attempt, which must still be the turn's. Only a run's takes `first`. */
export function endWork(
  core: Core,
  tx: Tx,
  { id, run_id }: Ids,
  ending: Ending,
  attempt?: number,
  first?: Fence["first"],
): Promise<void> {
  if (!run_id) return finishChatTurn(core, tx, id, ending, attempt);
  return finishRun(core, tx, run_id, ending, attempt === undefined ? undefined : { attempt, first });
}
