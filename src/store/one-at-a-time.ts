/** For a decision that no row's lock covers. */

import { connectionOf } from "./connection.ts";
import { prepared } from "./prepared.ts";
import type { Tx } from "./store.ts";

/** Any numbers serve that every Rouse agrees on. These follow the migrations' lock. */
const KEYS = { slots: 0x526f7574, costs: 0x526f7575 };

const lock = prepared((db, { key }: { key: number }) =>
  db.selectNoFrom((eb) => eb.fn("pg_advisory_xact_lock", [eb.cast(eb.val(key), "bigint")]).as("locked")),
);

/** Transactions that ask for the same name go on one after another, on every machine. SQLite's always do. */
export async function oneAtATime({ db }: Tx, name: keyof typeof KEYS): Promise<void> {
  if (connectionOf(db).kind === "postgres") await lock(db, { key: KEYS[name] });
}
