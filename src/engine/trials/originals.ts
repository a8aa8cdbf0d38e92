/** Which runs a trial repeats, and what that is likely to cost. */
import { z } from "zod";
import { pricerOf } from "../../agent/models/prices.ts";
import { DEMO_MODEL } from "../../providers/demo.ts";
import type { Db } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Run } from "../runs/runs.ts";
import type { Task } from "../tasks/task.ts";
import { tokensOfRuns } from "../usage/usage.ts";

/** The task's latest real runs that got as far as the model, and whose input is still there. Oldest first. */
export async function originalsOf(db: Db, task: Task, count: number): Promise<Run[]> {
  const runs = await db
    .selectFrom("runs")
    .innerJoin("turns", "turns.run_id", "runs.id")
    .innerJoin("conversations", "conversations.id", "runs.conversation_id")
    .leftJoin("events", "events.id", "runs.event_id")
    .selectAll("runs")
    .where("runs.task_id", "=", task.id)
    .where("runs.status", "in", ["succeeded", "failed"])
    .where("runs.dry_run", "=", 0)
    .where("runs.retried", "=", 0)
    .where("conversations.deleted_at", "is", null)
    .where((eb) => eb("runs.error_kind", "is", null).or("runs.error_kind", "not in", ["setup", "access"]))
    .where((eb) => eb("turns.precheck", "is", null).or("runs.precheck_output", "is not", null))
    .where((eb) => eb("runs.event_id", "is", null).or("events.type", "=", task.on_type))
    .orderBy("runs.seq", "desc")
    .limit(count)
    .execute();
  return runs.reverse();
}

export const estimateView = z.object({
  runs: z.int(),
  model: z.string(),
  tokens: z.int().describe("What those runs took the first time, up to token_budget"),
  cost_usd: z.number().nullable().describe("Those tokens at the model's price. Null if it has none"),
});

export async function estimateOf(
  { config, clock, store }: Core,
  originals: readonly Run[],
  model: string,
  budget: number | null,
): Promise<z.infer<typeof estimateView>> {
  const costOf = model === DEMO_MODEL ? () => 0 : await pricerOf(config, model, clock);
  const ids = originals.map(({ id }) => id);
  let tokens = 0;
  let nanos: number | null = 0;
  for (const spent of (await tokensOfRuns(store.db, ids)).values()) {
    const cost = costOf?.({ ...spent, cacheWrite: spent.cache_write }) ?? null;
    nanos = nanos === null || cost === null ? null : nanos + cost;
    tokens += spent.total;
  }
  const share = budget !== null && tokens > budget ? budget / tokens : 1;
  const cost_usd = nanos === null ? null : Math.round(nanos * share) / 1e9;
  return { runs: originals.length, model, tokens: Math.round(tokens * share), cost_usd };
}
