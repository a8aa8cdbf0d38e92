import { connect } from "../../../store/connection.ts";
import { describeUnmoved } from "../../../store/move/unmoved.ts";
import { DatabaseClock, describeSkew, TOLERATED_SKEW } from "../../../store/postgres/clock.ts";
import { Pool } from "../../../store/postgres/pool.ts";
import { refuseSharedSessions } from "../../../store/postgres/pooler.ts";
import { queryOn } from "../../../store/postgres/session.ts";
import type { Db } from "../../../store/store.ts";
import type { Subject } from "../../check.ts";
import { describeFormat } from "./format.ts";

/** The queue makes a schema of its own, which takes a right on the database. */
const STATE = `select
  to_regclass('rouse_format') is not null as started,
  current_setting('transaction_read_only') = 'on' as read_only,
  has_schema_privilege(current_schema(), 'create')
    and (to_regnamespace('pgboss') is not null or has_database_privilege(current_database(), 'create')) as may_create`;

export async function lookAtPostgres(url: string, home: string, plugins: Subject["migrations"]): Promise<string> {
  await refuseSharedSessions(url);
  const pool = new Pool(url, { max: 1 });
  const query = queryOn(pool);
  try {
    const [state] = (await query(STATE)).rows as Record<"started" | "read_only" | "may_create", boolean | null>[];
    if (state?.read_only) throw new Error("It is read-only. Give database.url the address of the primary server.");
    if (!state?.may_create) {
      throw new Error("The role may not create tables there. Make it the owner of the database.");
    }
    const version = state.started ? (await query("select version from rouse_format")).rows.length : 0;
    const db: Db = connect("postgres", query);
    const format = await describeFormat(version, db, plugins);
    const clock = new DatabaseClock();
    await clock.follow(db);
    if (Math.abs(clock.skew) > TOLERATED_SKEW) throw new Error(describeSkew("this machine", clock.skew));
    const unmoved = version === 0 && describeUnmoved(home);
    return unmoved ? `${format}\n${unmoved} To bring them, run \`rouse database move URL\` before that.` : format;
  } finally {
    await pool.end();
  }
}
