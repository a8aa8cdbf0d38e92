/** The maintenance sweep. Every machine runs it, and each pass is safe beside another's. */

import { randomUUID } from "node:crypto";
import { setImmediate, setTimeout } from "node:timers/promises";
import { SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import type { Core } from "../core/core.ts";
import { recordJobEnd } from "../events/server-events.ts";
import { rollUpSpend } from "../usage/roll-up.ts";
import { purgeCaches, purgeClaimFolders } from "./commands.ts";
import { purgeEndedTasks } from "./ended-tasks.ts";
import { purgeMirrors } from "./mirrors.ts";
import {
  purgeBotMessages,
  purgeBotUpdates,
  purgeDeliveries,
  purgeEvents,
  purgeFeed,
  purgeKeys,
  purgeRuns,
  purgeSchedulings,
  purgeSoftDeleted,
} from "./retention.ts";
import { purgeWorkspaces } from "./workspaces.ts";

/** Handles at most `limit` records, and returns how many. */
type Pass = (core: Core, limit: number) => Promise<number>;

/** @limit Runs: Records that the sweep handles at a time (count) */
const BATCH = 25;
/** For the passes whose records are far cheaper to handle. */
const BATCHES: Record<string, number> = { spend: 2000 };
/** A fire takes many turns of the event loop, and must not meet a batch at each. So a backlog is cleared with rests. */
const REST_PER_WORK = 3;

const PASSES: Record<string, Pass> = {
  // First, since reports are slow until it is done, and a purge can have a long backlog.
  spend: rollUpSpend,
  soft_deleted: purgeSoftDeleted,
  runs: purgeRuns,
  tasks: purgeEndedTasks,
  deliveries: purgeDeliveries,
  bot_updates: purgeBotUpdates,
  bot_messages: purgeBotMessages,
  events: purgeEvents,
  feed: purgeFeed,
  idempotency_keys: purgeKeys,
  schedulings: purgeSchedulings,
  workspaces: purgeWorkspaces,
  mirrors: purgeMirrors,
  caches: purgeCaches,
  command_folders: purgeClaimFolders,
};

export function startSweep(core: Core): Repeating {
  let failing = false;
  return repeat(core, "the maintenance sweep", async (stopping) => {
    const began = core.clock.elapsed();
    const end = (failed: boolean): Promise<void> => {
      const job = { id: randomUUID(), kind: "sweep", failed, durationMs: core.clock.elapsed() - began, cause: null };
      return core.store.write((tx) => recordJobEnd(core, tx, job));
    };
    try {
      await sweep(core, stopping);
    } catch (error) {
      // A failed sweep is tried again each second, and all those tries are one failure.
      if (!failing) await end(true);
      failing = true;
      throw error;
    }
    failing = false;
    if (!stopping.aborted) await end(false);
    return core.policy.retention_sweep_interval_seconds * SECOND;
  });
}

/** A pass that fails lets the others run, and is thrown at the end. */
export async function sweep(core: Core, stopping?: AbortSignal): Promise<void> {
  const counts: Record<string, number> = {};
  const errors: unknown[] = [];
  for (const [name, pass] of Object.entries(PASSES)) {
    const batch = BATCHES[name] ?? BATCH;
    let total = 0;
    try {
      for (let handled = batch; handled >= batch && !stopping?.aborted; total += handled) {
        // Not on the engine's clock: the work takes real time, even while that clock stands still.
        const began = performance.now();
        handled = await pass(core, batch);
        const rest = Math.min((performance.now() - began) * REST_PER_WORK, SECOND);
        await (handled < batch ? setImmediate() : setTimeout(rest));
      }
    } catch (error) {
      errors.push(error);
    }
    counts[name] = total;
  }
  core.log[Object.values(counts).some(Boolean) ? "info" : "debug"](counts, "swept");
  if (errors.length > 0) throw errors[0];
}
