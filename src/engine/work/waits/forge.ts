/** A run waits for a forge that is down or limiting, with no slot, and then takes the same step or makes the same call again. */
import { SECOND } from "../../../base/clock.ts";
import { ForgeDown } from "../../../forges/forge.ts";
import { lastProposal, patienceFor } from "../../repos/proposals.ts";
import { updateTurn } from "../../turns/turns.ts";
import { waitUntil } from "../../waits/waits.ts";
import type { Work } from "../work.ts";
import { pauseAfter, WITHOUT_FAILED_TRIES } from "./provider.ts";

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
    const change = { forge_down_since: since, worked_ms: WITHOUT_FAILED_TRIES };
    await tx.db.updateTable("turns").set(change).where("id", "=", turn.id).execute();
    await waitUntil(core, tx, turn, { kind: "forge", until, detail: core.redact(message) });
  });
  return "parked";
}

/** A timeout that comes in a try at a forge which is known to be down is the outage's doing. */
export async function waitIfForgeHangs(work: Work): Promise<"parked" | undefined> {
  const { forge_down_since, run_id } = work.claim.turn;
  if (forge_down_since === null || run_id === null || !work.claim.timeout()) return undefined;
  const proposal = await work.claim.read((db) => lastProposal(db, run_id));
  return waitForForge(work, new ForgeDown("The forge does not answer."), proposal && patienceFor(work.core));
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
