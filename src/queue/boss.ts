/** pg-boss, set up for jobs that run for hours and are never given up. */
import { PgBoss } from "pg-boss";
import { DAY, SECOND } from "../base/clock.ts";
import type { Log } from "../base/log.ts";
import { Pool, reach } from "../store/postgres/pool.ts";
import { QUEUE_NAMES } from "./queue.ts";

const QUEUE_SETTINGS = {
  // The shortest silence that pg-boss accepts as a death.
  heartbeatSeconds: 10,
  expireInSeconds: (7 * DAY) / SECOND,
  retentionSeconds: (3650 * DAY) / SECOND,
  retryLimit: 2 ** 31 - 1,
  retryDelay: 0,
};

const ELSEWHERE = "select 1 from pgboss.job where state = 'active' and id <> all($1::uuid[]) limit 1";

export async function startBoss(
  url: string,
  log: Log,
  abandoned?: AbortSignal,
): Promise<{ boss: PgBoss; isAtWorkElsewhere(own: string[]): Promise<boolean>; stop(): Promise<void> }> {
  // A pool apart from the store's, so that a heartbeat never waits behind writes.
  const pool = new Pool(url, { max: 5, abandoned });
  const boss = new PgBoss({
    db: { executeSql: (text, values) => reach(() => pool.query(text, values)) },
    schedule: false,
    registerInstance: false,
    // Heartbeat decides when it is fair to look for silent jobs.
    supervise: false,
    monitorIntervalSeconds: 1,
  });
  boss.on("error", (err) => log.warn({ err }, "pg-boss failed at its upkeep"));
  const stop = async (): Promise<void> => {
    await boss.stop({ graceful: false });
    await pool.end();
  };
  try {
    await boss.start();
    for (const queue of QUEUE_NAMES) await boss.createQueue(queue, QUEUE_SETTINGS);
  } catch (error) {
    await stop();
    throw error;
  }
  const isAtWorkElsewhere = async (own: string[]): Promise<boolean> =>
    (await reach(() => pool.query(ELSEWHERE, [own]))).rows.length > 0;
  return { boss, isAtWorkElsewhere, stop };
}
