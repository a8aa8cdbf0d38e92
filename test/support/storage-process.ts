/** A process for storage tests to kill or freeze. It plays one role, and reports on standard output. */
import { once } from "node:events";
import { sql } from "kysely";
import { systemClock } from "../../src/base/clock.ts";
import { createLog } from "../../src/base/log.ts";
import { openQueue } from "../../src/queue/open.ts";
import { openStore } from "../../src/store/open.ts";

const { home, url, role } = JSON.parse(process.env.STORAGE);
const options = { home, url, clock: systemClock, log: createLog("silent") };
const store = await openStore(options);
const row = (id, subject = "") => ({ id, queue: "test", subject, due_at: 0, failures: 0, created_at: 0 });

const roles = {
  /** Writes rows in pairs from several loops, and names each pair once it is acknowledged. */
  writer() {
    for (let loop = 0; loop < 8; loop++) {
      (async () => {
        for (let n = 0; ; n++) {
          const id = `${process.pid}-${loop}-${n}`;
          await store.write(async (tx) => {
            for (const half of "ab")
              await tx.db
                .insertInto("jobs")
                .values(row(`${id}${half}`))
                .execute();
          });
          console.log(id);
        }
      })();
    }
  },

  /** Makes a write too large for the disk between two small ones. */
  async filler() {
    const rows = [row("before"), row("huge", "x".repeat(8_000_000)), row("after")];
    const results = await Promise.allSettled(
      rows.map((values) => store.write((tx) => tx.db.insertInto("jobs").values(values).execute())),
    );
    console.log(results.map((result) => result.reason?.code ?? "ok").join());
  },

  /** Freezes while one transaction holds the lock on every row and others wait for it. */
  async freezer() {
    const lock = (tx) => tx.db.updateTable("jobs").set({ subject: "frozen" }).execute();
    const waiting =
      "select from pg_locks join pg_stat_activity using (pid) where not granted and datname = current_database()";
    for (let n = 0; n < 6; n++) {
      store
        .write(async (tx) => {
          await lock(tx);
          await once(process.stdin, "data");
        })
        .catch((error) => console.log(error.code));
    }
    while ((await sql.raw(waiting).execute(store.db)).rows.length < 5);
    console.log("locked");
    process.kill(process.pid, "SIGSTOP");
  },

  /** Holds each job until told to go on. Then the job named `fail` fails, the others succeed, and it stops. */
  async worker() {
    const queue = await openQueue({ ...options, store });
    const told = once(process.stdin, "data");
    queue.work("runs", 2, async (job) => {
      console.log(job.id);
      await told;
      if (job.subject === "fail") throw new Error("failed");
    });
    told.then(() => queue.stop()).then(() => console.log("stopped"));
  },
};

await roles[role]();
// It lives until it is killed, or its test is gone.
process.stdin.resume().on("end", () => process.exit());
