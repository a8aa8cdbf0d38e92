/** A turn in one worker's hands: its fenced writes, its time, and the reasons to stop. */
import { SECOND, sleep } from "../../base/clock.ts";
import { hasCode } from "../../base/errors.ts";
import { prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import { assertHeld, type Turn, TurnLost } from "../turns/turns.ts";

const HEARTBEAT = 3 * SECOND;
const OUTAGE_RETRY = SECOND / 2;

export type StopReason = "timeout" | "lost" | "shutdown";

type Work = (tx: Tx) => Promise<unknown>;

/** `saves` has moved on already if this very write committed just as the connection broke. */
const countSave = prepared(
  (db, { id, attempt, ...change }: Pick<Turn, "id" | "attempt" | "saves" | "worked_ms" | "idle_ms">) =>
    db
      .updateTable("turns")
      .set(change)
      .where("id", "=", id)
      .where("attempt", "=", attempt)
      .where("saves", "<", change.saves)
      .returning("id"),
);

export class HeldTurn {
  readonly row: Turn;
  readonly #core: Core;
  readonly #abort = new AbortController();
  readonly #windDown = new AbortController();
  readonly #givenUp = new AbortController();
  readonly #claimedAt: number;
  readonly #cleanUps: (() => void)[];
  #progressAt: number;
  #saves: number;
  #cancelHeartbeat: (() => void) | undefined;

  constructor(core: Core, row: Turn) {
    this.row = row;
    this.#core = core;
    this.#saves = row.saves;
    this.#claimedAt = core.clock.elapsed();
    this.#progressAt = this.#claimedAt - row.idle_ms;
    const left = row.timeout_seconds * SECOND - row.worked_ms;
    this.#cleanUps = [
      core.clock.after(left, () => this.stop("timeout")),
      core.store.signals.on("turn", (id) => id === row.id && this.stop("lost")),
    ];
    if (left <= 0) this.stop("timeout");
    this.#scheduleHeartbeat();
  }

  /** Aborts the step in progress. Its `reason` is a `StopReason`. */
  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  get windingDown(): AbortSignal {
    return this.#windDown.signal;
  }

  /** Lets the step in progress end, and starts no other. */
  windDown(): void {
    this.#windDown.abort();
  }

  stop(reason: StopReason): void {
    this.windDown();
    this.#abort.abort(reason);
    if (reason !== "timeout") this.#givenUp.abort();
  }

  progress(): void {
    this.#progressAt = this.#core.clock.elapsed();
  }

  /**
   * Writes once, and only while the turn is still this worker's. If it was ended in this worker's hands, as by a
   * cancellation, `ifEnded` is written instead. A worker whose turn passed to another writes neither.
   */
  async save(work: Work, ifEnded?: Work): Promise<void> {
    const { id, attempt } = this.row;
    const saves = ++this.#saves;
    const held = await this.write(async (tx) => {
      if ((await countSave(tx.db, { id, attempt, saves, ...this.#times() })).length > 0) {
        await work(tx);
        return true;
      }
      const once = tx.db.updateTable("turns").set({ saves }).where("id", "=", id).where("saves", "<", saves);
      const ended = once.where("attempt", "=", attempt + 1).where("status", "=", "ended");
      if (ifEnded && (await ended.executeTakeFirst()).numUpdatedRows) {
        await ifEnded(tx);
        return false;
      }
      await assertHeld(tx.db, this.row);
      return true;
    });
    if (!held) throw new TurnLost();
  }

  /** For a write that checks the attempt itself, because it must lock the task and the run first. */
  write<T>(work: (tx: Tx) => Promise<T>): Promise<T> {
    return this.#throughOutages(() => this.#core.store.write(work));
  }

  read<T>(query: (db: Db) => Promise<T>): Promise<T> {
    return this.#throughOutages(() => query(this.#core.store.db));
  }

  release(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
    this.#cancelHeartbeat?.();
    this.#cancelHeartbeat = undefined;
  }

  /** A reply or a result exists only in memory until it is saved, so the worker waits for the database to return. */
  async #throughOutages<T>(attempt: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!hasCode(error, "unavailable") || this.#givenUp.signal.aborted) throw error;
        await sleep(this.#core.clock, OUTAGE_RETRY, this.#givenUp.signal);
      }
    }
  }

  #times(): Pick<Turn, "worked_ms" | "idle_ms"> {
    const now = this.#core.clock.elapsed();
    return {
      worked_ms: Math.round(this.row.worked_ms + now - this.#claimedAt),
      idle_ms: Math.round(now - this.#progressAt),
    };
  }

  #scheduleHeartbeat(): void {
    const every = Math.min(HEARTBEAT, (this.#core.policy.stale_run_threshold_seconds * SECOND) / 2);
    this.#cancelHeartbeat = this.#core.clock.after(every, async () => {
      await this.#heartbeat().catch((err: unknown) => {
        if (err instanceof TurnLost) this.stop("lost");
        else this.#core.log.debug({ err, turn_id: this.row.id }, "a heartbeat was not saved");
      });
      if (this.#cancelHeartbeat) this.#scheduleHeartbeat();
    });
  }

  /** Keeps the time worked across a crash, and notices a cancellation whose signal was lost. */
  #heartbeat(): Promise<void> {
    return this.#core.store.write(async (tx) => {
      const { numUpdatedRows } = await tx.db
        .updateTable("turns")
        .set(this.#times())
        .where("id", "=", this.row.id)
        .where("attempt", "=", this.row.attempt)
        .executeTakeFirst();
      if (!numUpdatedRows) throw new TurnLost();
    });
  }
}
