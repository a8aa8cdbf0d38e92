/** The `jobs` table, in which jobs wait on either database. */
import { sql } from "kysely";
import { inserter, prepared } from "../store/prepared.ts";
import type { Tx } from "../store/store.ts";
import type { QueueName, Share } from "./queue.ts";

/** The `due_at` of a job with no delay, which a clock that goes back must not hold up. */
const AT_ONCE = 0;

export interface Payload extends Partial<Share> {
  id: string;
  subject: string;
  failures: number;
}

const insert = inserter("jobs");

export function insertJob({ db, now }: Tx, queue: QueueName, payload: Payload, at: number): Promise<unknown> {
  return insert(db, { ...payload, queue, due_at: at > now ? at : AT_ONCE, created_at: now });
}

export const selectNextDue = prepared((db, { queue, after }: { queue: string; after: number }) =>
  db
    .selectFrom("jobs")
    .select("due_at")
    .where("queue", "=", queue)
    .where("due_at", ">", after)
    .orderBy("due_at")
    .limit(sql.lit(1)),
);

export interface Range {
  queue: string;
  owner_id: string;
  task_id?: string;
  now: number;
  limit: number;
}

export const selectOldest = prepared((db, { now, limit, ...whose }: Range) =>
  db
    .selectFrom("jobs")
    .selectAll()
    .where((eb) => eb.and(whose))
    .where("due_at", "<=", now)
    .orderBy("seq")
    .limit(limit),
);
