/** Opens the queue that goes with the store. */
import { setMaxListeners } from "node:events";
import type { Clock } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import type { Store } from "../store/store.ts";
import type { Queue } from "./queue.ts";
import { sqliteBacklog } from "./sqlite.ts";
import { runWorker } from "./worker.ts";

export interface QueueOptions {
  store: Store;
  /** The store's own: a PostgreSQL address, or null for SQLite. */
  url: string | null;
  clock: Clock;
  log: Log;
  /** The store's own too. */
  abandoned?: AbortSignal;
}

export async function openQueue({ store, url, clock, log, abandoned }: QueueOptions): Promise<Queue> {
  const backlog =
    url === null
      ? sqliteBacklog(store, clock)
      : await (await import("./postgres.ts")).postgresBacklog(store, url, clock, log, abandoned);
  const stopper = new AbortController();
  // Every job in hand may be waiting on it.
  setMaxListeners(0, stopper.signal);
  const workers: Promise<void>[] = [];
  return {
    send: backlog.send,
    assertInHand: backlog.assertInHand,
    taskOf: backlog.taskOf,
    work(queue, slots, handler) {
      workers.push(runWorker({ queue, slots, handler, backlog, clock, log, stopping: stopper.signal }));
    },
    async stop() {
      stopper.abort();
      await Promise.all(workers);
      await backlog.close();
    },
  };
}
