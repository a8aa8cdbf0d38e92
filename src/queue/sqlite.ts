/** Jobs in a table. Claims are kept in memory, so a claim costs no commit and a restart frees them all. */
import type { Clock } from "../base/clock.ts";
import { newOrderedId } from "../base/ids.ts";
import { prepared } from "../store/prepared.ts";
import type { Store } from "../store/store.ts";
import type { RowOf } from "../store/tables.ts";
import type { Backlog, Claim } from "./backlog.ts";
import { FairChoice } from "./fair.ts";
import { SHARED } from "./queue.ts";
import { insertJob, selectNextDue, selectOldest } from "./table.ts";

const deleteJob = prepared((db, { seq }: { seq: number }) => db.deleteFrom("jobs").where("seq", "=", seq));

export function sqliteBacklog(store: Store, clock: Clock): Backlog {
  const held = new Map<string, RowOf<"jobs">>();
  const working = new Set<RowOf<"jobs">>();
  const choices = new Map(SHARED.map((queue) => [queue, new FairChoice(queue)]));

  function hold(row: RowOf<"jobs">): Claim {
    const { seq, id, queue, subject, failures } = row;
    held.set(id, row);
    working.add(row);
    return {
      job: { id, subject },
      failures,
      async complete() {
        working.delete(row);
        await store.write((tx) => deleteJob(tx.db, { seq }), { kind: "done", key: id });
      },
      async retry(at) {
        working.delete(row);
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

  async function oldestDue(queue: string, now: number, limit: number): Promise<RowOf<"jobs">[]> {
    const due = await selectOldest(store.db, { queue, owner_id: "", now, limit: limit + held.size });
    return due.filter((job) => !held.has(job.id)).slice(0, limit);
  }

  return {
    async send(tx, queue, subject, at = tx.now, share = undefined) {
      const id = newOrderedId("job");
      await insertJob(tx, queue, { id, subject, failures: 0, ...share }, at);
      tx.signal("queue", queue);
      return id;
    },

    // There is no other process to take a job.
    async assertInHand() {},

    taskOf: ({ id }) => held.get(id)?.task_id,

    watch: (queue, wake) => store.signals.on("queue", (name) => name === queue && wake()),

    async claim(queue, room) {
      const now = clock.now();
      const look = { ...room, now, taken: held, working: [...working].filter((job) => job.queue === queue) };
      const chosen = await (choices.get(queue)?.choose(store.db, look) ?? oldestDue(queue, now, room.free));
      const [next] = await selectNextDue(store.db, { queue, after: now });
      return { claims: chosen.map(hold), nextAt: next?.due_at ?? Infinity };
    },

    async close() {},
  };
}
