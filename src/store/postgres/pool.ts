/** Connections to PostgreSQL that outlive a database restart, and cannot hold locks for a frozen process. */
import pg from "pg";
import { SECOND } from "../../base/clock.ts";
import { messageOf, RouseError } from "../../base/errors.ts";

const CONNECT_TIMEOUT = 3 * SECOND;

const types = new pg.TypeOverrides();
// Times, counts, money and their sums all fit in a double.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

export class Client extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super({
      application_name: "rouse",
      types,
      keepAlive: true,
      pipeline: true,
      idle_in_transaction_session_timeout: 5 * SECOND,
      statement_timeout: 15 * SECOND,
      // For a server that has gone without closing the connection.
      query_timeout: 16 * SECOND,
      ...config,
      connectionTimeoutMillis: CONNECT_TIMEOUT,
    });
    // A lost connection also fails the query that meets it, which is where it is handled.
    this.on("error", () => {});
  }
}

export function createPool(url: string, config: pg.PoolConfig): pg.Pool {
  // Here the timeout bounds the wait for a free connection, which a burst of work makes longer than connecting.
  const pool = new pg.Pool({ ...config, connectionString: url, Client, connectionTimeoutMillis: 15 * SECOND });
  // The pool drops an idle connection that fails, and opens another when one is needed.
  return pool.on("error", () => {});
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
