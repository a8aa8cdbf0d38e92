/** Tells pg-boss which jobs are alive here, and has it take back those gone silent elsewhere. It keeps real time. */
import type { Job, PgBoss } from "pg-boss";
import { MINUTE, SECOND, sleep, systemClock } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import { QUEUE_NAMES } from "./queue.ts";

/** An outage silences every machine. Once the database is back, the living get this many beats to be heard. */
const BEATS_BEFORE_JUDGING = 3;
/** A database or network that only stalls fails no beat, so a gap this long counts as an outage too. */
const LONGEST_GAP = 5 * SECOND;
/** A pass is a dozen statements. With no job to take back, it is only for pg-boss's own upkeep. */
const UPKEEP = MINUTE;

/** Whether any job but those with these ids has been handed out. */
type IsAtWorkElsewhere = (own: string[]) => Promise<boolean>;

export class Heartbeat {
  readonly #boss: PgBoss;
  readonly #isAtWorkElsewhere: IsAtWorkElsewhere;
  readonly #log: Log;
  readonly #kept = new Set<Job<unknown>>();
  readonly #stopper = new AbortController();
  readonly #beating: Promise<void>;
  #supervising: Promise<void> | undefined;
  #beatsInARow = 0;
  #lastBeatAt = 0;
  #supervisedAt = -Infinity;
  #warnedAt = -Infinity;

  constructor(boss: PgBoss, isAtWorkElsewhere: IsAtWorkElsewhere, log: Log) {
    this.#isAtWorkElsewhere = isAtWorkElsewhere;
    this.#boss = boss;
    this.#log = log;
    this.#beating = this.#keepBeating();
  }

  /** Keeps the job alive until the returned function is called. */
  keep(job: Job<unknown>): () => void {
    this.#kept.add(job);
    return () => this.#kept.delete(job);
  }

  async stop(): Promise<void> {
    this.#stopper.abort();
    await this.#beating;
  }

  async #keepBeating(): Promise<void> {
    while (!this.#stopper.signal.aborted) {
      try {
        const isDue = (await this.#beat()) || systemClock.elapsed() - this.#supervisedAt >= UPKEEP;
        // Only on the heels of a beat, or a pass could sit out an outage and judge the moment it ends.
        if (isDue && this.#beatsInARow >= BEATS_BEFORE_JUDGING) this.#supervise();
      } catch (err) {
        this.#fail(err);
      }
      await sleep(systemClock, SECOND, this.#stopper.signal);
    }
    await this.#supervising;
  }

  /** Returns whether there is any job that might have to be taken back. */
  async #beat(): Promise<boolean> {
    for (const queue of QUEUE_NAMES) {
      const jobs = [...this.#kept].filter((job) => job.name === queue);
      if (jobs.length > 0) await this.#boss.touch(queue, jobs);
    }
    // By this, a machine with no jobs notices an outage too.
    const elsewhere = await this.#isAtWorkElsewhere([...this.#kept].map(({ id }) => id));
    // By the wall clock, which alone counts the time that a machine was asleep.
    const now = systemClock.now();
    this.#beatsInARow = now - this.#lastBeatAt > LONGEST_GAP ? 1 : this.#beatsInARow + 1;
    this.#lastBeatAt = now;
    return elsewhere;
  }

  /** Not awaited, so that slow upkeep never delays a beat. */
  #supervise(): void {
    this.#supervisedAt = systemClock.elapsed();
    this.#supervising ??= this.#boss
      .supervise()
      .catch((err) => this.#fail(err))
      .finally(() => {
        this.#supervising = undefined;
      });
  }

  #fail(err: unknown): void {
    // A database that can be read but not written lets some beats through.
    if (systemClock.elapsed() - this.#warnedAt >= MINUTE) {
      this.#warnedAt = systemClock.elapsed();
      this.#log.warn({ err }, "the queue's heartbeat failed");
    }
    this.#beatsInARow = 0;
  }
}
