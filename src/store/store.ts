/** What the engine sees of the database, whichever one it is. */
import type { Kysely } from "kysely";
import type { Signals, Topic } from "./signals.ts";
import type { Tables } from "./tables.ts";

export type Db = Kysely<Tables>;

export interface Tx {
  /** `forUpdate()` and `skipLocked()` may be used freely: SQLite, with its one writer, ignores them. */
  readonly db: Db;
  /** The clock's time when the transaction began. */
  readonly now: number;
  /** Wakes the topic's listeners, on every machine, once this transaction has committed. */
  signal(topic: Topic, id?: string): void;
}

/**
 * For a frequent write that seldom fails. On PostgreSQL it shares a transaction with others of its `kind`, and on SQLite
 * it needs no savepoint. If it does fail, all that went with it are run again, one by one.
 */
export interface Sharing {
  kind: string;
  /** Writes with different keys must not rely on a lock to keep them from each other. */
  key: string;
}

export interface Store {
  readonly kind: "sqlite" | "postgres";
  /** For reads of committed data. Using it inside `write` throws. */
  readonly db: Db;
  readonly signals: Signals;
  /** Resolves once another machine has migrated the database past this one. Every call then fails with this error. */
  readonly outdated?: Promise<Error>;
  /**
   * The one way to write. `work` awaits nothing but `tx`, and has no other effects, since it may be run again.
   * It resolves once the commit is on disk, and fails as `unavailable` if the disk is full or the database is away.
   */
  write<T>(work: (tx: Tx) => Promise<T>, sharing?: Sharing): Promise<T>;
  /** As `tx.signal`, at once, for news that is not stored. PostgreSQL takes a little under 8,000 bytes. */
  signal(topic: Topic, id: string): void;
  /** Fails as `unavailable`, within seconds, if writes cannot be expected to succeed. It writes nothing. */
  check(): Promise<void>;
  close(): Promise<void>;
}
