/** What a kind of wait is. While a turn waits, it is nothing but rows: it holds no slot, and its time does not run. */
import type { Ending } from "../../agent/ending.ts";
import type { Db, Tx } from "../../store/store.ts";

export interface Overdue {
  /** Of what was waited for. */
  id: string;
  turn_id: string;
  run_id: string | null;
  ending: Ending;
}

/** One that only takes time needs neither: its job is queued for the end of the wait. */
export interface Wait {
  /** Those whose deadline has come, and ends their turns. */
  overdue?(db: Db, now: number, limit: number): Promise<Overdue[]>;
  /** Its turn has ended, so nobody is to settle it any more. */
  abandon?(tx: Tx, id: string, why: string): Promise<unknown>;
}
