/** A worker's claim on a turn: its fenced writes, its time, and its one signal to stop. */
import { type Failure, failure } from "../../agent/ending.ts";
import { SECOND, sleep } from "../../base/clock.ts";
import { hasCode } from "../../base/errors.ts";
import { prepared } from "../../store/prepared.ts";
import type { Db, Sharing, Tx } from "../../store/store.ts";
import type { Core } from "../core/core.ts";
import type { Opening } from "../runs/start.ts";
import { assertClaimed, type Turn, TurnLost, updateTurn } from "../turns/turns.ts";

const HEARTBEAT = 3 * SECOND;
const OUTAGE_RETRY = SECOND / 2;

type StopReason = "timeout" | "lost" | "shutdown";

type Write = (tx: Tx) => Promise<unknown>;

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

export class Claim {
  readonly turn: Turn;
  /** Set if this claim started the turn. */
  readonly opening: Opening | undefined;
  /** The error after which the model is being tried again. */
  retrying: string | undefined;
  /** These two are the turn's columns, as they stand. */
  outageSince: number | null;
  answeredBy: string | null;
  readonly #core: Core;
  readonly #abort = new AbortController();
  /** After a timeout, or a call that was let end, there is still something to save. */
  readonly #givenUp = new AbortController();
  readonly #claimedAt: number;
  readonly #cleanUps: (() => unknown)[];
  readonly #unsaved: Write[] = [];
  #answer: { work: Write; ifEnded: Write } | undefined;
  #progressAt: number;
  #saves: number;
  #lastSave: Promise<unknown> = Promise.resolve();
  #busy = false;
  #stoppingSoon = false;
  #cancelHeartbeat: (() => void) | undefined;

  constructor(core: Core, turn: Turn, opening?: Opening) {
    this.turn = turn;
    this.opening = opening;
    this.outageSince = turn.outage_since;
    this.retrying = turn.outage_since === null ? undefined : "The provider does not answer.";
    this.answeredBy = turn.answered_by;
    this.#core = core;
    this.#saves = turn.saves;
    this.#claimedAt = core.clock.elapsed();
    this.#progressAt = this.#claimedAt - turn.idle_ms;
    const left = turn.timeout_seconds * SECOND - turn.worked_ms;
    this.#cleanUps = [
      core.clock.after(left, () => this.stop("timeout")),
      core.store.signals.on("turn", (id) => id === turn.id && this.stop("lost")),
    ];
    if (left <= 0) this.stop("timeout");
    this.#scheduleHeartbeat();
  }

  get signal(): AbortSignal {
    return this.#abort.signal;
  }

  stop(reason: StopReason): void {
    this.#abort.abort(reason);
    if (reason !== "timeout") this.#givenUp.abort();
  }

  /** Aborts the signal as soon as no call or command is in progress. */
  stopSoon(): void {
    this.#stoppingSoon = true;
    if (!this.#busy) this.#abort.abort("shutdown");
  }

  /** For a call or a command, which `stopSoon` lets end. Where one is inside another, as in a subagent, the inner counts. */
  async letEnd<T>(work: () => Promise<T>): Promise<T> {
    if (this.#stoppingSoon) this.#abort.abort("shutdown");
    this.#busy = true;
    try {
      return await work();
    } finally {
      this.#busy = false;
      if (this.#stoppingSoon) this.#abort.abort("shutdown");
    }
  }

  /** The ending, if it was the timeout that aborted the signal. */
  timeout(): Failure | undefined {
    if (this.signal.reason !== "timeout") return undefined;
    return failure("timeout", `It did not finish within its ${this.turn.timeout_seconds} s timeout.`);
  }

  /** Whether nothing has been saved since the turn was started. */
  get isUntouched(): boolean {
    return this.#saves === 0;
  }

  progress(): void {
    this.retrying = undefined;
    this.#progressAt = this.#core.clock.elapsed();
  }

  /** Notes that this model has replied, and gives what that changes in the turn, if anything. */
  answered(model: string): Pick<Turn, "outage_since" | "answered_by"> | undefined {
    if (this.outageSince === null && model === (this.answeredBy ?? this.turn.model)) return undefined;
    this.outageSince = null;
    this.answeredBy = model;
    return { outage_since: null, answered_by: model };
  }

  /**
   * Writes once, and only while the turn is still this worker's. If it was ended in this worker's hands, as by a
   * cancellation, `ifEnded` is written instead. A worker whose turn passed to another writes neither.
   */
  save(work: Write, ifEnded?: Write): Promise<void> {
    // In turn, since one that a later one overtook would take itself for committed.
    const saved = this.#lastSave.then(() => this.#save(work, ifEnded));
    this.#lastSave = saved.catch(() => {});
    return saved;
  }

  async #save(work: Write, ifEnded: Write | undefined, saves = ++this.#saves): Promise<void> {
    const { id, attempt } = this.turn;
    const unsaved = this.#unsaved.splice(0);
    const claimed = await this.write(async (tx) => {
      if ((await countSave(tx.db, { id, attempt, saves, ...this.#times() })).length > 0) {
        for (const write of [...unsaved, work]) await write(tx);
        return true;
      }
      const once = tx.db.updateTable("turns").set({ saves }).where("id", "=", id).where("saves", "<", saves);
      const ended = once.where("attempt", "=", attempt + 1).where("status", "=", "ended");
      if (ifEnded && (await ended.executeTakeFirst()).numUpdatedRows) {
        await ifEnded(tx);
        return false;
      }
      await assertClaimed(tx, this.turn);
      return true;
    });
    if (!claimed) throw new TurnLost();
  }

  /** For what must not be saved without its cause: it joins the next `save`, or else the turn's ending. */
  saveWithNext(work: Write): void {
    this.#unsaved.push(work);
  }

  /** As `save`, for a run's reply after which nothing is left but its ending. The two then share a commit. */
  saveWithEnding(work: Write, ifEnded: Write): void {
    this.#answer = { work, ifEnded };
  }

  /**
   * Writes the turn's ending, with what is still unsaved. `lock` takes the ending's locks, in their order. `ending` must
   * write `first` only while the turn is this worker's.
   */
  async end(lock: Write, ending: (tx: Tx, first?: Write) => Promise<unknown>): Promise<void> {
    const answer = this.#answer;
    const saves = ++this.#saves;
    const first: Write | undefined =
      answer && ((tx) => answer.work(tx).then(() => updateTurn(tx.db, { id: this.turn.id, saves, ...this.#times() })));
    // Only a run that has simply answered: other endings reach further than its task.
    const sharing = answer && this.turn.task_id ? { kind: "answer", key: this.turn.task_id } : undefined;
    try {
      await this.write(async (tx) => {
        if (this.#unsaved.length > 0) {
          await lock(tx);
          await assertClaimed(tx, this.turn);
        }
        for (const write of this.#unsaved) await write(tx);
        await ending(tx, first);
      }, sharing);
    } catch (error) {
      // The reply was paid for. Under the same number, it is not saved twice if the ending did commit.
      if (answer) await this.#save(answer.work, answer.ifEnded, saves);
      throw error;
    }
  }

  /** For a write that checks the attempt itself, because it must lock the task and the run first. */
  write<T>(work: (tx: Tx) => Promise<T>, sharing?: Sharing): Promise<T> {
    return this.#throughOutages(() => this.#core.store.write(work, sharing));
  }

  /** Fences a write that was begun with `write`, and takes the turn's lock. */
  async saveTimes({ db }: Tx): Promise<void> {
    const { id, attempt } = this.turn;
    const own = db.updateTable("turns").where("id", "=", id).where("attempt", "=", attempt);
    if (!(await own.set(this.#times()).executeTakeFirst()).numUpdatedRows) throw new TurnLost();
  }

  read<T>(query: (db: Db) => Promise<T>): Promise<T> {
    return this.#throughOutages(() => query(this.#core.store.db));
  }

  onRelease(cleanUp: () => Promise<void>): void {
    this.#cleanUps.push(cleanUp);
  }

  /** What a clean-up fails to remove is left to the sweep. */
  async release(): Promise<void> {
    this.#cancelHeartbeat?.();
    this.#cancelHeartbeat = undefined;
    await Promise.allSettled(this.#cleanUps.map((cleanUp) => cleanUp()));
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
      worked_ms: Math.round(this.turn.worked_ms + now - this.#claimedAt),
      idle_ms: Math.round(now - this.#progressAt),
    };
  }

  #scheduleHeartbeat(): void {
    const every = Math.min(HEARTBEAT, (this.#core.policy.stale_run_threshold_seconds * SECOND) / 2);
    this.#cancelHeartbeat = this.#core.clock.after(every, async () => {
      await this.#heartbeat().catch((err: unknown) => {
        if (err instanceof TurnLost) this.stop("lost");
        else this.#core.log.debug({ err, turn_id: this.turn.id }, "a heartbeat was not saved");
      });
      if (this.#cancelHeartbeat) this.#scheduleHeartbeat();
    });
  }

  /** Keeps the time worked across a crash, and notices a cancellation whose signal was lost. */
  #heartbeat(): Promise<void> {
    return this.#core.store.write((tx) => this.saveTimes(tx));
  }
}
