/** Jobs in a table. Claims are kept in memory, so a claim costs no commit and a restart frees them all. */
import type { Clock } from "../base/clock.ts";
import { newOrderedId } from "../base/ids.ts";
import { inserter, prepared } from "../store/prepared.ts";
import type { Db, Store } from "../store/store.ts";
import type { RowOf } from "../store/tables.ts";
import type { Backlog, Claim } from "./backlog.ts";

/** The `due_at` of a job with no delay, which a clock that goes back must not hold up. */
const AT_ONCE = 0;

const insertJob = inserter("jobs");
const deleteJob = prepared((db, { seq }: { seq: number }) => db.deleteFrom("jobs").where("seq", "=", seq));

/** Both reads are short ranges of the index, however long the backlog is. */
const [selectDelayed, selectUndelayed] = [jobsDue(">"), jobsDue("=")];

function jobsDue(when: ">" | "="): (db: Db, values: { queue: string; limit: number }) => Promise<RowOf<"jobs">[]> {
  return prepared((db, { queue, limit }) =>
    db
      .selectFrom("jobs")
      .selectAll()
      .where("queue", "=", queue)
      .where("due_at", when, AT_ONCE)
      .orderBy("due_at")
      .orderBy("seq")
      .limit(limit),
  );
}

export function sqliteBacklog(store: Store, clock: Clock): Backlog {
  const held = new Set<string>();

  function hold({ seq, id, queue, subject, failures }: RowOf<"jobs">): Claim {
    held.add(id);
    return {
      job: { id, subject },
      failures,
      complete: () =>
        store.write(async (tx) => {
          await deleteJob(tx.db, { seq });
        }),
      async retry(at) {
        await store.write(async (tx) => {
          await tx.db
            .updateTable("jobs")
            .set({ due_at: at, failures: failures + 1 })
            .where("seq", "=", seq)
            .execute();
          tx.signal("queue", queue);
        });
      },
      release: () => held.delete(id),
    };
  }

  return {
    async send(tx, queue, subject, at = tx.now) {
      const id = newOrderedId("job");
      const due_at = at > tx.now ? at : AT_ONCE;
      await insertJob(tx.db, { id, queue, subject, due_at, failures: 0, created_at: tx.now });
      tx.signal("queue", queue);
      return id;
    },

    // There is no other process to take a job.
    async assertInHand() {},

    watch: (queue, wake) => store.signals.on("queue", (name) => name === queue && wake()),

    async claim(queue, limit) {
      const enough = { queue, limit: limit + held.size };
      const delayed = await selectDelayed(store.db, enough);
      const undelayed = await selectUndelayed(store.db, enough);
      const now = clock.now();
      const due = [...undelayed, ...delayed.filter((job) => job.due_at <= now)].filter((job) => !held.has(job.id));
      return {
        claims: due
          .sort((a, b) => a.seq - b.seq)
          .slice(0, limit)
          .map(hold),
        nextAt: delayed.find((job) => job.due_at > now)?.due_at ?? Infinity,
      };
    },

    async close() {},
  };
}
