/** The daily cost limits that bind a user, each with what has been spent of it. */

import { sql } from "kysely";
import { z } from "zod";
import { DAY } from "../../base/clock.ts";
import type { Core } from "../core/core.ts";
import type { Caller } from "../core/operation.ts";
import { ownersOf } from "../teams/acting.ts";
import { teamNamesOf } from "../teams/teams.ts";
import { isReached } from "./cost-limits.ts";
import { type Scope, spentInLastDay } from "./last-day.ts";
import { tasksSpendingAfter } from "./ledger.ts";
import { sumOf } from "./usage.ts";

/** @limit Runs: Tasks whose cost limits a usage report lists (count) */
const MOST_TASKS = 100;

export const costLimitView = z
  .object({
    scope: z.enum(["instance", "user", "team", "task"]),
    task_id: z.string().nullable(),
    title: z.string().nullable().describe("The task's, or the team's name"),
    limit_usd: z.number(),
    spent_usd: z.number().nullable().describe("In the last 24 hours. Only admins are told the instance's"),
    unpriced: z.boolean().describe("Calls with no price came on top of spent_usd, and the limit does not count them"),
    reached: z.boolean(),
  })
  .meta({ id: "CostLimit" });
type CostLimitView = z.infer<typeof costLimitView>;
type Shared = [CostLimitView["scope"], number | null, Scope];

/** The instance's, the user's, their teams', and then those of the tasks that called a model in the last 24 hours, fullest first. */
export async function costLimitsOf(core: Core, caller: Caller): Promise<CostLimitView[]> {
  const { config, clock, store } = core;
  const limits: CostLimitView[] = [];
  const owners = ownersOf(caller).map((owner_id) => ({ owner_id }));
  const teamOf = await teamNamesOf(store.db, owners);
  const shared: Shared[] = [
    ["instance", config.tasks.instance_daily_cost_limit_usd, {}],
    ...owners.map(
      (whose): Shared => [teamOf(whose.owner_id) ? "team" : "user", config.tasks.daily_cost_limit_usd, whose],
    ),
  ];
  for (const [scope, limit_usd, whose] of shared) {
    if (limit_usd === null) continue;
    const use = useOf(limit_usd, await spentInLastDay(core, store.db, whose));
    limits.push({
      scope,
      task_id: null,
      title: teamOf(whose.owner_id ?? ""),
      ...use,
      unpriced: await hasUnpriced(core, whose),
      ...(scope === "instance" && !caller.admin && { spent_usd: null, unpriced: false }),
    });
  }

  const since = clock.now() - DAY;
  const tasks = await store.db
    .selectFrom("tasks")
    .innerJoin("usage", "usage.task_id", "tasks.id")
    .select(["tasks.id", "tasks.title", "tasks.daily_cost_limit_usd", sumOf("cost_nanos").as("nanos")])
    .select(sql<number>`count(*) - count(cost_nanos)`.as("unpriced"))
    .where("tasks.owner_id", "in", ownersOf(caller))
    .where("tasks.status", "!=", "cancelled")
    .where("tasks.daily_cost_limit_usd", "is not", null)
    .$narrowType<{ daily_cost_limit_usd: number }>()
    // This changes no answer, and spares a search among the calls of each idle task.
    .where(sql`tasks.id || ''`, "in", tasksSpendingAfter(since))
    .where("usage.created_at", ">", since)
    // In the order of the index tasks_limited, so that the calls need no sorting.
    .groupBy(["tasks.owner_id", "tasks.seq"])
    .orderBy(sql`${sumOf("cost_nanos")} / tasks.daily_cost_limit_usd`, "desc")
    .limit(MOST_TASKS)
    .execute();
  for (const { id, title, daily_cost_limit_usd, nanos, unpriced } of tasks) {
    limits.push({ scope: "task", task_id: id, title, ...useOf(daily_cost_limit_usd, nanos), unpriced: unpriced > 0 });
  }
  return limits;
}

async function hasUnpriced({ store, clock }: Core, whose: Scope): Promise<boolean> {
  const calls = store.db
    .selectFrom("usage")
    .select("created_at")
    .where((eb) => eb.and(whose));
  const unpriced = calls.where("created_at", ">", clock.now() - DAY).where("cost_nanos", "is", null);
  return (await unpriced.limit(1).executeTakeFirst()) !== undefined;
}

function useOf(limit_usd: number, nanos: number): Pick<CostLimitView, "limit_usd" | "spent_usd" | "reached"> {
  return { limit_usd, spent_usd: nanos / 1e9, reached: isReached(limit_usd, nanos) };
}
