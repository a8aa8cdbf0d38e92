/** A path's versions go on after a deletion, so that a write from before it cannot match. Callers hold the base's lock. */
import type { Base, Tx } from "./tables.ts";

/** No document has this path. */
const WHOLE_BASE = "";

function keyOfBase({ db }: Tx, base: number) {
  return db.selectFrom("knowledge_bases").select("key").where("seq", "=", base).$narrowType<{ key: string }>();
}

/** Gives the version that a new document gets, for any of these paths. */
export async function firstVersions(tx: Tx, base: number, paths: string[]): Promise<(path: string) => number> {
  const rows = await tx.db
    .selectFrom("knowledge_deleted")
    .select(["path", "version"])
    .where("key", "=", keyOfBase(tx, base))
    .where("path", "in", [WHOLE_BASE, ...paths])
    .execute();
  const last = new Map(rows.map(({ path, version }) => [path, version]));
  return (path) => (last.get(path) ?? last.get(WHOLE_BASE) ?? 0) + 1;
}

export async function noteDeleted(tx: Tx, base: number, documents: { path: string; version: number }[]): Promise<void> {
  if (documents.length === 0) return;
  const { key } = await keyOfBase(tx, base).executeTakeFirstOrThrow();
  await tx.db
    .insertInto("knowledge_deleted")
    .values(documents.map(({ path, version }) => ({ key, path, version })))
    .onConflict((conflict) =>
      conflict.columns(["key", "path"]).doUpdateSet((eb) => ({ version: eb.ref("excluded.version") })),
    )
    .execute();
}

/** One number is kept for the whole base, and none of its paths. */
export async function noteBaseDeleted(tx: Tx, { seq, key }: Base): Promise<void> {
  const highest = tx.db.fn.max<number | null>("version").as("version");
  const live = await tx.db.selectFrom("knowledge_documents").select(highest).where("base", "=", seq).executeTakeFirst();
  const gone = await tx.db.selectFrom("knowledge_deleted").select(highest).where("key", "=", key).executeTakeFirst();
  await tx.db.deleteFrom("knowledge_deleted").where("key", "=", key).execute();
  await noteDeleted(tx, seq, [{ path: WHOLE_BASE, version: Math.max(live?.version ?? 0, gone?.version ?? 0) }]);
}
