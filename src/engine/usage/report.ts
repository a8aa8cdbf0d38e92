/** Tokens and cost over a period. It is read a day at a time, so that a long history holds up no run. */
import { z } from "zod";
import type { Context } from "../core/operation.ts";
import { costliestTasks } from "./costliest.ts";
import { groupsOf, type Ledger, slicesOf, withLedger } from "./ledger.ts";
import { type Period, periodFields, readPeriod } from "./period.ts";
import { type Spend, spendView, Totals } from "./spend.ts";

/** @limit Sign-in and the API: The models that a usage report names (count) */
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

interface Report {
  report: z.infer<typeof reportView>;
  owners: Totals;
}

/** Without `ownerIds` it covers everyone. */
export async function reportUsage(
  context: Context,
  { top, ...fields }: z.infer<typeof reportFields>,
  ownerIds: string[] | undefined,
): Promise<Report> {
  const period = await readPeriod(context, fields);
  const { store, signal } = context;
  return withLedger({ db: store.db, signal, ownerIds }, (ledger) => reportOn(ledger, period, top));
}

async function reportOn(ledger: Ledger, period: Period, top: number): Promise<Report> {
  const { days, since, until, timezone } = period;
  const shown = await costliestTasks(ledger, period, top);
  const [sums, tasks, models, owners] = [new Totals<Part>(), new Totals(), new Totals(), new Totals()];

  const by_day = [];
  for (const { day, ...stretch } of days) {
    const [daySums, dayTasks] = [new Totals<Part>(), new Totals()];
    for await (const slice of slicesOf(ledger, stretch)) {
      for (const group of await groupsOf(ledger, slice, shown)) {
        if (group.kind === "task") {
          for (const totals of [tasks, dayTasks]) totals.add(group.name, group);
          for (const totals of [sums, daySums]) totals.add("other_tasks", group, -1);
          continue;
        }
        for (const totals of [sums, daySums]) {
          totals.add("total", group);
          totals.add(group.kind, group);
          if (group.kind === "runs") totals.add("other_tasks", group);
        }
        models.add(group.name, group);
        owners.add(group.owner_id, group);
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
