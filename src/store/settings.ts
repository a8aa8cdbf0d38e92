/** What either store is opened with. */
import type { Kysely } from "kysely";
import type { Clock } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import type { Store } from "./store.ts";

/** One step forward, in a transaction. Never change one that has run. */
export type Migration = (db: Kysely<unknown>, kind: Store["kind"]) => Promise<void>;

/** Fills what a plugin keeps only on PostgreSQL, once `rouse database move` has copied the rows there. */
export type AfterMove = (db: Kysely<unknown>) => Promise<void>;

export interface StoreSettings {
  clock: Clock;
  log: Log;
  migrations: readonly Migration[];
  /** By plugin id. They run after Rouse's own. */
  plugins: ReadonlyMap<string, readonly Migration[]>;
  /** For a command beside a running server: takes no home lock, and never creates or migrates. */
  shared: boolean;
  /** Once it aborts, nothing waits for PostgreSQL any more: every call fails as `unavailable`. */
  abandoned?: AbortSignal;
}
