/** A run waits for a forge that is down or limiting, with no slot, and then takes the same step or makes the same call again. */
import { SECOND } from "../../../base/clock.ts";
import { ForgeDown } from "../../../forges/forge.ts";
import { updateTurn } from "../../turns/turns.ts";
import { waitUntil } from "../../waits/waits.ts";
import type { Work } from "../work.ts";
import { pauseAfter } from "./provider.ts";

/**
 * Gives nothing once the run has waited as long as it would for a provider, or for `seconds` if they are given. The
 * caller then reports the error.
 */
async function waitForForge(
  { core, claim }: Work,
  { message, retryAfterMs }: ForgeDown,
  seconds = core.config.jobs.provider_wait_seconds,
): Promise<"parked" | undefined> {
  const { turn } = claim;
  const now = core.clock.now();
  const since = turn.forge_down_since ?? now;
  const deadline = since + seconds * SECOND;
  if (turn.run_id === null || now >= deadline) return undefined;
  const until = Math.min(now + pauseAfter(now - since, retryAfterMs, Math.random()), deadline);
  await claim.save(async (tx) => {
    await updateTurn(tx.db, { id: turn.id, forge_down_since: since });
    await waitUntil(core, tx, turn, { kind: "forge", until, detail: core.redact(message) });
  });
  return "parked";
}

/** Does work that may be done again from the top. If the run cannot wait any longer, the `ForgeDown` passes on. */
export async function onForge<T>(work: Work, attempt: () => Promise<T>, seconds?: number): Promise<T | "parked"> {
  const { claim } = work;
  try {
    const result = await attempt();
    if (claim.turn.forge_down_since !== null && result !== "parked") {
      claim.turn.forge_down_since = null;
      await claim.save((tx) => updateTurn(tx.db, { id: claim.turn.id, forge_down_since: null }));
    }
    return result;
  } catch (error) {
    const parked = error instanceof ForgeDown && !claim.signal.aborted && (await waitForForge(work, error, seconds));
    if (parked) return parked;
    throw error;
  }
}
