/** Tries a trigger on the ledger's past events, and says what firing on them might have cost. */
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { Cap } from "../../base/cap.ts";
import { DAY } from "../../base/clock.ts";
import type { Happening, Verdict } from "../../match/trigger.ts";
import type { Db } from "../../store/store.ts";
import type { Context } from "../core/operation.ts";
import { happeningOf } from "../events/happening.ts";
import { tokensOfRuns } from "../usage/usage.ts";
import type { Sight } from "../webhooks/sight.ts";

const BATCH = 50;
/** @limit Events and webhooks: The newest events that a trigger test replays (count) */
const MOST_EVENTS = 50_000;
const MOST_IDS = 20;
/** @limit Events and webhooks: The latest runs from which a trigger test estimates cost (count) */
const SAMPLED_RUNS = 50;
const replays = new Cap(4, "replays going");

export const replayView = z.object({
  events: z.int().describe("The events of the trigger's type that were tried"),
  truncated: z.boolean().describe(`There were more than ${MOST_EVENTS}, and only the newest were tried`),
  matches: z.int(),
  event_ids: z.array(z.string()).describe(`The newest ${MOST_IDS} matches`),
  stages: z.record(z.string(), z.int()).describe("How many events each stage stopped"),
  estimate: z
    .object({ based_on_runs: z.int(), tokens: z.int(), cost_usd: z.number().nullable() })
    .nullable()
    .describe("One run for each match, at the mean of the task's latest runs. Null if it has had none"),
});
type Replay = z.infer<typeof replayView>;

interface Trial {
  type: string;
  taskId: string | null;
  days: number;
  seen: Sight["seen"];
  judge(event: Happening, payloadLength: number): Promise<Verdict>;
}

export function replay(context: Context, trial: Trial): Promise<Replay> {
  return replays.during(context.caller.userId, () => tryAll(context, trial));
}

async function tryAll(
  { store: { db }, clock, signal }: Context,
  { type, taskId, days, seen, judge }: Trial,
): Promise<Replay> {
  const tally: Omit<Replay, "estimate"> = { events: 0, truncated: false, matches: 0, event_ids: [], stages: {} };
  const newestFirst = db
    .selectFrom("events")
    .selectAll()
    .where("type", "=", type)
    .where(seen)
    .where("created_at", ">=", Math.ceil(clock.now() - days * DAY))
    .orderBy("seq", "desc")
    .limit(BATCH);
  let rows = await newestFirst.execute();
  while (rows.length > 0 && tally.events < MOST_EVENTS) {
    let last = 0;
    for (const row of rows) {
      const { stage } = await judge(happeningOf(row), row.payload.length);
      tally.events++;
      if (stage !== null) tally.stages[stage] = (tally.stages[stage] ?? 0) + 1;
      else if (tally.matches++ < MOST_IDS) tally.event_ids.push(row.id);
      last = row.seq;
      // SQLite's reads never reach the event loop.
      await setImmediate(undefined, { signal });
    }
    rows = await newestFirst.where("seq", "<", last).execute();
  }
  return { ...tally, truncated: rows.length > 0, estimate: taskId ? await estimate(db, taskId, tally.matches) : null };
}

async function estimate(db: Db, taskId: string, matches: number): Promise<Replay["estimate"]> {
  const runs = await db
    .selectFrom("runs")
    .select("id")
    .where("task_id", "=", taskId)
    .where("dry_run", "=", 0)
    .where("status", "in", ["succeeded", "failed"])
    .orderBy("seq", "desc")
    .limit(SAMPLED_RUNS)
    .execute();
  const ids = runs.map(({ id }) => id);
  const spent = [...(await tokensOfRuns(db, ids)).values()];
  if (spent.length === 0) return null;
  const scaled = (amounts: number[]): number => (amounts.reduce((a, b) => a + b, 0) * matches) / spent.length;
  const costs = spent.flatMap(({ cost_usd }) => cost_usd ?? []);
  return {
    based_on_runs: spent.length,
    tokens: Math.round(scaled(spent.map(({ total }) => total))),
    cost_usd: costs.length === spent.length ? scaled(costs) : null,
  };
}
