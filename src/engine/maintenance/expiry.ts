/** Fails work that has waited too long for a person. */

import { formatDuration } from "../../base/text.ts";
import { finishChatTurn } from "../chats/chat.ts";
import type { Core } from "../core/core.ts";
import { finishRun } from "../runs/finish.ts";
import { lockUnfinishedRun } from "../runs/runs.ts";
import { failure, lockTurn } from "../turns/turns.ts";

export async function expireApprovals(core: Core, limit: number): Promise<number> {
  const overdue = await core.store.db
    .selectFrom("approvals")
    .select(["id", "turn_id", "run_id", "created_at", "expires_at"])
    .where("settled_at", "is", null)
    .where("expires_at", "<=", core.clock.now())
    .limit(limit)
    .execute();
  for (const { id, turn_id, run_id, created_at, expires_at } of overdue) {
    const wait = formatDuration(Number(expires_at) - created_at);
    const ending = failure("stale", `Nobody decided its approval within ${wait} (parked_run_ttl_seconds).`);
    await core.store.write(async (tx) => {
      if (run_id) await lockUnfinishedRun(tx, run_id);
      if ((await lockTurn(tx, "id", turn_id))?.waiting_on !== id) return;
      await (run_id ? finishRun(core, tx, run_id, ending) : finishChatTurn(core, tx, turn_id, ending));
    });
  }
  return overdue.length;
}
