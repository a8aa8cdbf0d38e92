/** The tasks that spent most in a period. */
import { isOwn, type Ledger, slicesOf, type TaskCost, taskCostsOf } from "./ledger.ts";
import type { Period } from "./period.ts";

const MOST_LEADERS = 500;
const AT_ONCE = 50;

export async function costliestTasks(ledger: Ledger, period: Period, count: number): Promise<string[]> {
  if (count === 0) return [];
  const tasks = (await amongLeaders(ledger, period, count)) ?? (await amongAll(ledger, period));
  return tasks.slice(0, count).map(({ task_id }) => task_id);
}

function costlierFirst(one: TaskCost, other: TaskCost): number {
  return other.cost - one.cost || other.tokens - one.tokens;
}

function ranked(tasks: Map<string, TaskCost>): TaskCost[] {
  return [...tasks.values()].sort((one, other) => costlierFirst(one, other) || (one.task_id < other.task_id ? -1 : 1));
}

/**
 * No task has spent more in a period than in its life. So it looks at those that have spent most in theirs, until no
 * other can reach the last place. Undefined if that takes too many, as where very many old tasks spend alike.
 */
async function amongLeaders(ledger: Ledger, period: Period, count: number): Promise<TaskCost[] | undefined> {
  if (!ledger.tail) return undefined;
  const leaders = await ledger.db
    .selectFrom("task_spend")
    .select(["task_id", "cost", "tokens"])
    .where((eb) => eb.or([isOwn(ledger), eb("owner_id", "is", null)]))
    .where("first_at", "<", period.end)
    .where("last_at", ">=", period.start)
    .orderBy("cost", "desc")
    .orderBy("tokens", "desc")
    .limit(MOST_LEADERS + 1)
    .execute();
  const found = new Map<string, TaskCost>();
  async function look(ids: string[]): Promise<void> {
    for (const task of await taskCostsOf(ledger, period, ids)) found.set(task.task_id, task);
  }
  // The totals lack their latest calls, and so set them no bound.
  const { taskIds } = ledger.tail;
  for (let at = 0; at < taskIds.length; at += AT_ONCE) await look(taskIds.slice(at, at + AT_ONCE));
  for (let at = 0; at < MOST_LEADERS; at += AT_ONCE) {
    await look(leaders.slice(at, at + AT_ONCE).map(({ task_id }) => task_id));
    const tasks = ranked(found);
    const [last, next] = [tasks[count - 1], leaders[at + AT_ONCE]];
    if (!next || (last && costlierFirst(last, next) < 0)) return tasks;
  }
  return undefined;
}

async function amongAll(ledger: Ledger, { days }: Period): Promise<TaskCost[]> {
  const found = new Map<string, TaskCost>();
  for (const day of days) {
    for await (const slice of slicesOf(ledger, day)) {
      for (const { task_id, cost, tokens } of await taskCostsOf(ledger, slice)) {
        const before = found.get(task_id);
        found.set(task_id, { task_id, cost: cost + (before?.cost ?? 0), tokens: tokens + (before?.tokens ?? 0) });
      }
    }
  }
  return ranked(found);
}
