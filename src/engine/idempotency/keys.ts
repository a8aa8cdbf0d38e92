/** The stored idempotency keys. */
import { DAY } from "../../base/clock.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";

export const KEY_DAYS = 1;

export type StoredKey = RowOf<"idempotency_keys">;
export type Key = Pick<StoredKey, "id" | "owner_id" | "input_hash" | "attempt">;
export type Kept = Pick<StoredKey, "reply" | "withheld">;

export function findKey(db: Db, id: string, now: number): Promise<StoredKey | undefined> {
  const keys = db.selectFrom("idempotency_keys").selectAll();
  return keys
    .where("id", "=", id)
    .where("created_at", ">", now - KEY_DAYS * DAY)
    .executeTakeFirst();
}

/** False if another request holds it. On PostgreSQL it waits for that request's write to end. */
export async function saveKey({ db, now }: Tx, key: Key, kept: Kept): Promise<boolean> {
  const row = { ...key, ...kept, created_at: now };
  const saved = await db
    .insertInto("idempotency_keys")
    .values(row)
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet(row)
        .where((eb) =>
          eb("idempotency_keys.attempt", "=", key.attempt).or(
            "idempotency_keys.created_at",
            "<=",
            now - KEY_DAYS * DAY,
          ),
        ),
    )
    .returning("id")
    .executeTakeFirst();
  return saved !== undefined;
}

export async function dropKey({ db }: Tx, { id, attempt }: Key): Promise<void> {
  await db.deleteFrom("idempotency_keys").where("id", "=", id).where("attempt", "=", attempt).execute();
}
