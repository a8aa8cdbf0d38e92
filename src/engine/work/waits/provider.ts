/** A run waits out its providers' outage, with no slot, and then goes on from its last step. */
import { sql } from "kysely";
import type { Failure, Pause } from "../../../agent/ending.ts";
import { MINUTE, SECOND } from "../../../base/clock.ts";
import { formatDuration } from "../../../base/text.ts";
import { waitUntil } from "../../waits/waits.ts";
import type { Work } from "../work.ts";

const SHORTEST = 30 * SECOND;
const LONGEST = 5 * MINUTE;

/** The tries that came to nothing are no part of a run's time, any more than the waits between them. */
export const WITHOUT_FAILED_TRIES = sql<number>`worked_ms - idle_ms`;

/**
 * The longer it has lasted, the longer until the next try. `random`, from 0 to 1, spreads the runs that stopped
 * together, so that they do not all return at once.
 */
export function pauseAfter(lastedMs: number, retryAfterMs: number | undefined, random: number): number {
  const pause = Math.min(Math.max(lastedMs, SHORTEST), LONGEST);
  return Math.round(Math.max(retryAfterMs ?? 0, pause / 2) + (random * pause) / 2);
}

/** A chat fails at once, since a person is there to read why. */
export async function waitForProvider({ core, claim }: Work, { outage, ...failed }: Failure): Promise<Failure | Pause> {
  const { turn } = claim;
  const now = core.clock.now();
  const since = claim.outageSince ?? now;
  const deadline = since + core.config.jobs.provider_wait_seconds * SECOND;
  if (turn.run_id === null || now >= deadline) {
    const waited = `\nIt waited ${formatDuration(now - since)} for the provider (jobs.provider_wait_seconds).`;
    return { ...failed, error: failed.error + (now > since ? waited : ""), blameless: true };
  }
  const until = Math.min(now + pauseAfter(now - since, outage?.retryAfterMs, Math.random()), deadline);
  await claim.save(async (tx) => {
    const change = { outage_since: since, worked_ms: WITHOUT_FAILED_TRIES };
    await tx.db.updateTable("turns").set(change).where("id", "=", turn.id).execute();
    await waitUntil(core, tx, turn, { kind: "provider", until, detail: core.redact(failed.error) });
  });
  return "parked";
}
