/** What needs a user, what ran, what it cost and what runs next, in one read. */

import { sql } from "kysely";
import { z } from "zod";
import { DAY, iso } from "../../base/clock.ts";
import { preview } from "../../base/preview.ts";
import type { Db } from "../../store/store.ts";
import { operation } from "../core/operation.ts";
import { taskView, viewTasks } from "../lifecycle/view.ts";
import { runView, viewRuns } from "../runs/view.ts";
import { ownersOf, teamField } from "../teams/acting.ts";
import { costLimitsOf, costLimitView } from "../usage/limits-view.ts";
import { spendView } from "../usage/spend.ts";
import { sumOf } from "../usage/usage.ts";
import { needsOf, needsView } from "./needs.ts";

const SHOWN = 8;
const COUNT = sql<number>`count(*)`.as("count");

const overview = needsView.extend({
  as_of: z.string().describe("When it was read"),
  has_tasks: z.boolean(),
  active_tasks: z.int(),
  last_day: z
    .object({ succeeded: z.int(), failed: z.int(), skipped: z.int() })
    .extend(spendView.pick({ cost_usd: true, known_cost_usd: true }).shape)
    .describe("The runs that ended in the last 24 hours, and the cost of every call in them"),
  cost_limits: z.array(costLimitView),
  latest_runs: z
    .array(runView.extend({ answer: z.string().nullable().describe("Its start, as plain text") }))
    .describe("Runs in progress, then each task's newest success or failure of the last 24 hours"),
  next_tasks: z.array(taskView).describe("Soonest first"),
});
type Overview = z.infer<typeof overview>;

export const getOverview = operation({
  name: "get_overview",
  description: "What needs the caller, what ran and what it cost in the last 24 hours, and what runs next.",
  route: { method: "GET", path: "/v1/overview" },
  audience: "people",
  effect: "read",
  input: z.strictObject({ team: teamField }),
  output: overview,
  async handle(_input, context): Promise<Overview> {
    const { db } = context.store;
    const owners = ownersOf(context.caller);
    const now = context.clock.now();
    const tasks = db.selectFrom("tasks").where("owner_id", "in", owners);
    const active = tasks.where("status", "=", "active");
    const next = active.selectAll().where("next_fire_at", "is not", null).orderBy("next_fire_at").limit(SHOWN);
    return {
      ...(await needsOf(db, context.caller, now)),
      as_of: iso(now),
      has_tasks: (await tasks.select("seq").limit(1).executeTakeFirst()) !== undefined,
      active_tasks: (await active.select(COUNT).executeTakeFirstOrThrow()).count,
      last_day: await totalsSince(db, owners, now - DAY),
      cost_limits: await costLimitsOf(context, context.caller),
      latest_runs: await latestRuns(db, owners, now - DAY),
      next_tasks: await viewTasks(db, await next.execute()),
    };
  },
});

async function totalsSince(db: Db, owners: string[], since: number): Promise<Overview["last_day"]> {
  const ended = db
    .selectFrom("runs")
    .select(COUNT)
    .where("dry_run", "=", 0)
    .where("owner_id", "in", owners)
    .where("finished_at", ">", since);
  const counts = { succeeded: 0, failed: 0, skipped: 0 };
  for (const status of ["succeeded", "failed", "skipped"] as const) {
    counts[status] = (await ended.where("status", "=", status).executeTakeFirstOrThrow()).count;
  }
  const { nanos, unpriced } = await db
    .selectFrom("usage")
    .select([sumOf("cost_nanos").as("nanos"), sql<number>`count(*) - count(cost_nanos)`.as("unpriced")])
    .where("owner_id", "in", owners)
    .where("created_at", ">", since)
    .executeTakeFirstOrThrow();
  return { ...counts, cost_usd: unpriced > 0 ? null : nanos / 1e9, known_cost_usd: nanos / 1e9 };
}

/** One for each task, so that a task that runs every minute does not bury the one that ran at dawn. */
async function latestRuns(db: Db, owners: string[], since: number): Promise<Overview["latest_runs"]> {
  const own = db
    .selectFrom("runs")
    .where("dry_run", "=", 0)
    .where("owner_id", "in", owners)
    .orderBy("seq", "desc")
    .limit(SHOWN);
  const newest = own
    .select(({ fn }) => fn.max("seq").as("seq"))
    .where("status", "in", ["succeeded", "failed"])
    .where("finished_at", ">", since)
    .groupBy("task_id");
  const running = await own.selectAll().where("status", "=", "running").execute();
  const ended = await db.selectFrom("runs").selectAll().where("seq", "in", newest).orderBy("seq", "desc").execute();
  // A run can end between the two reads.
  const runs = [...running.filter(({ id }) => !ended.some((run) => run.id === id)), ...ended];
  return (await viewRuns(db, runs)).map((view, index) => {
    const answer = runs[index]?.final_answer;
    return { ...view, answer: answer ? preview(answer) : null };
  });
}
