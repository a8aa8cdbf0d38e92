/**
 * Jobs in pg-boss, which hands a silent machine's jobs to another. Its delays follow the database's clock, so a job that
 * is not due by ours waits in the `jobs` table, and moves to pg-boss when it is. pg-boss hands out the oldest first, so
 * a job of a shared queue waits there too, until it is chosen for a slot.
 */
import { sql } from "kysely";
import { fromKysely, type JobWithMetadata } from "pg-boss";
import { type Clock, SECOND, sleep, systemClock } from "../base/clock.ts";
import { newOrderedId } from "../base/ids.ts";
import type { Log } from "../base/log.ts";
import { oneAtATime } from "../store/one-at-a-time.ts";
import { prepared } from "../store/prepared.ts";
import type { Store, Tx } from "../store/store.ts";
import type { Backlog, Claim, Room } from "./backlog.ts";
import { startBoss } from "./boss.ts";
import { FairChoice } from "./fair.ts";
import { Heartbeat } from "./heartbeat.ts";
import { type Job, QUEUE_NAMES, type QueueName, SHARED } from "./queue.ts";
import { insertJob, type Payload, selectNextDue } from "./table.ts";

const MOVED_AT_ONCE = 100;
const GATHERING = 20;
const MOST_AT_WORK = 100_000;

/** pg-boss's own id is new each time a job enters it, so a stale worker's can never match a later claim. */
type Fetched = JobWithMetadata<Payload>;

/**
 * For each queue, when the first job in our table is due, and whether pg-boss has any to hand out.
 * With no parameter, it is planned only once.
 */
const selectWaiting = prepared((db) =>
  db
    .selectFrom(
      sql<{ queue: QueueName }>`(select unnest(array[${sql.join(QUEUE_NAMES.map(sql.lit))}]) as queue)`.as("asked"),
    )
    .select([
      "queue",
      sql<number | null>`(select min(due_at) from jobs where queue = asked.queue)`.as("due_at"),
      sql<boolean>`exists (select from pgboss.job where name = asked.queue and state < 'active')`.as("in_boss"),
    ]),
);

const deleteJobs = prepared((db, { seqs }: { seqs: number[] }) =>
  db.deleteFrom("jobs").where("seq", "=", sql<number>`any(${seqs})`),
);

export async function postgresBacklog(
  store: Store,
  url: string,
  clock: Clock,
  log: Log,
  abandoned?: AbortSignal,
): Promise<Backlog> {
  const { boss, isAtWorkElsewhere, stop } = await startBoss(url, log, abandoned);
  const heartbeat = new Heartbeat(boss, isAtWorkElsewhere, log);
  const fetches = new WeakMap<Job, Fetched>();
  const ended = new Map<QueueName, { jobs: Fetched[]; deleted: Promise<void> }>();
  const choices = new Map(SHARED.map((queue) => [queue, new FairChoice(queue)]));
  /** Those of pg-boss's jobs that have left their slots here, and are about to be deleted. */
  const leaving = new Set<string>();
  const watchers = new Set<{ queue: QueueName; wake(): void }>();
  let looking: Promise<void> | undefined;
  let closing: Promise<void> | undefined;

  // No signal announces a dead machine's jobs. One look serves every queue.
  const timer = setInterval(() => {
    if (watchers.size === 0) return;
    looking ??= look().finally(() => {
      looking = undefined;
    });
  }, SECOND).unref();

  async function look(): Promise<void> {
    const found = await selectWaiting(store.db, {}).catch(() => undefined);
    const ready = found?.filter(({ due_at, in_boss }) => in_boss || (due_at ?? Infinity) <= clock.now());
    // After a failure each worker looks for itself, and reports what it meets.
    for (const { queue, wake } of watchers) if (!ready || ready.some((one) => one.queue === queue)) wake();
  }

  async function put(tx: Tx, queue: QueueName, payload: Payload, at: number): Promise<void> {
    // Once pg-boss has stopped here, the table keeps the job for whichever machine looks next.
    if (at > tx.now || closing || choices.has(queue)) {
      await insertJob(tx, queue, payload, at);
    } else {
      await boss.send(queue, payload, { db: fromKysely(tx.db) });
    }
    tx.signal("queue", queue);
  }

  async function moveDue(tx: Tx, queue: QueueName): Promise<void> {
    const due = await tx.db
      .selectFrom("jobs")
      .select(["seq", "id", "subject", "failures"])
      .where("queue", "=", queue)
      .where("due_at", "<=", tx.now)
      .orderBy("due_at")
      .orderBy("seq")
      .limit(MOVED_AT_ONCE)
      .forUpdate()
      .skipLocked()
      .execute();
    for (const { seq, ...payload } of due) {
      await tx.db.deleteFrom("jobs").where("seq", "=", seq).execute();
      await put(tx, queue, payload, tx.now);
    }
  }

  /** Machines choose one at a time, so that each counts what the others have taken. */
  async function fetchFairly(tx: Tx, queue: QueueName, choice: FairChoice, room: Room): Promise<Fetched[]> {
    const db = fromKysely(tx.db);
    const [, found] = await Promise.all([
      oneAtATime(tx, "slots"),
      boss.findJobs<Payload>(queue, { db, limit: MOST_AT_WORK }),
    ]);
    const inBoss = found.filter(({ id }) => !leaving.has(id));
    const working = inBoss.map(({ data: { owner_id = "", task_id = "" } }) => ({ owner_id, task_id }));
    // A dead machine's jobs had their slots, and get the first ones again.
    const free = room.free - inBoss.filter(({ state }) => state !== "active").length;
    const chosen = await choice.choose(tx.db, { ...room, free, working, now: tx.now });
    if (chosen.length > 0) {
      await deleteJobs(tx.db, { seqs: chosen.map(({ seq }) => seq) });
      const jobs = chosen.map(({ id, subject, failures, owner_id, task_id }) => ({
        data: { id, subject, failures, owner_id, task_id },
      }));
      await boss.insert(queue, jobs, { db });
    }
    return boss.fetch<Payload>(queue, { db, batchSize: room.free, includeMetadata: true });
  }

  /** Jobs that end close together are deleted by one statement. */
  function remove(queue: QueueName, job: Fetched): Promise<void> {
    let batch = ended.get(queue);
    if (!batch) {
      const jobs: Fetched[] = [];
      const deleted = sleep(systemClock, GATHERING).then(async () => {
        ended.delete(queue);
        await boss.deleteJob(queue, jobs);
      });
      batch = { jobs, deleted };
      ended.set(queue, batch);
    }
    batch.jobs.push(job);
    return batch.deleted;
  }

  /** Given the job rather than its id, pg-boss deletes it only if nobody has fetched it since. */
  function hold(queue: QueueName, fetched: Fetched): Claim {
    const { id, subject, failures } = fetched.data;
    const job = { id, subject };
    fetches.set(job, fetched);
    const letGo = heartbeat.keep(fetched);
    return {
      job,
      failures,
      complete() {
        leaving.add(fetched.id);
        return remove(queue, fetched);
      },
      retry: (at) =>
        store.write(async (tx) => {
          const { affected } = await boss.deleteJob(queue, fetched, { db: fromKysely(tx.db) });
          if (affected > 0) await put(tx, queue, { ...fetched.data, failures: failures + 1 }, at);
        }),
      release() {
        letGo();
        leaving.delete(fetched.id);
      },
    };
  }

  return {
    async send(tx, queue, subject, at = tx.now, share = undefined) {
      const id = newOrderedId("job");
      await put(tx, queue, { id, subject, failures: 0, ...share }, at);
      return id;
    },

    async assertInHand(tx, job) {
      const fetched = fetches.get(job);
      const touched = fetched && (await boss.touch(fetched.name, fetched, { db: fromKysely(tx.db) }));
      if (!touched?.affected) throw new Error("This job was taken back, because this machine fell silent.");
    },

    taskOf: (job) => fetches.get(job)?.data.task_id,

    watch(queue, wake) {
      const unsubscribe = store.signals.on("queue", (name) => name === queue && wake());
      const watcher = { queue, wake };
      watchers.add(watcher);
      return () => {
        unsubscribe();
        watchers.delete(watcher);
      };
    },

    async claim(queue, room) {
      const now = clock.now();
      const choice = choices.get(queue);
      const first = (await selectWaiting(store.db, {})).find((one) => one.queue === queue);
      let nextAt = first?.due_at ?? Infinity;
      let fetched: Fetched[] | undefined;
      if (nextAt <= now && choice) {
        const [fair, [next]] = await store.write((tx) =>
          Promise.all([fetchFairly(tx, queue, choice, room), selectNextDue(tx.db, { queue, after: now })]),
        );
        fetched = fair;
        nextAt = next?.due_at ?? Infinity;
      } else if (nextAt <= now) {
        await store.write((tx) => moveDue(tx, queue));
        // The machine that moved them signals, and that brings the next look.
        nextAt = Infinity;
      } else if (!first?.in_boss) return { claims: [], nextAt };
      fetched ??= await boss.fetch<Payload>(queue, { batchSize: room.free, includeMetadata: true });
      fetched.sort((a, b) => a.createdOn.getTime() - b.createdOn.getTime());
      return { claims: fetched.map((job) => hold(queue, job)), nextAt };
    },

    close() {
      clearInterval(timer);
      closing ??= Promise.all([heartbeat.stop(), looking]).then(stop);
      return closing;
    },
  };
}
