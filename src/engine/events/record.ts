/** Writes to the ledger. Everyone reads it, so a payload never holds a title, a prompt or an answer. */
import { type SelectQueryBuilder, sql } from "kysely";
import { newId } from "../../base/ids.ts";
import type { Payload } from "../../match/event-type.ts";
import { type NewRow, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import type { Cause } from "../core/operation.ts";
import { sendPluginJob } from "../core/plugin-jobs.ts";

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
  /** Its source has `users`. */
  restricted?: boolean;
  payload: Payload;
  /** Whose work it is about. Only their tasks hear it. Null is for everyone. */
  ownerId: string | null;
  causedBy: Cause | null;
}

function listeningTo(db: Db, type: string, ownerId?: string | null): SelectQueryBuilder<Tables, "tasks", object> {
  const all = db.selectFrom("tasks").where("on_type", "=", type).where("status", "!=", "cancelled");
  return ownerId ? all.where("owner_id", "=", ownerId) : all;
}

const insertEvent = prepared((db, row: NewRow<"events">) =>
  db
    .insertInto("events")
    .values({ ...row, pending: sql`cast(exists ${listeningTo(db, row.type, row.owner_id).select("id")} as integer)` })
    .onConflict((conflict) => conflict.columns(["source", "dedupe_key"]).doNothing())
    .returning(["seq", "id", "pending"]),
);

/**
 * Gives the event's id, or nothing for a duplicate. It notes the tasks that listen at this moment without locking
 * them, and leaves the deciding to a job.
 */
export async function recordEvent(core: Core, tx: Tx, event: NewEvent): Promise<string | undefined> {
  const [recorded] = await insertEvent(tx.db, {
    id: newId("evt"),
    created_at: tx.now,
    type: event.type,
    source: event.source,
    dedupe_key: event.dedupeKey,
    scope: event.scope,
    subject: [event.source, event.scope, event.subject].filter((part) => part !== undefined).join(":"),
    // Left out, it makes a statement of its own, which looks at everyone's tasks.
    owner_id: event.ownerId ?? undefined,
    payload: JSON.stringify(event.payload),
    caused_by: event.causedBy?.id ?? null,
    chain: JSON.stringify(event.causedBy?.chain ?? []),
    aliases: JSON.stringify(event.aliases ?? []),
    ignored_actor: event.ignoredActor ? 1 : 0,
    restricted: event.restricted ? 1 : 0,
  });
  if (!recorded) return undefined;
  if (recorded.pending) {
    await tx.db
      .insertInto("undecided")
      .columns(["task_id", "event_seq"])
      .expression(
        listeningTo(tx.db, event.type, event.ownerId).select((eb) => [
          "id",
          eb.cast(eb.val(recorded.seq), "bigint").as("event_seq"),
        ]),
      )
      .execute();
    await core.queue.send(tx, "events", recorded.id);
  }
  for (const kind of core.eventJobs.get(event.type) ?? []) {
    await sendPluginJob(core, tx, { kind, subject: recorded.id, cause: event.causedBy, owner: event.ownerId });
  }
  return recorded.id;
}
