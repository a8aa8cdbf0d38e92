/** Durable hand-over of work. Order, overlap, cancelling and crash counts belong to the engine, not here. */
import type { Tx } from "../store/store.ts";

/** Each has its own slots, so that a chat never waits behind runs, nor an event behind a slow job. */
export const QUEUE_NAMES = ["runs", "trials", "chats", "events", "actors", "background", "plugins"] as const;
export type QueueName = (typeof QUEUE_NAMES)[number];

/** Their jobs have owners, between whom `fair.ts` shares the slots. The others are handed out oldest first. */
export const SHARED: readonly QueueName[] = ["runs", "trials", "chats"];

/** Whose job it is. */
export interface Share {
  owner_id: string;
  task_id: string;
}

/** A function is asked anew at each look for jobs. `total` is for this machine, and `perOwner` for all together. */
export type Slots = number | (() => { total: number; perOwner?: number | null });

export interface Job {
  /** The same each time that this job is handed out. */
  readonly id: string;
  /** The id of the record to work on: all that a job carries. */
  readonly subject: string;
}

export interface Queue {
  /** Queues a job if `tx` commits, not to be handed out before `at`. Returns the job's id. */
  send(tx: Tx, queue: QueueName, subject: string, at?: number, share?: Share): Promise<string>;
  /**
   * Hands out jobs, `slots` at a time. A job is done when its handler resolves. It is handed out again
   * if the handler rejects or its process dies, so a handler must be safe to repeat.
   */
  work(queue: QueueName, slots: Slots, handler: (job: Job) => Promise<void>): void;
  /** Fails `tx` if a job has since been taken from this process, as happens to one that froze. */
  assertInHand(tx: Tx, job: Job): Promise<void>;
  /** The `task_id` that a job in hand was sent with. */
  taskOf(job: Job): string | undefined;
  /** Stops handing out jobs at once, and resolves when the handlers at work have ended. `send` keeps working. */
  stop(): Promise<void>;
}
