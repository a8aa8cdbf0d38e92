/** What a worker needs of the place where a queue's jobs are kept. */
import type { Job, Queue, QueueName } from "./queue.ts";

/** A job in this process's hands. Settling it may be repeated if it fails. */
export interface Claim {
  readonly job: Job;
  /** How often its handler has rejected. */
  readonly failures: number;
  complete(): Promise<void>;
  /** Counts a failure, and gives the job back to be claimed at `at`. */
  retry(at: number): Promise<void>;
  /** Lets go of the job. If it was not settled, it will be claimed again. */
  release(): void;
}

export interface Room {
  free: number;
  /** The most jobs that one owner may have at work. */
  perOwner: number;
}

export interface Backlog {
  send: Queue["send"];
  assertInHand: Queue["assertInHand"];
  taskOf: Queue["taskOf"];
  /** Calls `wake` whenever the queue may have a job to claim. Returns a function that stops. */
  watch(queue: QueueName, wake: () => void): () => void;
  /** Claims as many jobs as there is room for. With fewer, `nextAt` is when it is worth looking again without a signal. */
  claim(queue: QueueName, room: Room): Promise<{ claims: Claim[]; nextAt: number }>;
  close(): Promise<void>;
}
