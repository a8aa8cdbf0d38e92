/** Group commit: the writes that are waiting share one transaction and one flush to disk. */
import { setImmediate } from "node:timers/promises";
import type Database from "better-sqlite3";
import type { Clock } from "../../base/clock.ts";
import { afterConnections } from "../../base/connections.ts";
import type { Tx } from "../store.ts";
import { runWork, type Signal } from "../transaction.ts";
import { type Run, statementsOf } from "./statements.ts";

// A batch holds up the event loop, so it takes no further write past either limit.
const BATCH_WRITES = 256;
const BATCH_MS = 25;
/** SQLite copies its log into the file inside whichever commit fills it, which makes that write late. A pause is better. */
const CHECKPOINT = { afterCommits: 50, afterQuietMs: 30 };

interface Write {
  work(tx: Tx): Promise<unknown>;
  /** With one, it can fail alone. It costs a copy of each page that the write changes. */
  hasSavepoint: boolean;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

type Outcome = { value: unknown; raised: Signal[] } | { error: unknown };

export class Writer {
  readonly #db: Database.Database;
  readonly #run: Run;
  readonly #clock: Clock;
  readonly #deliver: (raised: Signal[]) => void;
  readonly #waiting: Write[] = [];
  #draining: Promise<void> | undefined;
  #inBatch = false;
  #commits = 0;
  #quiet: NodeJS.Timeout | undefined;

  constructor(db: Database.Database, clock: Clock, deliver: (raised: Signal[]) => void) {
    this.#db = db;
    this.#run = statementsOf(db);
    this.#clock = clock;
    this.#deliver = deliver;
  }

  /** A batch is one unbroken run of microtasks, so any code that sees this set is inside a write. */
  get inBatch(): boolean {
    return this.#inBatch;
  }

  write<T>(work: (tx: Tx) => Promise<T>, hasSavepoint: boolean): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      this.#waiting.push({ work, hasSavepoint, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async idle(): Promise<void> {
    await this.#draining;
    clearTimeout(this.#quiet);
  }

  async #drain(): Promise<void> {
    clearTimeout(this.#quiet);
    while (this.#waiting.length > 0) {
      // When a transaction is lost whole, nothing says whose fault it was, so each of its writes is tried alone.
      for (const write of await this.#batch(this.#waiting)) await this.#batch([write]);
    }
    this.#draining = undefined;
    if (this.#commits >= CHECKPOINT.afterCommits)
      this.#quiet = setTimeout(() => this.#checkpoint(), CHECKPOINT.afterQuietMs).unref();
  }

  #checkpoint(): void {
    this.#commits = 0;
    try {
      this.#run("pragma wal_checkpoint(passive)");
    } catch {
      // The log keeps everything, and a write that meets the same fault reports it.
    }
  }

  /** Takes writes from the front of `waiting`. Returns those that were lost together and are still unanswered. */
  async #batch(waiting: Write[]): Promise<Write[]> {
    await setImmediate();
    await afterConnections();
    try {
      this.#run("begin immediate");
    } catch (error) {
      for (const write of waiting.splice(0)) write.reject(error);
      return [];
    }

    const taken: Write[] = [];
    const outcomes = new Map<Write, Outcome>();
    const deadline = this.#clock.elapsed() + BATCH_MS;
    this.#inBatch = true;
    try {
      for (const write of waiting) {
        taken.push(write);
        outcomes.set(write, await this.#attempt(write));
        if (taken.length >= BATCH_WRITES || this.#clock.elapsed() >= deadline) break;
      }
      this.#run("commit");
      this.#commits++;
    } catch (error) {
      if (this.#db.inTransaction) this.#run("rollback");
      if (taken.length > 1) return taken;
      taken[0]?.reject(error);
      return [];
    } finally {
      waiting.splice(0, taken.length);
      this.#inBatch = false;
    }

    // Refusals wait for the commit too, since they may rest on an earlier write of the batch.
    const raised: Signal[] = [];
    for (const [write, outcome] of outcomes) {
      if ("error" in outcome) write.reject(outcome.error);
      else write.resolve(outcome.value);
      if ("raised" in outcome) raised.push(...outcome.raised);
    }
    this.#deliver(raised);
    return [];
  }

  /** Throws only if the whole transaction is lost. */
  async #attempt(write: Write): Promise<Outcome> {
    const run = (): Promise<Outcome> =>
      runWork("sqlite", this.#run, this.#clock.now(), (tx) => withinMicrotasks(write.work(tx)));
    if (!write.hasSavepoint) return run();
    this.#run("savepoint write");
    let outcome: Outcome;
    try {
      outcome = await run();
    } catch (error) {
      if (!this.#db.inTransaction) throw error;
      this.#run("rollback to write");
      outcome = { error };
    }
    this.#run("release write");
    return outcome;
  }
}

/** A tick queued from a microtask runs once no microtask is left, and before the event loop runs anything else. */
function withinMicrotasks<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    let settled = false;
    work.then(resolve, reject).then(() => {
      settled = true;
    });
    process.nextTick(() => {
      if (!settled) reject(new Error("A write awaited something other than its transaction, and was rolled back."));
    });
  });
}
