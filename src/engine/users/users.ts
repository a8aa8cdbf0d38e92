/** Users, and the first of them: `admin`. */
import { RouseError } from "../../base/errors.ts";
import { newId } from "../../base/ids.ts";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { RowOf } from "../../store/tables.ts";
import { hashOf, issueToken } from "./tokens.ts";

export type User = RowOf<"users">;

export const ADMIN = "admin";
/** The name of the tokens that a start hands to admin, as opposed to those that admin creates. */
const START_TOKEN = "server start";

/** Returns nothing if the name is taken. */
export function addUser(tx: Tx, name: string, admin: boolean): Promise<User | undefined> {
  return tx.db
    .insertInto("users")
    .values({ id: newId("user"), created_at: tx.now, name, admin: admin ? 1 : 0, disabled_at: null })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .returningAll()
    .executeTakeFirst();
}

export async function findUser(db: Db, idOrName: string): Promise<User> {
  const user = await db
    .selectFrom("users")
    .selectAll()
    .where((eb) => eb.or([eb("id", "=", idOrName), eb("name", "=", idOrName.trim().toLowerCase().normalize())]))
    .executeTakeFirst();
  if (!user) throw new RouseError("not_found", `There is no user ${JSON.stringify(idOrName)}.`, { field: "user_id" });
  return user;
}

/** Makes one user's creations take turns, with each other and with being disabled. It comes before any task's lock. */
export async function lockEnabledUser(tx: Tx, id: string): Promise<void> {
  const user = await tx.db
    .selectFrom("users")
    .select("disabled_at")
    .where("id", "=", id)
    .forUpdate()
    .executeTakeFirst();
  if (user?.disabled_at !== null) throw new RouseError("forbidden", "This user is disabled.");
}

/** Gives admin one more token or, where the operator chose one, puts that in place of those from earlier starts. */
export async function issueAdminToken(tx: Tx, chosen?: string): Promise<string> {
  const { id } = await findUser(tx.db, ADMIN);
  await lockEnabledUser(tx, id);
  if (chosen !== undefined) {
    await tx.db
      .deleteFrom("tokens")
      .where("owner_id", "=", id)
      .where((eb) => eb.or([eb("name", "=", START_TOKEN), eb("hash", "=", hashOf(chosen))]))
      .execute();
  }
  return (await issueToken(tx, id, { name: START_TOKEN, token: chosen })).token;
}

/** Revokes every token of admin's, since a lost one may have been found, and issues a new one. */
export async function resetAdminToken(tx: Tx): Promise<string> {
  const { id } = await findUser(tx.db, ADMIN);
  await tx.db.deleteFrom("tokens").where("owner_id", "=", id).execute();
  return issueAdminToken(tx);
}

/** Who did it, for the record. */
export async function nameOfCaller(db: Db, { userId, person }: { userId: string; person?: string }): Promise<string> {
  return (await findUser(db, person ?? userId)).name;
}

export const selectUser = prepared((db, { id }: ById) => db.selectFrom("users").selectAll().where("id", "=", id));
