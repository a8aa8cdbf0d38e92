/** A task's `health`. It is worked out in the database, so that a view, a filter and a count always agree. */
import { type RawBuilder, sql } from "kysely";
import type { Db } from "../../store/store.ts";
import type { Health } from "../../vocabulary.ts";

const FELLOWS = sql`
  from runs as other
  where other.task_id = waiting.task_id and other.dry_run = 0 and coalesce(other.subject, '') = coalesce(waiting.subject, '')`;

/** The runs that wait for a person, with a fire queued or skipped behind them. It is spelled as in the indexes. */
export const BLOCKING = sql`
  from turns join runs as waiting on waiting.id = turns.run_id
  where turns.waiting_for in ('approval', 'answer') and turns.status = 'waiting' and waiting.finished_at is null and (
    exists (select 1 ${FELLOWS} and other.blocked = 1)
    or exists (select 1 ${FELLOWS} and other.seq > waiting.seq and other.skip_reason = 'overlap'))`;

const NO_CHANNEL = sql`from faults where faults.kind in ('delivery', 'channel', 'default')`;

/** Of several troubles, the first here is shown. */
function healthGiven(blocked: RawBuilder<unknown>): RawBuilder<Health> {
  return sql`case
    when tasks.status in ('paused', 'cancelled') then 'ok'
    when tasks.overdue_at is not null then 'overdue'
    when ${blocked} then 'blocked'
    when tasks.failed_at is not null or tasks.status = 'disabled' then 'failing'
    when tasks.id in (select task_id ${NO_CHANNEL}) then 'undelivered'
    else 'ok' end`;
}

/** For a query on many tasks, which finds the blocked ones once. One on a few looks at the runs of each. */
export const HEALTH = healthGiven(sql`tasks.id in (select waiting.task_id ${BLOCKING})`);
const HEALTH_OF_FEW = healthGiven(sql`exists (select 1 ${BLOCKING} and waiting.task_id = tasks.id)`);

/** It reads indexes alone, and so spares a look at each healthy task. */
const SUSPECT = sql<boolean>`tasks.id in (
  select id from tasks where overdue_at is not null
  union all select id from tasks where failed_at is not null
  union all select id from tasks where status = 'disabled'
  union all select waiting.task_id ${BLOCKING}
  union all select task_id ${NO_CHANNEL})`;

export const UNHEALTHY = sql<boolean>`(${SUSPECT} and ${HEALTH} <> 'ok')`;

export function hasHealth(health: Health): RawBuilder<boolean> {
  return health === "ok" ? sql`${HEALTH} = 'ok'` : sql`(${SUSPECT} and ${HEALTH} = ${health})`;
}

/** By task id. */
export async function healthOf(db: Db, tasks: readonly { id: string }[]): Promise<Map<string, Health>> {
  if (tasks.length === 0) return new Map();
  const ids = tasks.map(({ id }) => id);
  const rows = await db
    .selectFrom("tasks")
    .select(["id", HEALTH_OF_FEW.as("health")])
    .where("id", "in", ids)
    .execute();
  return new Map(rows.map(({ id, health }) => [id, health]));
}

/** Of everyone's tasks. */
export async function countByHealth(db: Db): Promise<Record<Health, number>> {
  const count = db.fn.countAll<number>().as("count");
  const unhealthy = db
    .selectFrom("tasks")
    .select([HEALTH.as("health"), count])
    .where(UNHEALTHY)
    .groupBy("health");
  const rows = await unhealthy.execute();
  const all = await db.selectFrom("tasks").select(count).executeTakeFirstOrThrow();
  const counts = { ok: all.count, failing: 0, overdue: 0, blocked: 0, undelivered: 0 };
  for (const { health, count } of rows) {
    counts[health] = count;
    counts.ok -= count;
  }
  return counts;
}
