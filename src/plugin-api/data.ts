/** A plugin's own tables, in Rouse's database, and what it can commit together with them. */
import type { Kysely } from "kysely";
import type { Store } from "../store/store.ts";
import type { Emitted } from "./events.ts";
import type { Origin } from "./origin.ts";
import type { RunsInTx } from "./runs.ts";

/** One transaction, which `write` hands to its work. */
export interface PluginTx<Tables> {
  /** Reads and writes, through Kysely. `forUpdate()` may be used on both databases. */
  readonly db: Kysely<Tables>;
  /** Epoch milliseconds, when the transaction began. */
  readonly now: number;
  /** Records an event of a type that this plugin declared. */
  emit(type: string, event: Emitted): Promise<void>;
  /** Queues a job of a kind that this plugin added, not to begin before `at`. */
  send(kind: string, subject: string, at?: number): Promise<void>;
  /** Sends admins a `system` notice: once for each `key`, until `clearProblem` says that it is mended. */
  tellAdmins(problem: { key: string; heading: string; text: string }): Promise<void>;
  /** Says that a problem is mended, so that admins are told if it comes back. */
  clearProblem(key: string): Promise<void>;
  /** Starts and follows runs, in this same transaction. */
  readonly runs: RunsInTx;
}

/** What `api.data` gives. It can be used once `setup` is over. */
export interface PluginData<Tables> {
  /** `sqlite` or `postgres`. A plugin's SQL must fit both. */
  readonly kind: Store["kind"];
  /** Reads committed data, through Kysely. Never use it inside `write`. */
  readonly db: Kysely<Tables>;
  /**
   * `work` awaits nothing but `tx`, and has no other effects, since it may be run again. It is refused if the origin's
   * turn or job has passed to another worker. Its events and jobs carry the origin's owner and chain.
   */
  write<T>(origin: Origin, work: (tx: PluginTx<Tables>) => Promise<T>): Promise<T>;
}
