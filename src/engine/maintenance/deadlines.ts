/** Ends work that has stopped making progress, or has waited past its deadline. */
import { failure } from "../../agent/ending.ts";
import { SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { formatDuration } from "../../base/text.ts";
import type { Core } from "../core/core.ts";
import { UNFINISHED } from "../turns/turns.ts";
import { WAITS } from "../waits/waits.ts";
import { endWork, lockWork } from "../work/end.ts";

/** @limit Runs: The time between checks for stale runs and expired approvals (ms) */
const EVERY = 20 * SECOND;
const BATCH = 25;

/** It has a loop of its own, since the sweep may be set to come once a day. */
export function keepDeadlines(core: Core): Repeating {
  return repeat(core, "the check of deadlines", async () => ((await endOverdue(core)) < BATCH ? EVERY : 0));
}

/** One bounded pass. It returns how many it found. */
export async function endOverdue(core: Core): Promise<number> {
  return (await failStaleTurns(core, BATCH)) + (await endOverdueWaits(core, BATCH));
}

/** `idle_ms` grows only in a worker's hands, so time in a queue, in a wait or with the server down never counts. */
async function failStaleTurns(core: Core, limit: number): Promise<number> {
  const threshold = core.policy.stale_run_threshold_seconds * SECOND;
  const ending = failure(
    "stale",
    `It made no progress for ${formatDuration(threshold)} (stale_run_threshold_seconds).`,
  );
  const unfinished = core.store.db.selectFrom("turns").select(["id", "run_id"]).where(UNFINISHED);
  const stale = await unfinished.where("idle_ms", ">=", threshold).limit(limit).execute();
  for (const ids of stale) {
    await core.store.write(async (tx) => {
      const turn = await lockWork(tx, ids);
      if (turn && turn.idle_ms >= threshold) await endWork(core, tx, turn, ending);
    });
  }
  return stale.length;
}

async function endOverdueWaits(core: Core, limit: number): Promise<number> {
  const byKind = await Promise.all(
    Object.values(WAITS).map((kind) => kind.overdue?.(core.store.db, core.clock.now(), limit) ?? []),
  );
  const overdue = byKind.flat();
  for (const { id, turn_id, run_id, ending } of overdue) {
    await core.store.write(async (tx) => {
      const turn = await lockWork(tx, { id: turn_id, run_id });
      if (turn?.waiting_on === id) await endWork(core, tx, turn, ending);
    });
  }
  return overdue.length;
}
