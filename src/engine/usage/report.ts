/** Tokens and cost over a period. The rows are read in slices, so that a long history holds up no run. */
import { setImmediate } from "node:timers/promises";
import { type SelectQueryBuilder, sql } from "kysely";
import { z } from "zod";
import { RouseError } from "../../base/errors.ts";
import type { Tables } from "../../store/tables.ts";
import type { Context } from "../core/operation.ts";
import type { CallKind } from "./activity.ts";
import { periodFields, readPeriod, type Stretch } from "./period.ts";
import { type Spend, spendView, Totals } from "./spend.ts";
import { SUMS, type Sums, sumOf } from "./usage.ts";

const SLICE_ROWS = 20_000;
const MOST_MODELS = 100;

export const reportFields = periodFields.extend({
  top: z.int().min(0).max(50).default(10).describe("How many of the costliest tasks to show one by one"),
});

const parts = {
  total: spendView,
  runs: spendView,
  chats: spendView,
  auxiliary: spendView.describe("Calls that Rouse makes for itself, such as for titles"),
  other_tasks: spendView.describe("The part of runs that by_task leaves out"),
};
type Part = keyof typeof parts;

export const taskSpendView = spendView.extend({ task_id: z.string() });

export const reportView = z.object({
  since: z.string(),
  until: z.string(),
  timezone: z.string(),
  ...parts,
  by_day: z
    .array(z.object({ day: z.string(), ...parts, by_task: z.array(taskSpendView) }))
    .describe("Every day, oldest first. A day's by_task has those of the period's costliest tasks that spent in it"),
  by_task: z.array(taskSpendView),
  by_model: z.array(spendView.extend({ model: z.string() })).describe(`The ${MOST_MODELS} costliest`),
});

type Calls = SelectQueryBuilder<Tables, "usage", object>;

/** Without `ownerIds` it covers everyone. */
export async function reportUsage(
  context: Context,
  { top, ...fields }: z.infer<typeof reportFields>,
  ownerIds: string[] | undefined,
): Promise<{ report: z.infer<typeof reportView>; owners: Totals }> {
  const { days, since, until, timezone, ...whole } = await readPeriod(context, fields);
  const all = context.store.db.selectFrom("usage");
  const calls = ownerIds === undefined ? all : all.where("owner_id", "in", ownerIds);
  const shown = top > 0 ? await costliestTasks(slicesOf(calls, whole, context.signal), top) : [];
  const [sums, tasks, models, owners] = [new Totals<Part>(), new Totals(), new Totals(), new Totals()];

  const by_day = [];
  for (const { day, ...stretch } of days) {
    const [daySums, dayTasks] = [new Totals<Part>(), new Totals()];
    for await (const slice of slicesOf(calls, stretch, context.signal)) {
      for (const group of await groupsOf(slice, shown)) {
        const { kind, shown_task, model, owner_id } = group;
        const task = kind === "runs" ? shown_task : undefined;
        for (const totals of [sums, daySums]) {
          totals.add("total", group);
          totals.add(kind, group);
          if (task === null) totals.add("other_tasks", group);
        }
        if (task) for (const totals of [tasks, dayTasks]) totals.add(task, group);
        models.add(model, group);
        owners.add(owner_id, group);
      }
    }
    by_day.push({ day, ...viewParts(daySums), by_task: viewTasks(dayTasks) });
  }
  const by_model = models
    .ranked()
    .slice(0, MOST_MODELS)
    .map(([model, spend]) => ({ model, ...spend }));
  return {
    report: { since, until, timezone, ...viewParts(sums), by_day, by_task: viewTasks(tasks), by_model },
    owners,
  };
}

function viewParts(totals: Totals<Part>): Record<Part, Spend> {
  return Object.fromEntries(Object.keys(parts).map((part) => [part, totals.of(part as Part)])) as Record<Part, Spend>;
}

function viewTasks(totals: Totals): z.infer<typeof taskSpendView>[] {
  return totals.ranked().map(([task_id, spend]) => ({ task_id, ...spend }));
}

async function* slicesOf(calls: Calls, { start, end }: Stretch, signal: AbortSignal): AsyncGenerator<Calls> {
  const within = (from: number, to: number): Calls =>
    calls.where("created_at", ">=", from).where("created_at", "<", to);
  for (let from = start; from < end; ) {
    // SQLite's queries never reach the event loop by themselves.
    await setImmediate();
    if (signal.aborted) throw new RouseError("unavailable", "Rouse is stopping. Ask again when it is back.");
    const next = within(from, end).select("created_at").orderBy("created_at").limit(1).offset(SLICE_ROWS);
    const to = Math.max((await next.executeTakeFirst())?.created_at ?? end, from + 1);
    yield within(from, to);
    from = to;
  }
}

async function costliestTasks(slices: AsyncIterable<Calls>, count: number): Promise<string[]> {
  const tasks = new Map<string, { cost: number; tokens: number }>();
  for await (const calls of slices) {
    const rows = await calls
      .select(["task_id", sumOf("cost_nanos").as("cost"), sumOf("input + output").as("tokens")])
      .where("purpose", "=", "agent")
      .where("in_reply", "=", 0)
      .groupBy("task_id")
      .execute();
    for (const { task_id, cost, tokens } of rows) {
      if (task_id === null) continue;
      const before = tasks.get(task_id);
      tasks.set(task_id, { cost: cost + (before?.cost ?? 0), tokens: tokens + (before?.tokens ?? 0) });
    }
  }
  return [...tasks]
    .sort(([, a], [, b]) => b.cost - a.cost || b.tokens - a.tokens)
    .slice(0, count)
    .map(([id]) => id);
}

type Group = Sums & { kind: CallKind; shown_task: string | null; model: string; owner_id: string };

function groupsOf(calls: Calls, shown: string[]): Promise<Group[]> {
  // By task, since a call outlives its run.
  const kind = sql<CallKind>`case when purpose <> 'agent' then 'auxiliary'
    when task_id is null or in_reply = 1 then 'chats' else 'runs' end`;
  // A list may not be empty on PostgreSQL.
  const task = sql<string | null>`case when task_id in (${sql.join(["", ...shown])}) then task_id end`;
  return calls
    .select([kind.as("kind"), task.as("shown_task"), "model", "owner_id", ...SUMS])
    .groupBy(["kind", "shown_task", "model", "owner_id"])
    .execute();
}
