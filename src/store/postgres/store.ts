/** The store on PostgreSQL, which any number of machines share. */
import { AsyncLocalStorage } from "node:async_hooks";
import pg from "pg";
import { SECOND, sleep, systemClock } from "../../base/clock.ts";
import { hasCode, RouseError } from "../../base/errors.ts";
import { connect } from "../connection.ts";
import type { StoreSettings } from "../settings.ts";
import { Signals } from "../signals.ts";
import type { Sharing, Store, Tx } from "../store.ts";
import { deliverSignal, encodeSignals, runWork, storeClosed, usedInsideWrite } from "../transaction.ts";
import { Broadcast } from "./broadcast.ts";
import { joinFormats } from "./fence.ts";
import { migrate } from "./migrate.ts";
import { Pool, unavailable } from "./pool.ts";
import { inTransaction, plannedReads, queryOn, STALE_PLAN } from "./session.ts";
import { sharedWrites, type Work } from "./sharing.ts";

/** Serialization failure, deadlock, lock timeout and a stale plan: the same write may well succeed next time. */
const CONTENTION = ["40001", "40P01", "55P03", STALE_PLAN];
const ATTEMPTS = 10;
/** Otherwise a frozen process's waiting transactions would each take the lock in turn, and sit on it. */
const LOCK_TIMEOUT = 2 * SECOND;
/** For a transaction that several writes share. It is well under the second after which a deadlock is looked for. */
const SOON_GIVE_UP = "select set_config('lock_timeout', '100ms', true)";
const CHECK_TIMEOUT = 3 * SECOND;

export async function openPostgres(url: string, settings: StoreSettings): Promise<Store> {
  const { clock, log, abandoned } = settings;
  await migrate(url, settings);

  let outdate: (why: RouseError) => void;
  const outdated = new Promise<RouseError>((resolve) => {
    outdate = resolve;
  });
  async function onConnect(client: pg.ClientBase): Promise<void> {
    await joinFormats(queryOn(client), settings).catch((error: unknown) => {
      if (!hasCode(error, "conflict")) throw error;
      // As in an outage, work in progress is left for another machine, and not failed.
      const why = new RouseError("unavailable", `Another machine has migrated the database. ${error.message}`);
      outdate(why);
      throw why;
    });
  }

  const pool = new Pool(url, { max: 10, timeouts: { lock_timeout: LOCK_TIMEOUT }, onConnect, abandoned });
  const read = queryOn(pool);
  const readByPlan = plannedReads(pool);
  const signals = new Signals();
  const broadcast = new Broadcast(pool, log);
  await broadcast.listen(new Pool(url, { max: 1, abandoned }), (signal) => deliverSignal(signals, signal, log));

  const scope = new AsyncLocalStorage<{ writing: boolean }>();
  const pending = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  /** Closing waits for the calls that were let in. */
  function admit<T>(call: () => Promise<T>): Promise<T> {
    if (closing) return Promise.reject(storeClosed());
    const result = call().finally(() => pending.delete(result));
    pending.add(result);
    return result;
  }

  async function together(works: Work[]): Promise<unknown[]> {
    const current = { writing: true };
    const outcomes = await inTransaction(pool, async (query) => {
      if (works.length > 1) await query(SOON_GIVE_UP, [], false);
      const each = works.map((work) => runWork("postgres", query, clock.now(), (tx) => scope.run(current, work, tx)));
      // None may still be at work when the transaction is rolled back.
      await Promise.allSettled(each);
      return Promise.all(each);
    }).finally(() => {
      current.writing = false;
    });
    for (const signal of encodeSignals(outcomes.flatMap(({ raised }) => raised))) raise(signal);
    return outcomes.map(({ value }) => value);
  }

  const alone = async (work: Work): Promise<unknown> => (await outlastContention(() => together([work])))[0];
  const shared = sharedWrites({ alone, together });

  function raise(signal: string): void {
    deliverSignal(signals, signal, log);
    broadcast.send(signal);
  }

  /** A server that has gone silent holds a statement for longer than a load balancer waits. */
  async function check(): Promise<void> {
    const answered = new AbortController();
    const answer = await Promise.race([
      // A read-only server refuses this, and the pool then drops that connection rather than keep it past a failover.
      admit(() => outlastContention(() => read("delete from rouse_format where false"))),
      sleep(systemClock, CHECK_TIMEOUT, answered.signal),
    ]).finally(() => answered.abort());
    if (!answer) throw unavailable("it does not answer");
  }

  async function close(): Promise<void> {
    await Promise.allSettled(pending);
    await broadcast.close();
    await pool.end();
  }

  return {
    kind: "postgres",
    signals,
    signal: (topic, id) => void (closing || raise(`${topic}:${id}`)),
    outdated,
    db: connect("postgres", (sql, parameters, wanted) => {
      if (scope.getStore()?.writing) throw usedInsideWrite("store.db");
      return admit(() => outlastContention(() => (wanted ? readByPlan : read)(sql, parameters)));
    }),
    write<T>(work: (tx: Tx) => Promise<T>, sharing?: Sharing) {
      if (scope.getStore()?.writing) throw usedInsideWrite("store.write");
      return admit(() => (sharing ? shared(work, sharing) : alone(work))) as Promise<T>;
    },
    check,
    close() {
      closing ??= close();
      return closing;
    },
  };
}

async function outlastContention<T>(call: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && CONTENTION.includes(error.code ?? ""))) throw error;
      if (attempt === ATTEMPTS) throw unavailable(error);
      // Rivals that come back at different moments do not collide again.
      await sleep(systemClock, Math.random() * 10 * attempt);
    }
  }
}
