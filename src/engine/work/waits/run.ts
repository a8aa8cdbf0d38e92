/** A run that waits for another's end gives up its slot, which may be the one that the other needs. */
import { SECOND } from "../../../base/clock.ts";
import type { WaitsForRun } from "../../runs/end-of-run.ts";
import { setCallState } from "../../turns/calls.ts";
import { waitUntil, wakeWaiters } from "../../waits/waits.ts";
import type { Work } from "../work.ts";

/** Only Rouse's own tool may be stopped and called again for this. A plugin's that asks the same waits in its slot. */
export const WAITING_TOOL = "get_task_run_output";

export async function waitForRun(
  { core, claim }: Work,
  call: { id: string; conversationId: string },
  { runId, seconds }: WaitsForRun,
): Promise<"parked"> {
  await claim.save(async (tx) => {
    await setCallState(tx, { ...claim.turn, conversation_id: call.conversationId }, call.id, "waited");
    const until = tx.now + Math.round(seconds * SECOND);
    await waitUntil(core, tx, claim.turn, { kind: "run", id: runId, until, detail: runId });
  });
  // It may have ended just before this wait could be seen.
  const run = await claim.read((db) =>
    db.selectFrom("runs").select("finished_at").where("id", "=", runId).executeTakeFirst(),
  );
  if (run?.finished_at !== null) await claim.write((tx) => wakeWaiters(core, tx, runId));
  return "parked";
}
