/** Bearer tokens. Only their hashes are stored, so a copy of the database signs nobody in. */
import { createHash, randomBytes } from "node:crypto";
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Caller } from "../core/operation.ts";

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function issueToken(
  tx: Tx,
  ownerId: string,
  options: { name?: string; profile?: string; token?: string } = {},
): Promise<{ row: RowOf<"tokens">; token: string }> {
  const { name = null, profile = null, token = `rouse_${randomBytes(32).toString("base64url")}` } = options;
  const row = await tx.db
    .insertInto("tokens")
    .values({ id: newId("tok"), created_at: tx.now, owner_id: ownerId, hash: hashOf(token), name, profile })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { row, token };
}

export async function callerOf(db: Db, tokenHash: string): Promise<Caller | undefined> {
  const found = await db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.owner_id")
    .select(["users.id", "users.admin", "tokens.profile", "tokens.id as tokenId"])
    .where("tokens.hash", "=", tokenHash)
    .where("users.disabled_at", "is", null)
    .where("users.team", "=", 0)
    .executeTakeFirst();
  if (!found) return undefined;
  const { id, admin, profile, tokenId } = found;
  return { userId: id, admin: admin === 1, tokenId, agent: profile ? { profile } : null };
}

export async function authenticate(db: Db, token: string): Promise<Caller> {
  const caller = await callerOf(db, hashOf(token));
  if (caller) return caller;
  throw new RouseError(
    "unauthenticated",
    "This token is unknown or was revoked. Ask an admin for another, or run `rouse token reset-admin` on the server.",
  );
}
