/** Carries signals between machines by NOTIFY. It watches a connection, so it keeps real time. */
import { randomUUID } from "node:crypto";
import type pg from "pg";
import { SECOND, sleep, systemClock } from "../../base/clock.ts";
import type { Log } from "../../base/log.ts";
import { type Pool, reach } from "./pool.ts";

const CHANNEL = "rouse";
const PING_INTERVAL = 10 * SECOND;
/** After a NOTIFY, so that a busy machine sends its signals in batches. */
const GATHERING = 10;
const RECONNECT_DELAY = SECOND / 2;

export class Broadcast {
  readonly #sender = `${randomUUID()} `;
  readonly #pool: Pool;
  readonly #log: Log;
  readonly #unsent = new Set<string>();
  readonly #closer = new AbortController();
  #sending: Promise<void> | undefined;
  #listening: Promise<void> | undefined;

  constructor(pool: Pool, log: Log) {
    this.#pool = pool;
    this.#log = log;
  }

  /** Called after the commit: a NOTIFY inside it would make all commits in the database take turns at the disk. */
  send(signal: string): void {
    this.#unsent.add(this.#sender + signal);
    this.#sending ??= this.#flush();
  }

  /** Hears other machines' signals on a pool that it then owns. Resolves once the first attempt to listen is over. */
  listen(own: Pool, hear: (signal: string) => void): Promise<void> {
    return new Promise((attempted) => {
      this.#listening = this.#keepListening(own, hear, attempted).then(() => own.end());
    });
  }

  async close(): Promise<void> {
    this.#closer.abort();
    await Promise.all([this.#sending, this.#listening]);
  }

  async #flush(): Promise<void> {
    // Lets the rest of this write's signals join.
    await Promise.resolve();
    while (this.#unsent.size > 0) {
      const payloads = [...this.#unsent];
      this.#unsent.clear();
      await reach(() =>
        this.#pool.query("select pg_notify($1, payload) from unnest($2::text[]) payload", [CHANNEL, payloads]),
      ).catch((err) => this.#log.warn({ err }, "cannot signal other machines"));
      await sleep(systemClock, GATHERING, this.#closer.signal);
    }
    this.#sending = undefined;
  }

  async #keepListening(own: Pool, hear: (signal: string) => void, attempted: () => void): Promise<void> {
    const closed = this.#closer.signal;
    let away = false;
    while (!closed.aborted) {
      let client: pg.PoolClient | undefined;
      const lost = new AbortController();
      const giveUp = (): void => lost.abort();
      closed.addEventListener("abort", giveUp);
      try {
        const listener = await reach(() => own.connect());
        client = listener.on("error", giveUp).on("notification", ({ payload = "" }) => {
          if (!payload.startsWith(this.#sender)) hear(payload.slice(this.#sender.length));
        });
        while (!closed.aborted) {
          // Repeating it is harmless, and finds a connection that has died in silence.
          await reach(() => listener.query(`listen ${CHANNEL}`));
          if (away) this.#log.info("the database is back");
          away = false;
          attempted();
          await sleep(systemClock, PING_INTERVAL, lost.signal);
        }
      } catch (err) {
        if (!away) this.#log.warn({ err }, "lost the database; reconnecting");
        away = true;
        attempted();
      }
      closed.removeEventListener("abort", giveUp);
      client?.release(true);
      await sleep(systemClock, RECONNECT_DELAY, closed);
    }
  }
}
