/** The stored rows of a real server, read from beside it. */
import { systemClock } from "../../src/base/clock.ts";
import { createLog } from "../../src/base/log.ts";
import { openStore } from "../../src/store/open.ts";

const TABLES = ["tasks", "runs", "turns", "messages", "tool_calls", "usage", "cards", "events", "decisions"] as const;

/** A function from a key to the rows that have it. */
export function index(rows, key) {
  const groups = new Map();
  for (const row of rows) groups.set(row[key], [...(groups.get(row[key]) ?? []), row]);
  return (value) => groups.get(value) ?? [];
}

/** Open only for the moment, so that a restarted SQLite server has to recover its file alone. */
export async function withStore(node, use) {
  const log = createLog("silent");
  const store = await openStore({ home: node.home, url: node.databaseUrl, clock: systemClock, log, shared: true });
  try {
    return await use(store);
  } finally {
    await store.close();
  }
}

/** By table, oldest first, with each message's body spread into its row, and each run's ending into its turn's. */
export function readRows(node, tables = TABLES) {
  return withStore(node, async ({ db }) => {
    const rows = {};
    for (const table of tables) {
      const order = table === "tool_calls" ? "call_id" : "seq";
      const found = await db.selectFrom(table).selectAll().orderBy(order).execute();
      rows[table] = table === "messages" ? found.map(({ body, ...row }) => ({ ...row, ...JSON.parse(body) })) : found;
    }
    const runsOf = index(rows.runs ?? [], "id");
    for (const turn of rows.turns ?? []) {
      const [run] = runsOf(turn.run_id);
      if (run && turn.status === "ended") Object.assign(turn, { ending: run.status, error_kind: run.error_kind });
    }
    return rows;
  });
}
