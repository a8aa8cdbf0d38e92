/** Writes to the ledger. An event has no owner, so its payload never holds a title, a prompt or an answer. */
import type { Core } from "../../base/core.ts";
import type { Payload } from "../../base/event-type.ts";
import { newId } from "../../base/ids.ts";
import type { Cause } from "../../base/operation.ts";
import { sendPluginJob } from "../../base/plugin-jobs.ts";
import type { Tx } from "../../base/store/store.ts";

export interface NewEvent {
  type: string;
  source: string;
  /** Names the thing that happened, so that it is recorded once. */
  dedupeKey: string;
  scope: string;
  /** What it is about, where that is finer than the scope. */
  subject?: string;
  /** Other names that the scope goes by. */
  aliases?: readonly string[];
  /** Its actor is one of the source's `ignore_actors`. */
  ignoredActor?: boolean;
  payload: Payload;
  /** Whose task it concerns. */
  ownerId: string | null;
  causedBy: Cause | null;
}

/**
 * Gives the event's id, or nothing for a duplicate. It notes the tasks that listen at this moment without locking
 * them, and leaves the deciding to a job.
 */
export async function recordEvent(core: Core, tx: Tx, event: NewEvent): Promise<string | undefined> {
  const listening = tx.db.selectFrom("tasks").where("on_type", "=", event.type).where("status", "!=", "cancelled");
  const heard = await listening.select("id").limit(1).executeTakeFirst();
  const recorded = await tx.db
    .insertInto("events")
    .values({
      id: newId("evt"),
      created_at: tx.now,
      type: event.type,
      source: event.source,
      dedupe_key: event.dedupeKey,
      scope: event.scope,
      subject: [event.source, event.scope, event.subject].filter((part) => part !== undefined).join(":"),
      owner_id: event.ownerId,
      payload: JSON.stringify(event.payload),
      caused_by: event.causedBy?.id ?? null,
      chain: JSON.stringify(event.causedBy?.chain ?? []),
      aliases: JSON.stringify(event.aliases ?? []),
      ignored_actor: event.ignoredActor ? 1 : 0,
      pending: heard ? 1 : 0,
    })
    .onConflict((conflict) => conflict.columns(["source", "dedupe_key"]).doNothing())
    .returning(["seq", "id"])
    .executeTakeFirst();
  if (!recorded) return undefined;
  if (heard) {
    await tx.db
      .insertInto("undecided")
      .columns(["task_id", "event_seq"])
      .expression(listening.select((eb) => ["id", eb.cast(eb.val(recorded.seq), "bigint").as("event_seq")]))
      .execute();
    await core.queue.send(tx, "events", recorded.id);
  }
  for (const kind of core.hearers.get(event.type) ?? []) {
    await sendPluginJob(core, tx, { kind, subject: recorded.id, cause: event.causedBy });
  }
  return recorded.id;
}
