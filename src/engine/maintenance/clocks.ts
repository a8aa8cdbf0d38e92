/** Keeps this machine on the database's time, and tells admins while its own clock disagrees. */
import { hostname } from "node:os";
import { DAY, HOUR, SECOND } from "../../base/clock.ts";
import { type Repeating, repeat } from "../../base/repeat.ts";
import { type DatabaseClock, describeSkew, TOLERATED_SKEW } from "../../store/postgres/clock.ts";
import type { Core } from "../core/core.ts";
import { clearProblem, tellAdmins } from "../notices/system.ts";

/** Elapsed time stands still while a machine sleeps, so this is also how long it can be behind after waking. */
const INTERVAL = 2 * SECOND;

export function watchClocks(core: Core, clock: DatabaseClock): Repeating {
  const key = `clock:${hostname()}:${core.home}`;
  let wasWrong = false;
  let recordedAt = -Infinity;

  return repeat(core, "reading the database's clock", async () => {
    await clock.follow(core.store.db);
    const { skew } = clock;
    // A clock that hovers at the limit is told of once.
    const isWrong = Math.abs(skew) > (wasWrong ? TOLERATED_SKEW / 2 : TOLERATED_SKEW);
    if (isWrong === wasWrong && clock.elapsed() - recordedAt < HOUR) return INTERVAL;

    const text = describeSkew(`the machine ${hostname()}`, skew);
    await core.store.write(async (tx) => {
      // A machine that is gone cannot clear its own. One that is still wrong tells it again.
      const old = tx.db.deleteFrom("problems").where("created_at", "<", tx.now - DAY);
      await old.where("key", "like", "clock:%").execute();
      if (isWrong) await tellAdmins(core, tx, { key, heading: "A clock is wrong", text });
      else await clearProblem(tx, key);
    });
    if (isWrong && !wasWrong) core.log.warn({ skew_ms: skew }, text);
    wasWrong = isWrong;
    recordedAt = clock.elapsed();
    return INTERVAL;
  });
}
