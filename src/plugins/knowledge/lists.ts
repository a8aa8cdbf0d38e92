/** Lists of bases and of documents. */
import { type Acting, iso, readPage, sql, type z } from "../../plugin.ts";
import { findBase, keyOf, mayWrite, nameOf } from "./bases.ts";
import { plainPrefix } from "./fields.ts";
import type { Base, Data } from "./tables.ts";
import { type baseView, viewDocument, viewIngest } from "./views.ts";

type Paging = Parameters<typeof readPage>[1];

export function listBases({ db }: Data, paging: Paging, { caller }: Acting) {
  async function view(base: Base): Promise<z.infer<typeof baseView>> {
    const [name, writable] = [nameOf(base), mayWrite(caller, base)];
    const ingests = db.selectFrom("knowledge_ingests").selectAll().where("base", "=", base.seq);
    const newest = writable && (await ingests.orderBy("seq", "desc").limit(1).executeTakeFirst());
    const ingest = name && newest ? viewIngest(name, newest) : null;
    return { name, documents: base.documents, writable, updated_at: iso(base.updated_at), ingest };
  }
  const visible = db
    .selectFrom("knowledge_bases")
    .selectAll()
    .where((eb) => eb("key", "not like", "~%").or("key", "=", keyOf(caller, undefined)));
  return readPage(visible, paging, (bases) => Promise.all(bases.map(view)));
}

export async function listDocuments(
  { db }: Data,
  { kb, prefix = "", ...paging }: Paging & { kb?: string | undefined; prefix?: string | undefined },
  { caller }: Acting,
) {
  const base = await findBase(db, caller, kb);
  const start = plainPrefix(prefix);
  const documents = db
    .selectFrom("knowledge_documents")
    .selectAll()
    .where("base", "=", base?.seq ?? 0)
    // Not `like`, which ignores letter case on SQLite alone.
    .where(sql<boolean>`substr(path, 1, length(${start})) = ${start}`);
  return readPage(documents, paging, (rows) => rows.map(viewDocument));
}
