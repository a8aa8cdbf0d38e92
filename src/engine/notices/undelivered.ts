/** A channel that refuses notices, or keeps failing, makes its tasks `undelivered` until it next takes one. */
import { sql } from "kysely";
import { MINUTE } from "../../base/clock.ts";
import type { Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { isNews } from "../usage/cost-limits.ts";
import { findUser } from "../users/users.ts";
import { usesChannel } from "./channels.ts";
import { addFaults, clearEndedProblems, faultOf } from "./faults.ts";
import type { Notice } from "./notice.ts";
import { tellOwner } from "./owner.ts";
import { noteProblem } from "./problems.ts";

type Delivery = RowOf<"deliveries">;

/** A shorter outage is left to the retries. */
const PATIENCE = 5 * MINUTE;

export async function channelWorks(tx: Tx, channel: string): Promise<void> {
  const faults = tx.db.deleteFrom("faults").where("kind", "=", "delivery").where("name", "=", channel);
  if ((await faults.executeTakeFirstOrThrow()).numDeletedRows > 0) await clearEndedProblems(tx);
}

/** Takes the delivery as its attempt has left it. */
export async function noteAttempt(core: Core, tx: Tx, delivery: Delivery): Promise<void> {
  const { status, channel, task_id } = delivery;
  if (status === "delivered") return channelWorks(tx, channel);
  if (status === "pending" && !(await keepsFailing(tx, delivery))) return;

  const pending = tx.db.selectFrom("deliveries").select("task_id").where("channel", "=", channel);
  const marked = tx.db
    .selectFrom("faults")
    .select("task_id")
    .where("kind", "=", "delivery")
    .where("name", "=", channel);
  const tasks = await tx.db
    .selectFrom("tasks")
    .select(["id", "owner_id", "notify", "declared_name", "origin_channel"])
    // What waits behind a pause gets no attempt of its own.
    .where("id", "in", delivery.pause_until === null ? [task_id] : pending.where("due_at", "is not", null))
    .where("status", "!=", "cancelled")
    .where("id", "not in", marked)
    .execute();
  for (const task of tasks) {
    const owner = await findUser(tx.db, task.owner_id);
    // A channel that has left the config is told as such.
    if (!usesChannel(core.config, task, owner, channel)) continue;
    const fault = faultOf(task, { kind: "delivery", name: channel });
    await addFaults(tx, [fault]);
    const notice = noticeOf(delivery, owner.id);
    // A channel may take some notices and refuse others, and so fail and heal all day.
    if ((await noteProblem(core, tx, fault.problem, owner.id, notice)) && (await isNews(tx, owner.id, fault.problem))) {
      await tellOwner(core, tx, owner, notice);
    }
  }
}

async function keepsFailing({ db, now }: Tx, { channel, attempts, created_at, due_at }: Delivery): Promise<boolean> {
  // A first attempt may be late because no server was up. It counts only if the channel asks for a long rest.
  if ((attempts > 1 ? now - created_at : (due_at ?? now) - now) < PATIENCE) return false;
  const delivered = db
    .selectFrom("deliveries")
    .select("seq")
    .where("status", "=", sql.lit("delivered"))
    .where("channel", "=", channel)
    .where("finished_at", ">", created_at);
  return !(await delivered.limit(1).executeTakeFirst());
}

function noticeOf({ channel, error, owner_id }: Delivery, readerId: string): Notice {
  // A channel's words may quote the notice that it refused.
  const why = owner_id === readerId ? `\n\nThe last try: ${error}` : "";
  return {
    type: "undelivered",
    heading: `Notices are not reaching the channel ${channel}`,
    text: `The results are still in Rouse. "rouse channel test ${channel}" shows whether it works again.${why}`,
    path: "/tasks?health=undelivered",
    facts: {},
  };
}
