/** Who may read and write which base. */
import { type Caller, ownersOf, RouseError } from "../../plugin.ts";
import type { Base, Db, Tx } from "./tables.ts";
import { noteBaseDeleted } from "./versions.ts";

export function keyOf(caller: Caller, name: string | undefined): string {
  return name ?? `~${caller.userId}`;
}

function withKey(db: Db, key: string) {
  return db.selectFrom("knowledge_bases").selectAll().where("key", "=", key);
}

/** Null for a private base. */
export function nameOf({ key }: Base): string | null {
  return key?.startsWith("~") ? null : key;
}

export function mayWrite(caller: Caller, base: Base): boolean {
  return ownersOf(caller).includes(base.owner_id) || (caller.admin && nameOf(base) !== null);
}

/** A sentence that names the newest shared bases, or nothing. It is how an agent learns of them. */
export async function sharedBases(db: Db): Promise<string> {
  const shared = db.selectFrom("knowledge_bases").select("key").where("key", "not like", "~%");
  const names = await shared.orderBy("updated_at", "desc").limit(10).execute();
  return names.length > 0 ? ` Shared bases, for kb: ${names.map(({ key }) => key).join(", ")}.` : "";
}

async function noSuchBase(db: Db, name: string, advice = ""): Promise<RouseError> {
  const message = `There is no shared base named ${name}.${advice}${await sharedBases(db)}`;
  return new RouseError("not_found", message, { field: "kb" });
}

/** Nothing where the caller's private base has never been written. */
export async function findBase(db: Db, caller: Caller, name: string | undefined): Promise<Base | undefined> {
  const base = await withKey(db, keyOf(caller, name)).executeTakeFirst();
  if (!base && name !== undefined) throw await noSuchBase(db, name, " Leave kb out for your private base.");
  return base;
}

export function checkWriter(caller: Caller, base: Base): Base {
  if (mayWrite(caller, base)) return base;
  throw new RouseError("forbidden", `Only its creator and admins can change the base ${base.key}.`, { field: "kb" });
}

/** An agent makes no shared base: one slip in `kb` would show its notes to everyone. */
export async function openBase(tx: Tx, caller: Caller, name: string | undefined): Promise<Base> {
  const key = keyOf(caller, name);
  const existing = withKey(tx.db, key).forUpdate();
  const base = await existing.executeTakeFirst();
  if (base) return checkWriter(caller, base);
  if (name !== undefined && caller.agent) {
    throw await noSuchBase(tx.db, name, " Only a person can create one. Leave kb out for your private base.");
  }
  await tx.db
    .insertInto("knowledge_bases")
    .values({ key, owner_id: caller.userId, documents: 0, updated_at: tx.now })
    .onConflict((conflict) => conflict.column("key").doNothing())
    .execute();
  return checkWriter(caller, await existing.executeTakeFirstOrThrow());
}

/** Nothing if it has been deleted. */
export function lockBase(tx: Tx, seq: number): Promise<Base | undefined> {
  const base = tx.db.selectFrom("knowledge_bases").selectAll().where("seq", "=", seq);
  return base.where("key", "is not", null).forUpdate().executeTakeFirst();
}

export async function noteChange(tx: Tx, base: number, gained: number): Promise<void> {
  await tx.db
    .updateTable("knowledge_bases")
    .set((eb) => ({ documents: eb("documents", "+", gained), updated_at: tx.now }))
    .where("seq", "=", base)
    .execute();
}

/** It is gone at once, and its name is free. A job removes what was in it. */
export async function deleteBase(tx: Tx, caller: Caller, name: string): Promise<{ name: string; documents: number }> {
  const base = await withKey(tx.db, name).forUpdate().executeTakeFirst();
  if (!base) throw await noSuchBase(tx.db, name);
  await noteBaseDeleted(tx, checkWriter(caller, base));
  await tx.db.updateTable("knowledge_bases").set({ key: null }).where("seq", "=", base.seq).execute();
  await tx.send("purge", String(base.seq));
  return { name, documents: base.documents };
}
