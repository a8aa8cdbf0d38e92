/** Gathers the writes that may share a transaction. Its round trips and its commit are most of what a small one costs. */
import { hasCode } from "../../base/errors.ts";
import type { Sharing, Tx } from "../store.ts";

const MOST_TOGETHER = 25;

export type Work = (tx: Tx) => Promise<unknown>;

interface Ways {
  alone(work: Work): Promise<unknown>;
  /** In one transaction, which fails rather than wait long for a lock, since it holds those of several tasks. */
  together(works: Work[]): Promise<unknown[]>;
}

interface Group {
  works: Map<string, Work>;
  /** Nothing, if each has to be written alone. */
  values: Promise<unknown[] | undefined>;
}

/** The writes that come in one round of the event loop go together. */
export function sharedWrites({ alone, together }: Ways): (work: Work, sharing: Sharing) => Promise<unknown> {
  const open = new Map<string, Group[]>();

  function begin(kind: string): Group {
    const works = new Map<string, Work>();
    const values = new Promise((resolve) => setImmediate(resolve)).then(async () => {
      open.delete(kind);
      if (works.size === 1) return undefined;
      return together([...works.values()]).catch((error: unknown) => {
        // It may have committed. Any other failure has undone them all, and does not say whose it was.
        if (hasCode(error, "unavailable")) throw error;
        return undefined;
      });
    });
    const group = { works, values };
    open.set(kind, [...(open.get(kind) ?? []), group]);
    return group;
  }

  return async (work, { kind, key }) => {
    const groups = open.get(kind) ?? [];
    // A lock keeps no write from another in its own transaction.
    if (groups.some(({ works }) => works.has(key))) return alone(work);
    const group = groups.find(({ works }) => works.size < MOST_TOGETHER) ?? begin(kind);
    const place = group.works.size;
    group.works.set(key, work);
    const values = await group.values;
    return values ? values[place] : alone(work);
  };
}
