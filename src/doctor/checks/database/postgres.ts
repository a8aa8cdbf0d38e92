import { connect } from "../../../store/connection.ts";
import { createPool } from "../../../store/postgres/pool.ts";
import { queryOn } from "../../../store/postgres/session.ts";
import type { Subject } from "../../check.ts";
import { describeFormat } from "./format.ts";

/** The queue makes a schema of its own, which takes a right on the database. */
const STATE = `select
  to_regclass('rouse_format') is not null as started,
  current_setting('transaction_read_only') = 'on' as read_only,
  has_schema_privilege(current_schema(), 'create')
    and (to_regnamespace('pgboss') is not null or has_database_privilege(current_database(), 'create')) as may_create`;

export async function lookAtPostgres(url: string, plugins: Subject["migrations"]): Promise<string> {
  const pool = createPool(url, { max: 1 });
  const query = queryOn(pool);
  try {
    const [state] = (await query(STATE)).rows as Record<"started" | "read_only" | "may_create", boolean | null>[];
    if (state?.read_only) throw new Error("It is read-only. Give database.url the address of the primary server.");
    if (!state?.may_create) {
      throw new Error("The role may not create tables there. Make it the owner of the database.");
    }
    const version = state.started ? (await query("select version from rouse_format")).rows.length : 0;
    return await describeFormat(version, connect("postgres", query), plugins);
  } finally {
    await pool.end();
  }
}
