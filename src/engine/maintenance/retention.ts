/** Removes what is older than it is kept for. */

import type { SelectQueryBuilder } from "kysely";
import { DAY } from "../../base/clock.ts";
import type { Db } from "../../store/store.ts";
import type { Tables } from "../../store/tables.ts";
import type { Core } from "../core/core.ts";
import { removeWork } from "../deleting/remove.ts";
import { KEY_DAYS } from "../idempotency/keys.ts";
import { UNFINISHED } from "../turns/turns.ts";

function daysAgo({ clock }: Core, days: number): number {
  return Math.floor(clock.now() - days * DAY);
}

/**
 * Soft-deletes the conversations of expired runs, so that nobody opens or answers one that is about to go, and then
 * purges both. A run that never had a conversation goes at once.
 */
export async function purgeRuns(core: Core, limit: number): Promise<number> {
  const days = core.policy.run_history_retention_days;
  if (days <= 0) return 0;
  const expired = await expiredRuns(core.store.db, daysAgo(core, days), limit);
  if (expired.length === 0) return 0;
  const conversations = expired.flatMap((run) => run.conversation_id ?? []);
  const bare = expired.filter((run) => run.conversation_id === null).map((run) => run.id);
  await core.store.write(async ({ db, now }) => {
    if (conversations.length > 0) {
      await db.updateTable("conversations").set({ deleted_at: now }).where("id", "in", conversations).execute();
    }
    if (bare.length > 0) await db.deleteFrom("runs").where("id", "in", bare).execute();
  });
  await purgeSoftDeleted(core, limit);
  return expired.length;
}

/** Leaves out a run in whose conversation the agent is answering someone right now, or that a trial has yet to repeat. */
function expiredRuns(db: Db, before: number, limit: number): Promise<{ id: string; conversation_id: string | null }[]> {
  return db
    .selectFrom("runs")
    .select(["id", "conversation_id"])
    .where("finished_at", "<", before)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom("turns")
            .select("turns.id")
            .whereRef("turns.conversation_id", "=", "runs.conversation_id")
            .where(UNFINISHED),
        ),
      ),
    )
    .where(({ not, exists, selectFrom }) => {
      const replays = selectFrom("runs as replay").select("replay.id").whereRef("replay.replay_of", "=", "runs.id");
      return not(exists(replays.where("replay.finished_at", "is", null)));
    })
    .orderBy("finished_at")
    .limit(limit)
    .execute();
}

/** It goes by the mark alone, so a purge that a crash cut short is completed whatever the retention is by then. */
export async function purgeSoftDeleted({ store }: Core, limit: number): Promise<number> {
  const marked = await store.db
    .selectFrom("conversations")
    .select(["id", "run_id"])
    .where("deleted_at", "is not", null)
    .limit(limit)
    .execute();
  if (marked.length === 0) return 0;
  const conversations = marked.map(({ id }) => id);
  const runs = marked.map(({ run_id }) => run_id);
  await store.write((tx) => removeWork(tx, conversations, runs));
  return marked.length;
}

/** Their decisions go with them. */
export async function purgeEvents(core: Core, limit: number): Promise<number> {
  const before = daysAgo(core, core.config.tasks.event_retention_days);
  const found = await unneededEvents(core.store.db).where("created_at", "<", before).limit(limit).execute();
  if (found.length === 0) return 0;
  const old = found.map(({ seq }) => seq);
  await core.store.write(async ({ db }) => {
    // A rehearsal may have taken one up since. It locks the event, so its run is seen once these locks are had.
    await db.selectFrom("events").select("seq").where("seq", "in", old).orderBy("seq").forUpdate().execute();
    await db
      .deleteFrom("events")
      .where("seq", "in", unneededEvents(db).where("seq", "in", old))
      .execute();
  });
  return old.length;
}

/** Those that are decided, and that no held match or unfinished run refers to. */
function unneededEvents(db: Db): SelectQueryBuilder<Tables, "events", { seq: number }> {
  return db
    .selectFrom("events")
    .select("seq")
    .where("pending", "=", 0)
    .where(({ not, exists, selectFrom }) => {
      const unfinished = selectFrom("runs").select("runs.id").where("finished_at", "is", null);
      const open = selectFrom("decisions")
        .leftJoin("runs", "runs.id", "decisions.run_id")
        .select("decisions.seq")
        .whereRef("decisions.event_id", "=", "events.id")
        .where((eb) => eb("held_subject", "is not", null).or("runs.status", "in", ["queued", "running"]));
      return not(exists(open)).and(not(exists(unfinished.whereRef("runs.event_id", "=", "events.id"))));
    });
}

/** The feed is only for streams that reconnect. */
export function purgeFeed(core: Core, limit: number): Promise<number> {
  return purge(core, "feed", olderThan(core, "feed", 1).limit(limit));
}

/** An unfinished run keeps its count, or a long wait would give it a new allowance. */
export function purgeSchedulings(core: Core, limit: number): Promise<number> {
  const unfinished = core.store.db.selectFrom("runs").select("id").where("finished_at", "is", null);
  const spent = olderThan(core, "schedulings", 1).where("run_id", "not in", unfinished);
  return purge(core, "schedulings", spent.limit(limit));
}

/** The others go with their run. */
export async function purgeDeliveries(core: Core, limit: number): Promise<number> {
  const days = core.policy.run_history_retention_days;
  if (days <= 0) return 0;
  const runless = olderThan(core, "deliveries", days).where("run_id", "is", null).where("due_at", "is", null);
  return purge(core, "deliveries", runless.limit(limit));
}

/** No chat app sends an update again after a day. */
export function purgeBotUpdates(core: Core, limit: number): Promise<number> {
  return purge(core, "bot_updates", olderThan(core, "bot_updates", 2).limit(limit));
}

export async function purgeBotMessages(core: Core, limit: number): Promise<number> {
  const days = core.policy.run_history_retention_days;
  if (days <= 0) return 0;
  return purge(
    core,
    "bot_messages",
    olderThan(core, "bot_messages", days).where("pending_id", "is", null).limit(limit),
  );
}

export async function purgeKeys(core: Core, limit: number): Promise<number> {
  const before = daysAgo(core, KEY_DAYS);
  const old = (await olderThan(core, "idempotency_keys", KEY_DAYS).limit(limit).execute()).map(({ seq }) => seq);
  if (old.length === 0) return 0;
  // A new request may have taken one over since.
  await core.store.write(({ db }) =>
    db.deleteFrom("idempotency_keys").where("seq", "in", old).where("created_at", "<", before).execute(),
  );
  return old.length;
}

type Log = "idempotency_keys" | "feed" | "schedulings" | "deliveries" | "bot_updates" | "bot_messages";
type Rows = SelectQueryBuilder<Tables, Log, { seq: number }>;

/** By time and not by position: after the clock was set back, the first rows are not the oldest. */
function olderThan(core: Core, table: Log, days: number): Rows {
  return core.store.db.selectFrom(table).select("seq").where("created_at", "<", daysAgo(core, days));
}

async function purge({ store }: Core, table: Log, rows: Rows): Promise<number> {
  const old = (await rows.execute()).map((row) => row.seq);
  if (old.length > 0) await store.write(({ db }) => db.deleteFrom(table).where("seq", "in", old).execute());
  return old.length;
}
