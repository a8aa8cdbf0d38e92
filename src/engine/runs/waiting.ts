/** What an unfinished run is waiting for. */
import { z } from "zod";
import { iso } from "../../base/clock.ts";
import type { Db } from "../../store/store.ts";
import { WAITING_FOR, type WaitingFor } from "../../vocabulary.ts";
import type { Run } from "./runs.ts";

export const waitingView = z.object({
  waiting_for: z.enum(WAITING_FOR).nullable(),
  resume_at: z.string().nullable().describe("When it goes on by itself, if a slot is free"),
  waiting_detail: z
    .string()
    .nullable()
    .describe("The provider's error, the id of the other run or the question, or the cost limit"),
  waiting_on: z.string().nullable().describe("The approval that a running run is waiting for"),
});
type Waiting = z.infer<typeof waitingView>;

/** A running run's model is its turn's to say, since a fallback may have answered. */
export type Progress = Waiting & { model?: string };

function waiting(waiting_for: WaitingFor | null, until: number | null = null): Waiting {
  return { waiting_for, resume_at: iso(until), waiting_detail: null, waiting_on: null };
}

export async function progressOf(db: Db, runs: readonly Run[]): Promise<(run: Run) => Progress> {
  const ids = runs.filter(({ status }) => status === "running").map(({ id }) => id);
  const query = db
    .selectFrom("turns")
    .select(["run_id", "status", "waiting_for", "waiting_on", "waiting_detail", "resume_at", "answered_by"])
    .where("run_id", "in", ids);
  const turns = new Map((ids.length > 0 ? await query.execute() : []).map((turn) => [turn.run_id, turn]));
  return (run) => {
    if (run.status === "queued" && run.retry_number > 0) return waiting("retry", run.scheduled_for);
    if (run.status === "queued") return waiting(run.blocked ? "earlier_run" : "slot");
    const turn = turns.get(run.id);
    if (!turn) return waiting(null);
    return {
      ...waiting(turn.status === "queued" ? "slot" : turn.waiting_for, turn.resume_at),
      ...(turn.waiting_for === "approval" && { waiting_on: turn.waiting_on }),
      ...(turn.resume_at !== null && { waiting_detail: turn.waiting_detail }),
      ...(turn.answered_by && { model: turn.answered_by }),
    };
  };
}
