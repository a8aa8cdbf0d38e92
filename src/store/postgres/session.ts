/** Statements and transactions on a pool's connections. */
import type { QueryResult } from "kysely";
import { hasCode } from "../../base/errors.ts";
import { runBatch, type Statement } from "./batch.ts";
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
const BY_INDEX: Statement = {
  text: "select set_config('enable_seqscan', 'off', true), set_config('jit', 'off', true)",
  values: [],
  name: "rouse_by_index",
};
const BEGIN: Statement = { text: "begin", values: [], name: "rouse_begin" };
const COMMIT: Statement = { text: "commit", values: [], name: "rouse_commit" };

/** Another machine's migration has changed a table under a kept plan. */
export const STALE_PLAN = "0A000";

export function queryOn(target: Pick<Pool, "query">): Query {
  return async (text, values) => {
    const { rows, rowCount } = await reach(() => target.query({ text, values }));
    return { rows: rows ?? [], numAffectedRows: BigInt(rowCount ?? 0) };
  };
}

const NOTHING: QueryResult<unknown> = { rows: [] };

/** For reads that are made often, and always go by an index. Those that are made at once share a round trip. */
export function plannedReads(pool: Pool): Query {
  let gathering: { statements: Statement[]; results: Promise<QueryResult<unknown>[]> } | undefined;
  return async (text, values = []) => {
    if (!gathering) {
      const statements = [BY_INDEX];
      const results = new Promise((resolve) => process.nextTick(resolve)).then(() => {
        gathering = undefined;
        return reach(() => pool.use((client) => runBatch(client, statements)));
      });
      gathering = { statements, results };
    }
    const place = gathering.statements.push({ text, values, name: nameOf(text) }) - 1;
    return (await gathering.results)[place] ?? NOTHING;
  };
}

/**
 * A round trip costs more than a small statement. So those that are made at once share one, and those that nobody waits
 * for go out with the next that is.
 */
export async function inTransaction<T>(pool: Pool, work: (query: Query) => Promise<T>): Promise<T> {
  const client = await reach(() => pool.connect());
  const sendAlone = queryOn(client);
  const sent: Promise<unknown>[] = [];
  // Every later statement fails too, but only because of this one.
  let failure: { code?: string } | undefined;
  let gathering: { statements: Statement[]; results: Promise<QueryResult<unknown>[]>; send(): void } | undefined;

  function watch<Result>(sending: Promise<Result>): Promise<Result> {
    const result = sending.catch((error) => {
      failure ??= error;
      throw failure;
    });
    sent.push(result.catch(() => {}));
    return result;
  }

  function flush(): void {
    gathering?.send();
    gathering = undefined;
  }

  function add(statement: Statement): Promise<QueryResult<unknown>[]> {
    if (!gathering) {
      const statements: Statement[] = [];
      let send = (): void => {};
      const results = new Promise<QueryResult<unknown>[]>((resolve) => {
        send = () => resolve(reach(() => runBatch(client, statements)));
      });
      gathering = { statements, results: watch(results), send };
      // It comes once no microtask is left, when the work can go no further without an answer.
      process.nextTick(flush);
    }
    gathering.statements.push(statement);
    return gathering.results;
  }

  const query: Query = async (text, values = [], wanted) => {
    if (failure) throw failure;
    // It may be several statements, as in a migration, which a batch cannot take.
    if (values.length === 0 && wanted === undefined) {
      flush();
      return watch(sendAlone(text));
    }
    const place = gathering?.statements.length ?? 0;
    const results = add({ text, values, name: nameOf(text) });
    return wanted === false ? NOTHING : ((await results)[place] ?? NOTHING);
  };

  let broken = false;
  try {
    void add(BEGIN);
    void add(BY_INDEX);
    const value = await work(query);
    if (failure) throw failure;
    void add(COMMIT);
    await Promise.all(sent);
    // After a failure, PostgreSQL answers a commit with a rollback, and no error.
    if (failure) throw failure;
    return value;
  } catch (error) {
    await Promise.all(sent);
    broken = failure?.code === STALE_PLAN || hasCode(failure, "unavailable");
    // Closing the connection rolls back too.
    broken ||= await sendAlone("rollback").then(
      () => false,
      () => true,
    );
    throw failure ?? error;
  } finally {
    client.release(broken);
  }
}
