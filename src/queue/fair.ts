/** Who gets a free slot: the owner with the fewest jobs at work, and then their task with the fewest. */
import { sql } from "kysely";
import { prepared } from "../store/prepared.ts";
import type { Db } from "../store/store.ts";
import type { RowOf } from "../store/tables.ts";
import type { Room } from "./backlog.ts";
import type { Share } from "./queue.ts";
import { type Range, selectOldest } from "./table.ts";

type Row = RowOf<"jobs">;

interface Look extends Room {
  now: number;
  working: readonly Share[];
  /** Ids of rows that are still in the table, but handed out. */
  taken?: Pick<ReadonlySet<string>, "has" | "size">;
}

/** One step through the index for each owner, however many jobs they have. */
const selectOwners = prepared((db, { queue }: { queue: string }) => {
  const first = sql`select min(owner_id) from jobs where queue = ${queue}`;
  const owners = sql<{ id: string | null }>`(
    with recursive walk (id) as (
      ${first} union all select (${first} and owner_id > walk.id) from walk where walk.id is not null
    ) select id from walk)`;
  return db.selectFrom(owners.as("owners")).select("id").where("id", "is not", null).$narrowType<{ id: string }>();
});

const selectTasks = prepared((db, { now, limit, ...whose }: Range) =>
  db
    .selectFrom("jobs")
    .select("task_id")
    .where((eb) => eb.and(whose))
    .where("due_at", "<=", now)
    .groupBy("task_id")
    .orderBy((eb) => eb.fn.min("seq"))
    .limit(limit),
);

class Counts extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0;
  }

  add(key: string): void {
    this.set(key, this.of(key) + 1);
  }
}

export class FairChoice {
  readonly #queue: string;
  /** Between owners with as many at work, the one who was served longest ago goes first. */
  readonly #servedAt = new Counts();
  #served = 0;

  constructor(queue: string) {
    this.#queue = queue;
  }

  /** It changes no row. */
  async choose(db: Db, look: Look): Promise<Row[]> {
    const [byOwner, byTask] = [new Counts(), new Counts()];
    const count = ({ owner_id, task_id }: Share): void => {
      byOwner.add(owner_id);
      byTask.add(task_id);
    };
    look.working.forEach(count);
    const owners = new Set((await selectOwners(db, { queue: this.#queue })).map(({ id }) => id));
    const candidates = new Map<string, Set<Row>>();
    const chosen: Row[] = [];
    while (chosen.length < look.free) {
      const owner = least(
        owners,
        (a, b) => byOwner.of(a) - byOwner.of(b) || this.#servedAt.of(a) - this.#servedAt.of(b),
      );
      if (owner === undefined || byOwner.of(owner) >= look.perOwner) break;
      const jobs = candidates.get(owner) ?? (await this.#candidates(db, look, owner, byTask));
      candidates.set(owner, jobs);
      const job = least(jobs, (a, b) => byTask.of(a.task_id) - byTask.of(b.task_id) || a.seq - b.seq);
      if (job) {
        jobs.delete(job);
        chosen.push(job);
        count(job);
        this.#servedAt.set(owner, ++this.#served);
      } else owners.delete(owner);
    }
    return chosen;
  }

  /** Enough of an owner's due jobs to hold those that should go next. */
  async #candidates(db: Db, { now, free, taken, working }: Look, owner_id: string, busy: Counts): Promise<Set<Row>> {
    const range = { queue: this.#queue, owner_id, now, limit: free + (taken?.size ?? 0) };
    const isFree = ({ id }: Row): boolean => !taken?.has(id);
    const oldest = await selectOldest(db, range);
    const idleTasks = new Set(oldest.filter((job) => isFree(job) && !busy.has(job.task_id)).map((job) => job.task_id));
    if (oldest.length < range.limit || idleTasks.size >= free) return new Set(oldest.filter(isFree));
    // Some task has many jobs, and they may be hiding another's.
    const tasks = await selectTasks(db, { ...range, limit: range.limit + working.length });
    const ofEach = await Promise.all(tasks.map(({ task_id }) => selectOldest(db, { ...range, task_id })));
    return new Set(ofEach.flat().filter(isFree));
  }
}

function least<Item>(items: Iterable<Item>, compare: (a: Item, b: Item) => number): Item | undefined {
  let best: Item | undefined;
  for (const item of items) if (best === undefined || compare(item, best) < 0) best = item;
  return best;
}
