/** Cuts one node at a time off from PostgreSQL, by a relay that goes silent and later heals. */
import { SECOND, sleep, systemClock } from "../../src/base/clock.ts";
import { startRelay } from "../support/relay.ts";

/** Past the silence after which a node is taken for dead; short of it; and past the node's own timeouts too. */
const SECONDS = [13, 2, 18, 6];

/** On SQLite there is nothing to cut. */
export async function preparePartitions(nodes, random) {
  const relays = await Promise.all(nodes.flatMap(({ databaseUrl }) => (databaseUrl ? startRelay(databaseUrl) : [])));
  const ending = new AbortController();
  let cutOff: unknown;
  let count = 0;
  let cutting: Promise<void> | undefined;

  /** A node that is starting would exit, so `pick` gives only one that is up, and is best in the middle of a run. */
  async function keepCutting(pick) {
    while (!ending.signal.aborted) {
      cutOff = pick();
      if (cutOff) {
        const relay = relays[nodes.indexOf(cutOff)];
        relay.stall();
        // The first is seen through, so that even the shortest test has a takeover.
        await sleep(
          systemClock,
          (SECONDS[count % SECONDS.length] + random()) * SECOND,
          count++ > 0 ? ending.signal : undefined,
        );
        relay.restore();
        cutOff = undefined;
        await sleep(systemClock, (2 + random() * 4) * SECOND, ending.signal);
      }
      await sleep(systemClock, 20, ending.signal);
    }
  }

  return {
    /** The part of a node's config that leads it through its relay. */
    configOf: (node) => relays.length > 0 && { database: { url: relays[nodes.indexOf(node)].url } },
    isCutOff: (node) => node === cutOff,
    start(pick) {
      if (relays.length > 0) cutting = keepCutting(pick);
    },
    /** Gives how many there were. */
    async heal() {
      ending.abort();
      await cutting;
      return count;
    },
    close: () => Promise.all(relays.map((relay) => relay.close())),
  };
}
