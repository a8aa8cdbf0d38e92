/**
 * Jobs in pg-boss, which hands a silent machine's jobs to another. Its delays follow the database's clock, so a job that
 * is not due by ours waits in the `jobs` table, and moves to pg-boss when it is.
 */
import { fromKysely, type JobWithMetadata } from "pg-boss";
import { type Clock, sleep, systemClock } from "../base/clock.ts";
import { newOrderedId } from "../base/ids.ts";
import type { Log } from "../base/log.ts";
import type { Store, Tx } from "../store/store.ts";
import type { Backlog, Claim } from "./backlog.ts";
import { startBoss } from "./boss.ts";
import { Heartbeat } from "./heartbeat.ts";
import type { Job, QueueName } from "./queue.ts";

const MOVED_AT_ONCE = 100;
const GATHERING = 20;

/** pg-boss's own id is new each time a job enters it, so a stale worker's can never match a later claim. */
interface Payload {
  id: string;
  subject: string;
  failures: number;
}

export async function postgresBacklog(
  store: Store,
  url: string,
  clock: Clock,
  log: Log,
  abandoned?: AbortSignal,
): Promise<Backlog> {
  const { boss, stop } = await startBoss(url, log, abandoned);
  const heartbeat = new Heartbeat(boss, log);
  const fetches = new WeakMap<Job, JobWithMetadata<Payload>>();
  const ended = new Map<QueueName, { jobs: JobWithMetadata<Payload>[]; deleted: Promise<void> }>();
  let closing: Promise<void> | undefined;

  async function put(tx: Tx, queue: QueueName, payload: Payload, at: number): Promise<void> {
    // Once pg-boss has stopped here, the table keeps the job for whichever machine looks next.
    if (at > tx.now || closing) {
      await tx.db
        .insertInto("jobs")
        .values({ ...payload, queue, due_at: at, created_at: tx.now })
        .execute();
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

  /** Jobs that end close together are deleted by one statement. */
  function remove(queue: QueueName, job: JobWithMetadata<Payload>): Promise<void> {
    let batch = ended.get(queue);
    if (!batch) {
      const jobs: JobWithMetadata<Payload>[] = [];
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
  function hold(queue: QueueName, fetched: JobWithMetadata<Payload>): Claim {
    const { id, subject, failures } = fetched.data;
    const job = { id, subject };
    fetches.set(job, fetched);
    return {
      job,
      failures,
      complete: () => remove(queue, fetched),
      retry: (at) =>
        store.write(async (tx) => {
          const { affected } = await boss.deleteJob(queue, fetched, { db: fromKysely(tx.db) });
          if (affected > 0) await put(tx, queue, { id, subject, failures: failures + 1 }, at);
        }),
      release: heartbeat.keep(fetched),
    };
  }

  return {
    async send(tx, queue, subject, at = tx.now) {
      const id = newOrderedId("job");
      await put(tx, queue, { id, subject, failures: 0 }, at);
      return id;
    },

    async assertInHand(tx, job) {
      const fetched = fetches.get(job);
      const touched = fetched && (await boss.touch(fetched.name, fetched, { db: fromKysely(tx.db) }));
      if (!touched?.affected) throw new Error("This job was taken back, because this machine fell silent.");
    },

    watch(queue, wake) {
      const unsubscribe = store.signals.on("queue", (name) => name === queue && wake());
      // No signal announces a dead machine's jobs.
      const timer = setInterval(wake, 1000);
      return () => {
        unsubscribe();
        clearInterval(timer);
      };
    },

    async claim(queue, limit) {
      const next = await store.db
        .selectFrom("jobs")
        .select("due_at")
        .where("queue", "=", queue)
        .orderBy("due_at")
        .limit(1)
        .executeTakeFirst();
      let nextAt = next?.due_at ?? Infinity;
      if (nextAt <= clock.now()) {
        await store.write((tx) => moveDue(tx, queue));
        // The machine that moved them signals, and that brings the next look.
        nextAt = Infinity;
      }
      const fetched = await boss.fetch<Payload>(queue, { batchSize: limit, includeMetadata: true });
      fetched.sort((a, b) => a.createdOn.getTime() - b.createdOn.getTime());
      return { claims: fetched.map((job) => hold(queue, job)), nextAt };
    },

    close() {
      closing ??= heartbeat.stop().then(stop);
      return closing;
    },
  };
}
