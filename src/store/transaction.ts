/** The rules of a write that are the same on both databases. */
import { RouseError } from "../base/errors.ts";
import type { Log } from "../base/log.ts";
import { connect, type Execute } from "./connection.ts";
import type { Signals, Topic } from "./signals.ts";
import type { Store, Tx } from "./store.ts";

export type Signal = [topic: Topic, id: string];

/** Runs `work` inside a transaction that the caller has begun, and returns what it raised for after the commit. */
export async function runWork<T>(
  kind: Store["kind"],
  execute: Execute,
  now: number,
  work: (tx: Tx) => Promise<T>,
): Promise<{ value: T; raised: Signal[] }> {
  const raised: Signal[] = [];
  // PostgreSQL gives up a transaction at its first failed statement, so catching the error rescues a write nowhere.
  let failure: unknown;
  let ended = false;
  const check = (): void => {
    if (ended) throw new Error("This transaction has ended. Await every query inside store.write.");
    if (failure) throw failure;
  };
  const tx: Tx = {
    now,
    db: connect(kind, async (sql, parameters, wanted) => {
      check();
      try {
        const result = execute(sql, parameters, wanted);
        // SQLite's failure is noted at once, before a sibling query can run outside the lost transaction.
        return result instanceof Promise ? await result : result;
      } catch (error) {
        failure ??= error;
        throw error;
      }
    }),
    signal(topic, id = "") {
      check();
      raised.push([topic, id]);
    },
  };
  try {
    const value = await work(tx);
    check();
    return { value, raised };
  } finally {
    ended = true;
  }
}

/** Each distinct signal once, as the text that NOTIFY carries. */
export function encodeSignals(raised: Signal[]): string[] {
  return [...new Set(raised.map(([topic, id]) => `${topic}:${id}`))];
}

export function deliverSignal(signals: Signals, encoded: string, log: Log): void {
  const colon = encoded.indexOf(":");
  try {
    signals.deliver(encoded.slice(0, colon) as Topic, encoded.slice(colon + 1));
  } catch (err) {
    log.error({ err, signal: encoded }, "a signal listener failed");
  }
}

export function usedInsideWrite(name: "store.db" | "store.write"): Error {
  return new Error(`${name} was used inside store.write. Use the transaction's own tx.db there.`);
}

export function storeClosed(): RouseError {
  return new RouseError("unavailable", "The database is closed, because Rouse is stopping.");
}
