/**
 * What was spent, for a report: the totals, and the usage rows that are not yet in them. A sweep moves rows from the one
 * to the other at any time, so each statement reads both, for whole quarters of an hour.
 */
import { setImmediate } from "node:timers/promises";
import { type RawBuilder, sql } from "kysely";
import { RouseError } from "../../base/errors.ts";
import type { Db } from "../../store/store.ts";
import type { CallKind } from "./activity.ts";
import type { Stretch } from "./period.ts";
import { KIND, QUARTER } from "./roll-up.ts";
import { FIELDS } from "./spend.ts";
import { type Sums, sumOf } from "./usage.ts";

const SLICE_ROWS = 20_000;
const MARK = sql<number>`(select seq from spend_mark)`;
const OF_QUARTER = sql.raw(FIELDS.join(", "));
const OF_CALL = sql`input, cached, cache_write, output, cost_nanos, estimated, case when cost_nanos is null then 1 else 0 end`;
const ADDED = sql.join(FIELDS.map((name) => sql`${sumOf(name)} as ${sql.raw(name)}`));

export interface Ledger {
  db: Db;
  signal: AbortSignal;
  /** Whose calls count. Undefined for everyone's. */
  ownerIds: string[] | undefined;
  /** The rows past the mark: the earliest time of one, and their tasks. Undefined if they are more than a slice. */
  tail: { since: number; taskIds: string[] } | undefined;
}

/** Where `read` met totals that were emptied under it, it is run again. */
export async function withLedger<T>(given: Omit<Ledger, "tail">, read: (ledger: Ledger) => Promise<T>): Promise<T> {
  const generation = async (): Promise<number> =>
    (await given.db.selectFrom("spend_mark").select("generation").executeTakeFirstOrThrow()).generation;
  for (;;) {
    const before = await generation();
    const result = await read({ ...given, tail: await tailOf(given.db) });
    if ((await generation()) === before) return result;
  }
}

async function tailOf(db: Db): Promise<Ledger["tail"]> {
  const rows = db.selectFrom("usage").select(["task_id", "created_at"]).where("seq", ">", MARK);
  const tasks = await db
    .selectFrom(rows.orderBy("seq").limit(SLICE_ROWS).as("tail"))
    .select(({ fn }) => ["task_id", fn.min("created_at").as("since"), fn.countAll<number>().as("count")])
    .groupBy("task_id")
    .execute();
  if (tasks.reduce((sum, { count }) => sum + count, 0) === SLICE_ROWS) return undefined;
  return {
    since: tasks.reduce((least, { since }) => Math.min(least, since), Number.MAX_SAFE_INTEGER),
    taskIds: tasks.flatMap(({ task_id }) => task_id ?? []),
  };
}

/** SQLite's queries never reach the event loop by themselves. */
async function letOthersWork({ signal }: Ledger): Promise<void> {
  await setImmediate();
  if (signal.aborted) throw new RouseError("unavailable", "Rouse is stopping. Ask again when it is back.");
}

/** Parts of a stretch that are each quick to read, however far behind the totals are. */
export async function* slicesOf(ledger: Ledger, { start, end }: Stretch): AsyncGenerator<Stretch> {
  if (ledger.tail) return yield { start, end };
  const calls = ledger.db.selectFrom("usage").select("created_at").where(isOwn(ledger)).where("created_at", "<", end);
  for (let from = start; from < end; ) {
    const next = calls.where("created_at", ">=", from).orderBy("created_at").limit(1).offset(SLICE_ROWS);
    const time = (await next.executeTakeFirst())?.created_at;
    const to = time === undefined ? end : Math.max(time - (time % QUARTER), from + QUARTER);
    yield { start: from, end: to };
    from = to;
  }
}

export function isOwn({ ownerIds }: Ledger, owner = "owner_id"): RawBuilder<boolean> {
  return ownerIds ? isAmong(owner, ownerIds) : sql`true`;
}

function isAmong(expression: string, values: string[]): RawBuilder<boolean> {
  return values.length > 0 ? sql`${sql.raw(expression)} in (${sql.join(values)})` : sql`false`;
}

/** The conditions on the totals and on the usage rows. */
type Where = Record<"quarters" | "calls", RawBuilder<boolean>>;

function within(ledger: Ledger, { start, end }: Stretch, whose = isOwn(ledger)): Where {
  const from = Math.max(start, ledger.tail?.since ?? start);
  return {
    quarters: sql`${whose} and starts_at >= ${start} and starts_at < ${end}`,
    calls: from < end ? sql`${whose} and created_at >= ${from} and created_at < ${end} and seq > ${MARK}` : sql`false`,
  };
}

/** The same for the runs of every task, or of these. */
function runsWithin(ledger: Ledger, stretch: Stretch, taskIds?: string[]): Where {
  // The owner is hidden from the indexes, so that SQLite goes by the tasks.
  const chosen = taskIds && sql<boolean>`${isAmong("task_id", taskIds)} and ${isOwn(ledger, "owner_id || ''")}`;
  const { quarters, calls } = within(ledger, stretch, chosen);
  return { quarters: sql`${quarters} and kind = 'runs'`, calls: sql`${calls} and ${KIND} = 'runs'` };
}

/** A task's group is a part of the groups of the kind `runs`, told again. */
export type Group = Sums & ({ kind: CallKind; name: string; owner_id: string } | { kind: "task"; name: string });

/** Everything by kind, model and owner, and the runs of each of `taskIds`. `name` is the model, or the task's id. */
export async function groupsOf(ledger: Ledger, stretch: Stretch, taskIds: string[]): Promise<Group[]> {
  await letOthersWork(ledger);
  const [all, shown] = [within(ledger, stretch), runsWithin(ledger, stretch, taskIds)];
  const { rows } = await sql<Group>`select kind, name, owner_id, ${ADDED} from (
      select kind, model as name, owner_id, ${OF_QUARTER} from spend_by_model where ${all.quarters}
      union all select ${KIND}, model, owner_id, ${OF_CALL} from usage where ${all.calls}
      union all select 'task', task_id, '', ${OF_QUARTER} from spend_by_task where ${shown.quarters}
      union all select 'task', task_id, '', ${OF_CALL} from usage where ${shown.calls}
    ) as spent group by 1, 2, 3 order by 1, 2, 3`.execute(ledger.db);
  return rows;
}

export interface TaskCost {
  task_id: string;
  cost: number;
  tokens: number;
}

/** What the runs of each task spent, or of each of `taskIds`. */
export async function taskCostsOf(ledger: Ledger, stretch: Stretch, taskIds?: string[]): Promise<TaskCost[]> {
  await letOthersWork(ledger);
  const { quarters, calls } = runsWithin(ledger, stretch, taskIds);
  const { rows } = await sql<TaskCost>`
    select task_id, ${sumOf("cost_nanos")} as cost, ${sumOf("input + output")} as tokens from (
      select task_id, cost_nanos, input, output from spend_by_task where ${quarters}
      union all select task_id, cost_nanos, input, output from usage where ${calls}
    ) as spent group by 1`.execute(ledger.db);
  return rows;
}

/** A list of ids, with every task that has called a model after this time, and some from just before it. */
export function tasksSpendingAfter(time: number): RawBuilder<string> {
  // The sum keeps it to the index of times, since the rows past the mark may be a whole history.
  return sql`(select task_id from spend_by_task where starts_at > ${time - QUARTER}
    union all select task_id from usage where created_at > ${time} and seq + 0 > ${MARK})`;
}
