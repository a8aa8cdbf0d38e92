/**
 * On PostgreSQL, entries of the feed can commit out of order. A transaction locks the table before it takes a number,
 * and until it ends, so a reader can wait for those that may hold lower numbers, at no cost to them.
 */
import { sql } from "kysely";
import { sleep, systemClock } from "../../base/clock.ts";
import type { Db, Store } from "../../store/store.ts";

/** In real time, since it waits on the database. */
const PAUSE = 20;

const WRITERS = sql<{ id: string }>`
  select virtualtransaction as id from pg_locks
  where relation = 'feed'::regclass and mode = 'RowExclusiveLock'
    and database = (select oid from pg_database where datname = current_database())`;

const looks = new WeakMap<Db, { last: Promise<unknown>; next?: Promise<string[]> }>();

/** All the streams that ask while one look is under way share the next. */
function writersOf(db: Db): Promise<string[]> {
  const look = looks.get(db) ?? { last: Promise.resolve() };
  looks.set(db, look);
  look.next ??= look.last.then(async () => {
    look.next = undefined;
    const found = WRITERS.execute(db);
    look.last = found.catch(() => {});
    return (await found).rows.map(({ id }) => id);
  });
  return look.next;
}

/** Afterwards, no entry can still appear below one that was seen before. False if it was stopped first. */
export async function outwaitWriters({ kind, db }: Store, stopping?: AbortSignal): Promise<boolean> {
  let open = kind === "postgres" ? await writersOf(db) : [];
  while (open.length > 0 && !stopping?.aborted) {
    await sleep(systemClock, PAUSE, stopping);
    open = (await writersOf(db)).filter((id) => open.includes(id));
  }
  return open.length === 0;
}
