/** Writes are made in the order in which they come, so only a few of one user's may stand in that line at once. */
import pLimit, { type LimitFunction } from "p-limit";
import type { Store, Tx } from "../../store/store.ts";

/** Half of the connections to PostgreSQL. */
const AT_ONCE = 5;

const lines = new WeakMap<Store, Map<string, LimitFunction>>();

export function writeAs<T>(store: Store, userId: string, work: (tx: Tx) => Promise<T>): Promise<T> {
  const users = lines.get(store) ?? new Map<string, LimitFunction>();
  const line = users.get(userId) ?? pLimit(AT_ONCE);
  lines.set(store, users.set(userId, line));
  return line(() => store.write(work));
}
