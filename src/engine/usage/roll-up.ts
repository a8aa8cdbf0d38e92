/** Adds new usage rows to the totals that reports read. It goes by `seq`, so a row's time may be anything. */
import { setTimeout } from "node:timers/promises";
import { sql } from "kysely";
import { MINUTE } from "../../base/clock.ts";
import type { Db } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { FIELDS } from "./spend.ts";
import { SUMS } from "./usage.ts";

/** In every zone, a day begins on a quarter of an hour. */
export const QUARTER = 15 * MINUTE;

/** By task, since a call outlives its run. */
export const KIND = sql`case when purpose <> 'agent' then 'auxiliary'
  when task_id is null or in_reply = 1 then 'chats' else 'runs' end`;

const STARTS_AT = sql`created_at - created_at % ${sql.lit(QUARTER)}`;
const POLL_MS = 20;
const MOST_POLLS = 100;

/** Returns how many rows it added. */
export async function rollUpSpend({ store }: Core, limit: number): Promise<number> {
  const { seq: mark } = await store.db.selectFrom("spend_mark").select("seq").executeTakeFirstOrThrow();
  const next = store.db.selectFrom("usage").select("seq").where("seq", ">", mark).orderBy("seq").limit(limit);
  const { last, count } = await store.db
    .selectFrom(next.as("next"))
    .select(({ fn }) => [fn.max("seq").as("last"), fn.countAll<number>().as("count")])
    .executeTakeFirstOrThrow();
  if (count === 0 || (store.kind === "postgres" && !(await outlastWriters(store.db)))) return 0;
  return store.write(async ({ db }) => {
    const moved = await db.updateTable("spend_mark").set({ seq: last }).where("seq", "=", mark).executeTakeFirst();
    // Another machine's sweep got there first.
    if (moved.numUpdatedRows === 0n) return 0;
    await addRows(db, mark, last);
    return count;
  });
}

async function addRows(db: Db, after: number, last: number): Promise<void> {
  const rows = sql`from usage where seq > ${after} and seq <= ${last}`;
  const [fields, sums] = [sql.raw(FIELDS.join(", ")), sql.join(SUMS.map(({ expression }) => expression))];
  const adding = (table: string): string =>
    FIELDS.map((name) => `${name} = ${table}.${name} + excluded.${name}`).join();
  await sql`insert into spend_by_model (owner_id, starts_at, kind, model, ${fields})
    select owner_id, ${STARTS_AT}, ${KIND}, model, ${sums} ${rows} group by 1, 2, 3, 4
    on conflict (owner_id, starts_at, kind, model) do update set ${sql.raw(adding("spend_by_model"))}`.execute(db);
  await sql`insert into spend_by_task (task_id, starts_at, owner_id, kind, ${fields})
    select task_id, ${STARTS_AT}, owner_id, ${KIND}, ${sums} ${rows} and task_id is not null group by 1, 2, 3, 4
    on conflict (task_id, starts_at, owner_id, kind) do update set ${sql.raw(adding("spend_by_task"))}`.execute(db);
  await sql`insert into task_spend as known (task_id, owner_id, cost, tokens, first_at, last_at)
    select task_id, case when min(owner_id) = max(owner_id) then min(owner_id) end,
      coalesce(sum(cost_nanos), 0), sum(input + output), min(${STARTS_AT}), max(${STARTS_AT})
    ${rows} and ${KIND} = 'runs' group by 1
    on conflict (task_id) do update set cost = known.cost + excluded.cost, tokens = known.tokens + excluded.tokens,
      owner_id = case when known.owner_id = excluded.owner_id then known.owner_id end,
      first_at = case when known.first_at < excluded.first_at then known.first_at else excluded.first_at end,
      last_at = case when known.last_at > excluded.last_at then known.last_at else excluded.last_at end`.execute(db);
}

/**
 * On PostgreSQL a row can commit after one with a higher `seq`, and the mark must not pass it. So this waits, holding
 * nothing, for those who are writing to the table now. False if one takes too long, which leaves it to the next sweep.
 */
async function outlastWriters(db: Db): Promise<boolean> {
  const writers = async (): Promise<string[]> => {
    const { rows } = await sql<{ id: string }>`select virtualtransaction as id from pg_locks
      where relation = 'usage'::regclass and mode = 'RowExclusiveLock'
        and database = (select oid from pg_database where datname = current_database())`.execute(db);
    return rows.map(({ id }) => id);
  };
  let awaited = await writers();
  for (let polls = 0; awaited.length > 0 && polls < MOST_POLLS; polls++) {
    await setTimeout(POLL_MS);
    const still = await writers();
    awaited = awaited.filter((id) => still.includes(id));
  }
  return awaited.length === 0;
}
