/** Rouse keeps locks, settings, plans and a LISTEN on each connection, so a pooler must give each a session of its own. */
import type pg from "pg";
import { RouseError } from "../../base/errors.ts";
import { Pool, reach } from "./pool.ts";

/** A pooler that others keep busy can give the right answers by chance, but not this often. */
const ROUNDS = 20;

/** It sets nothing, since in such a pooler a setting would stay behind for other programs. */
export async function refuseSharedSessions(url: string): Promise<void> {
  const pool = new Pool(url, { max: 2, timeouts: null });
  const clients: pg.PoolClient[] = [];
  async function open(): Promise<pg.PoolClient> {
    const client = await reach(() => pool.connect());
    clients.push(client);
    return client;
  }
  try {
    const first = await open();
    const session = await sessionOf(first);
    // A pooler makes up the process id that a client is told as it logs in.
    if (session === (first as { processID?: number }).processID) return;
    const second = await open();
    const other = await sessionOf(second);
    for (let round = 0; round < ROUNDS; round++) {
      if (session === other || session !== (await sessionOf(first)) || other !== (await sessionOf(second))) {
        throw new RouseError(
          "invalid",
          "The database is behind a pooler in transaction mode or statement mode, which Rouse cannot use. " +
            "Set PgBouncer's pool_mode to session for this database, or give the address of PostgreSQL itself.",
        );
      }
    }
  } finally {
    for (const client of clients) client.release(true);
    await pool.end();
  }
}

async function sessionOf(client: pg.ClientBase): Promise<number | undefined> {
  return (await reach(() => client.query<{ id: number }>("select pg_backend_pid() as id"))).rows[0]?.id;
}
