/** Bearer tokens. Only their hashes are stored, so a copy of the database signs nobody in. */
import { createHash, randomBytes } from "node:crypto";
import { DAY, iso } from "../../base/clock.ts";
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import type { Caller } from "../core/operation.ts";

/** From a person's last single sign-on. Only then does Rouse hear that they have left. */
export const LAPSE_AFTER = 30 * DAY;

export function hasLapsed({ lapses_at }: Pick<RowOf<"users">, "lapses_at">, now: number): boolean {
  return lapses_at !== null && lapses_at <= now;
}

export function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function issueToken(
  tx: Tx,
  ownerId: string,
  options: { name?: string; profile?: string; token?: string; expires_at?: number | null } = {},
): Promise<{ row: RowOf<"tokens">; token: string }> {
  const { name = null, profile = null, token = `rouse_${randomBytes(32).toString("base64url")}` } = options;
  const { expires_at = null } = options;
  const row = await tx.db
    .insertInto("tokens")
    .values({ id: newId("tok"), created_at: tx.now, owner_id: ownerId, hash: hashOf(token), name, profile, expires_at })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { row, token };
}

/** The caller, or why there is none. */
async function judge(db: Db, tokenHash: string, now: number): Promise<Caller | string> {
  const found = await db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.owner_id")
    .select(["users.id", "users.admin", "users.lapses_at", "tokens.profile", "tokens.expires_at"])
    .select("tokens.id as tokenId")
    .where("tokens.hash", "=", tokenHash)
    .where("users.disabled_at", "is", null)
    .where("users.team", "=", 0)
    .executeTakeFirst();
  if (!found) {
    return "This token is unknown or was revoked. Ask an admin for another, or run `rouse token reset-admin` on the server.";
  }
  const { id, admin, profile, tokenId, expires_at } = found;
  if (expires_at !== null && expires_at <= now) return `This token expired at ${iso(expires_at)}.`;
  if (hasLapsed(found, now)) return "This token has lapsed. It works again once its owner signs in to the web app.";
  return { userId: id, admin: admin === 1, tokenId, agent: profile ? { profile } : null };
}

export async function callerOf(db: Db, tokenHash: string, now: number): Promise<Caller | undefined> {
  const caller = await judge(db, tokenHash, now);
  return typeof caller === "string" ? undefined : caller;
}

export async function authenticate(db: Db, token: string, now: number): Promise<Caller> {
  const caller = await judge(db, hashOf(token), now);
  if (typeof caller === "string") throw new RouseError("unauthenticated", caller);
  return caller;
}
