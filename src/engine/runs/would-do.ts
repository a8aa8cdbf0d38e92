/** The calls that a dry run recorded, and did not make. */
import { z } from "zod";
import { newOrderedId } from "../../base/ids.ts";
import type { Diff } from "../../git/change.ts";
import type { Db, Tx } from "../../store/store.ts";
import { diffView } from "../waits/approvals/approvals.ts";
import type { Run } from "./runs.ts";

export const wouldDoView = z.object({ tool: z.string(), arguments: z.unknown(), diff: diffView.optional() });
export type WouldDo = { tool: string; arguments: unknown; diff?: Diff };

/** A call that is taken up again, as after a crash, is recorded once. */
export async function saveWouldDo(
  { db }: Tx,
  runId: string,
  call: { id: string; conversationId: string },
  { tool, arguments: given, diff }: WouldDo,
): Promise<void> {
  const what = { tool, arguments: JSON.stringify(given), diff: diff ? JSON.stringify(diff) : null };
  await db
    .insertInto("would_do")
    .values({
      id: newOrderedId("would"),
      run_id: runId,
      conversation_id: call.conversationId,
      call_id: call.id,
      ...what,
    })
    .onConflict((conflict) => conflict.columns(["run_id", "conversation_id", "call_id"]).doUpdateSet(what))
    .execute();
}

export async function wouldDoOf(db: Db, runs: readonly Run[]): Promise<Map<string, WouldDo[]>> {
  const found = new Map<string, WouldDo[]>(runs.filter((run) => run.dry_run).map(({ id }) => [id, []]));
  if (found.size === 0) return found;
  const rows = db
    .selectFrom("would_do")
    .selectAll()
    .where("run_id", "in", [...found.keys()]);
  for (const { run_id, tool, arguments: given, diff } of await rows.orderBy("id").execute()) {
    found.get(run_id)?.push({ tool, arguments: JSON.parse(given), ...(diff && { diff: JSON.parse(diff) }) });
  }
  return found;
}
