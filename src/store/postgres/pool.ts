/** Connections to PostgreSQL that outlive a database restart, and cannot hold locks for a frozen process. */
import { Socket } from "node:net";
import pg from "pg";
import { SECOND } from "../../base/clock.ts";
import { messageOf, RouseError } from "../../base/errors.ts";
import { type Address, splitAddress, TIMEOUTS, type Timeouts } from "./address.ts";
import { isRefusal, refusalOf, type Way, waysOf } from "./tls.ts";

const CONNECT_TIMEOUT = 3 * SECOND;
/** A silent server never answers a goodbye. */
const GOODBYE_TIMEOUT = SECOND;
const USUAL_TIMEOUTS: Timeouts = { idle_in_transaction_session_timeout: 5 * SECOND, statement_timeout: 15 * SECOND };

export const types = new pg.TypeOverrides();
// Times, counts, money and their sums all fit in a double.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

class Client extends pg.Client {
  constructor(config: pg.ClientConfig) {
    super({ application_name: "rouse", types, keepAlive: true, pipeline: true, ...config });
    // A lost connection also fails the query that meets it, which is where it is handled.
    this.on("error", () => {});
  }

  override end(callback?: (error: Error) => void): Promise<void> {
    setTimeout(() => this.connection.stream.destroy(), GOODBYE_TIMEOUT).unref();
    return callback ? Promise.resolve(super.end(callback)) : super.end();
  }
}

export interface PoolOptions {
  max: number;
  /** Over the usual ones. With null, nothing is set on the connection. */
  timeouts?: Timeouts | null;
  /** For a server that has gone without closing the connection. 0 is never. */
  answerTimeout?: number;
  onConnect?(client: pg.ClientBase): Promise<void>;
  /** Once it aborts, every call fails at once, those under way too. */
  abandoned?: AbortSignal;
}

export class Pool {
  readonly #address: Address;
  readonly #pool: pg.Pool;
  readonly #sockets = new Set<Socket>();
  readonly #abandoned: AbortSignal | undefined;
  #ways: Way[];
  /** The way that last worked is kept until it is refused. */
  #way = 0;

  constructor(url: string, { max, timeouts = {}, answerTimeout = 16 * SECOND, onConnect, abandoned }: PoolOptions) {
    this.#address = splitAddress(url);
    this.#ways = this.#readWays();
    this.#abandoned = abandoned;
    abandoned?.addEventListener("abort", () => {
      for (const socket of this.#sockets) socket.destroy();
    });
    const settings = timeouts && statementsFor({ ...USUAL_TIMEOUTS, ...timeouts }, this.#address.timeouts);
    const config = (): pg.ClientConfig => ({
      connectionString: this.#address.connectionString,
      ssl: this.#ways[this.#way],
      stream: () => this.#newSocket(),
      query_timeout: answerTimeout,
      connectionTimeoutMillis: CONNECT_TIMEOUT,
    });
    this.#pool = new pg.Pool({
      max,
      // Here the timeout bounds the wait for a free connection, which a burst of work makes longer than connecting.
      connectionTimeoutMillis: 15 * SECOND,
      Client: class extends Client {
        constructor() {
          super(config());
        }
      },
      async onConnect(client) {
        if (settings) await client.query(settings);
        await onConnect?.(client);
      },
    });
    // The pool drops an idle connection that fails, and opens another when one is needed.
    this.#pool.on("error", () => {});
  }

  async connect(): Promise<pg.PoolClient> {
    const refusals: unknown[] = [];
    for (;;) {
      const way = this.#way;
      try {
        if (this.#abandoned?.aborted) throw new Error("it did not answer before Rouse had to stop");
        return await this.#pool.connect();
      } catch (error) {
        if (!isRefusal(error)) throw error;
        if (refusals.push(error) >= this.#ways.length) break;
        if (this.#way === way) this.#way = (way + 1) % this.#ways.length;
      }
    }
    // A certificate may have been renewed.
    this.#ways = this.#readWays();
    this.#way = 0;
    throw refusalOf(refusals);
  }

  query(statement: string | pg.QueryConfig, values?: unknown[]): Promise<pg.QueryResult> {
    return this.use((client) => client.query(statement, values));
  }

  /** A connection on which anything failed is closed. */
  async use<T>(work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await this.connect();
    let failed = true;
    try {
      const result = await work(client);
      failed = false;
      return result;
    } finally {
      client.release(failed);
    }
  }

  end(): Promise<void> {
    return this.#pool.end();
  }

  #readWays(): Way[] {
    const { connectionString, tls } = this.#address;
    const isUnixSocket = new pg.Client({ connectionString, ssl: true }).host.startsWith("/");
    if (isUnixSocket) return [false];
    const ways = waysOf(tls, process.env);
    const isDirect = /[?&]sslnegotiation=direct/.test(connectionString) || process.env.PGSSLNEGOTIATION === "direct";
    return isDirect && ways.some(Boolean) ? ways.filter(Boolean) : ways;
  }

  #newSocket(): Socket {
    const socket = new Socket();
    this.#sockets.add(socket.on("close", () => this.#sockets.delete(socket)));
    // For a call that was already waiting for its turn. The driver connects first, which would undo this.
    if (this.#abandoned?.aborted) setImmediate(() => socket.destroy());
    return socket;
  }
}

function statementsFor(own: Timeouts, chosen: Timeouts): string {
  return TIMEOUTS.flatMap((name) => {
    const value = chosen[name] ?? own[name];
    return value === undefined ? [] : [`set ${name} = ${pg.escapeLiteral(String(value))}`];
  }).join("; ");
}

/**
 * SQLSTATE classes: connection, authorization, missing database, resources such as the disk, shutdown and timeout, I/O,
 * and corruption. Then a read-only standby, and a transaction ended for being idle.
 */
const UNAVAILABLE = /^(08|28|3D|53|57|58|XX00[12]|25006|25P03)/;

/** Awaits a call to the driver. Trouble with the server or the network becomes `unavailable`. */
export async function reach<T>(call: () => Promise<T>): Promise<T> {
  try {
    return await call();
  } catch (error) {
    if (error instanceof RouseError) throw error;
    if (error instanceof pg.DatabaseError && !UNAVAILABLE.test(error.code ?? "")) throw error;
    throw unavailable(error);
  }
}

/** Only the driver's words are kept: its errors can carry the connection's settings, password included. */
export function unavailable(error: unknown): RouseError {
  const reason = messageOf(error instanceof AggregateError ? error.errors[0] : error);
  return new RouseError(
    "unavailable",
    `The database is unavailable: ${reason}. Check that PostgreSQL is running and database.url is right, then try again.`,
  );
}
