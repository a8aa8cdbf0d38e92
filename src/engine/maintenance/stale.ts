/** Fails work that has stopped making progress. */
import { SECOND } from "../../base/clock.ts";
import { formatDuration } from "../../base/text.ts";
import { finishChatTurn } from "../chats/chat.ts";
import type { Core } from "../core/core.ts";
import { finishRun } from "../runs/finish.ts";
import { lockUnfinishedRun } from "../runs/runs.ts";
import { failure, lockTurn } from "../turns/turns.ts";

/** `idle_ms` grows only in a worker's hands, so time in a queue, waiting for approval or with the server down, never counts. */
export async function failStaleTurns(core: Core, limit: number): Promise<number> {
  const threshold = core.policy.stale_run_threshold_seconds * SECOND;
  const ending = failure(
    "stale",
    `It made no progress for ${formatDuration(threshold)} (stale_run_threshold_seconds).`,
  );
  const turns = await core.store.db
    .selectFrom("turns")
    .select(["id", "run_id"])
    .where("ending", "is", null)
    .where("idle_ms", ">=", threshold)
    .limit(limit)
    .execute();
  for (const { id, run_id } of turns) {
    await core.store.write(async (tx) => {
      if (run_id) await lockUnfinishedRun(tx, run_id);
      const turn = await lockTurn(tx, "id", id);
      if (!turn || turn.idle_ms < threshold) return;
      await (run_id ? finishRun(core, tx, run_id, ending) : finishChatTurn(core, tx, id, ending));
    });
  }
  return turns.length;
}
