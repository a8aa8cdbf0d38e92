/** Statements and transactions on a pool's connections. */
import type { QueryResult } from "kysely";
import { hasCode } from "../../base/errors.ts";
import { type Pool, reach } from "./pool.ts";

export type Query = (sql: string, parameters?: unknown[], wanted?: boolean) => Promise<QueryResult<unknown>>;

const MOST_PREPARED = 300;
/** Lists of values make endless variants. */
const LIST = / in \(\$/;
const names = new Map<string, string>();

/** Planning a small statement costs more than running it, so each connection keeps the plans of those with a name. */
function nameOf(sql: string): string | undefined {
  if (!names.has(sql) && names.size < MOST_PREPARED && !LIST.test(sql)) names.set(sql, `rouse_${names.size}`);
  return names.get(sql);
}

/** A kept plan must still be good when its table has grown, so it goes by an index even while a scan is cheaper. */
const BEGIN = "begin; set local enable_seqscan = off; set local jit = off";

/** Another machine's migration has changed a table under a kept plan. */
export const STALE_PLAN = "0A000";

export function queryOn(target: Pick<Pool, "query">, { prepared = false } = {}): Query {
  return async (text, values) => {
    const name = prepared && values?.length ? nameOf(text) : undefined;
    const { rows, rowCount } = await reach(() => target.query({ text, values, name }));
    return { rows: rows ?? [], numAffectedRows: BigInt(rowCount ?? 0) };
  };
}

const NOTHING: QueryResult<unknown> = { rows: [] };

/** A round trip costs more than a small statement, so those that nobody waits for go out with the next that is. */
export async function inTransaction<T>(pool: Pool, work: (query: Query) => Promise<T>): Promise<T> {
  const client = await reach(() => pool.connect());
  const send = queryOn(client, { prepared: true });
  const { stream } = client.connection;
  const sent: Promise<unknown>[] = [];
  // Every later statement fails too, but only because of this one.
  let failure: { code?: string } | undefined;
  const query: Query = async (sql, parameters, wanted = true) => {
    if (failure) throw failure;
    stream.cork();
    process.nextTick(() => stream.uncork());
    const result = send(sql, parameters).catch((error) => {
      failure ??= error;
      throw failure;
    });
    sent.push(result.catch(() => {}));
    return wanted ? result : NOTHING;
  };

  let broken = false;
  try {
    await query(BEGIN, [], false);
    const value = await work(query);
    await query("commit", [], false);
    await Promise.all(sent);
    // After a failure, PostgreSQL answers a commit with a rollback, and no error.
    if (failure) throw failure;
    return value;
  } catch (error) {
    await Promise.all(sent);
    broken = failure?.code === STALE_PLAN || hasCode(failure, "unavailable");
    // Closing the connection rolls back too.
    broken ||= await send("rollback").then(
      () => false,
      () => true,
    );
    throw failure ?? error;
  } finally {
    client.release(broken);
  }
}
