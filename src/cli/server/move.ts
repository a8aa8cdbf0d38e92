/** `rouse database move`. The configuration says which plugins' tables there are. */
import { systemClock as clock } from "../../base/clock.ts";
import { invalid } from "../../base/errors.ts";
import { loadPlugins } from "../../plugin-host/host.ts";
import { type Moved, moveDatabase } from "../../store/move/move.ts";
import { home } from "../home.ts";
import { readSettings } from "./settings.ts";

export async function move(given: string, options: { config?: string; leaveUnknown?: boolean }): Promise<Moved> {
  const url = given.trim();
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw invalid("url", "The address must start with postgres://, as in postgres://rouse@db.example.com/rouse.");
  }
  const { config } = readSettings(options.config);
  const { log, migrations, afterMove } = await loadPlugins({ config, home: home(), clock, logLevel: "warn" });
  const leaveUnknown = options.leaveUnknown ?? false;
  return moveDatabase({ home: home(), url, clock, log, plugins: migrations, afterMove, leaveUnknown });
}

export function describeMove({ tables, left, already }: Moved): string {
  const counts = Object.values(tables);
  const rows = counts.reduce((sum, count) => sum + count, 0).toLocaleString("en-US");
  const what = `${rows} rows of ${counts.length} tables`;
  return [
    already ? `The move was already done: PostgreSQL has the same ${what}.` : `Copied and verified ${what}.`,
    ...(left.length > 0 ? [`Left in SQLite: ${left.join(", ")}.`] : []),
    "Now set database.url to that address, and run `rouse serve`.",
    "The SQLite file is kept. A server on it would fire the same tasks a second time.",
  ].join("\n");
}
