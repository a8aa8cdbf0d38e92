import { endOverdue } from "../../src/engine/maintenance/deadlines.ts";
import { sweep } from "../../src/engine/maintenance/sweep.ts";

/** One whole sweep, beside the engine's own. */
export const sweepNow = (rouse) => sweep(rouse.engine.core);

export const checkDeadlines = (rouse) => endOverdue(rouse.engine.core);

export const rowsOf = (rouse, table) => rouse.db.selectFrom(table).selectAll().execute();

export const write = (rouse, work) => rouse.engine.core.store.write(({ db }) => work(db).execute());
