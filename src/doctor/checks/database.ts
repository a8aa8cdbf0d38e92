/** Whether a start could use the database. It only reads, and takes no lock that a running server would mind. */
import { messageOf } from "../../base/errors.ts";
import type { Finding, OwnCheck, Subject } from "../check.ts";

export function databaseCheck({ config, home, store, migrations }: Subject): OwnCheck {
  const { url } = config.database;
  const name = url ? "PostgreSQL" : `SQLite, in ${home}`;

  async function look(): Promise<string> {
    // A process that reads its own SQLite file from outside loses its locks on it.
    if (store) return store.check().then(() => "It is in use, and can be written.");
    if (url) return (await import("./database/postgres.ts")).lookAtPostgres(url, home, migrations);
    return (await import("./database/sqlite.ts")).lookAtSqlite(home, migrations);
  }

  return {
    name: "database",
    reads: ["database"],
    run: () =>
      look().then(
        (state): Finding => ({ ok: true, detail: `${name}. ${state}` }),
        (error: unknown): Finding => {
          // The store's errors say what is wrong in their first sentence, and then what to do.
          const [fault, ...rest] = messageOf(error).split(/(?<=\.) (?=[A-Z])/);
          const advice =
            rest.join(" ") || `Check that Rouse's user may read and write ${url ? "that database" : home}.`;
          return { ok: false, detail: `${name}. ${fault}`, advice };
        },
      ),
  };
}
