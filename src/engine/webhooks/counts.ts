/** Counts the webhooks that arrive. Anyone can send one, so they are gathered in memory and added to the database in bulk. */
import { sql } from "kysely";
import { type Clock, SECOND } from "../../base/clock.ts";
import type { Log } from "../../base/log.ts";
import type { Store } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

export const ARRIVAL_OUTCOMES = ["accepted", "duplicate", "ignored", "refused"] as const;
export type ArrivalOutcome = (typeof ARRIVAL_OUTCOMES)[number];

declare module "../core/core.ts" {
  interface Core {
    readonly arrivals: ArrivalCounts;
  }
}

type Count = RowOf<"delivery_counts">;

/** @limit Events and webhooks: How much counting of webhook deliveries a crash can lose; it loses no event (ms) */
const SAVE_AFTER = 2 * SECOND;

export class ArrivalCounts {
  readonly #unsaved = new Map<string, Count>();
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #log: Log;
  #saving = Promise.resolve();
  #cancelTimer: (() => void) | undefined;
  #closed = false;

  constructor(store: Store, clock: Clock, log: Log) {
    this.#store = store;
    this.#clock = clock;
    this.#log = log;
  }

  add(source: string, outcome: ArrivalOutcome, reason: string): void {
    this.#keep({ source, outcome, count: 1, last_reason: reason, last_at: this.#clock.now() });
  }

  /** The sum of all nodes, with this one's up to date. */
  async read(): Promise<(source: string, outcome: ArrivalOutcome) => Count | undefined> {
    await this.#save();
    const rows = await this.#store.db.selectFrom("delivery_counts").selectAll().execute();
    return (source, outcome) => rows.find((row) => row.source === source && row.outcome === outcome);
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.#save();
  }

  #keep(more: Count): void {
    const key = `${more.source} ${more.outcome}`;
    const kept = this.#unsaved.get(key);
    const newest = kept && kept.last_at > more.last_at ? kept : more;
    this.#unsaved.set(key, { ...newest, count: more.count + (kept?.count ?? 0) });
    if (!this.#closed) this.#cancelTimer ??= this.#clock.after(SAVE_AFTER, () => void this.#save());
  }

  #save(): Promise<void> {
    return (this.#saving = this.#saving.then(async () => {
      this.#cancelTimer?.();
      this.#cancelTimer = undefined;
      // In one order, so that two nodes cannot deadlock.
      const rows = [...this.#unsaved].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
      this.#unsaved.clear();
      if (rows.length === 0) return;
      await addUp(this.#store, rows).catch((err: unknown) => {
        this.#log.debug({ err }, "saving the webhook counters failed");
        for (const row of rows) this.#keep(row);
      });
    }));
  }
}

async function addUp(store: Store, rows: Count[]): Promise<void> {
  const newest = <Column extends keyof Count>(column: Column) =>
    sql<Count[Column]>`case when excluded.last_at >= delivery_counts.last_at
      then ${sql.ref(`excluded.${column}`)} else ${sql.ref(`delivery_counts.${column}`)} end`;
  const sums = {
    count: sql<number>`delivery_counts.count + excluded.count`,
    last_reason: newest("last_reason"),
    last_at: newest("last_at"),
  };
  await store.write(({ db }) =>
    db
      .insertInto("delivery_counts")
      .values(rows)
      .onConflict((conflict) => conflict.columns(["source", "outcome"]).doUpdateSet(sums))
      .execute(),
  );
}
