/** The first half of an ingest: its batches are put aside. The base changes only once the last one is in. */
import { type Acting, invalid, newId, RouseError, SECOND, type z } from "../../plugin.ts";
import { lockBase, mayWrite, openBase } from "./bases.ts";
import { MAX_DOCUMENT_LENGTH } from "./fields.ts";
import { oneBatch } from "./storage.ts";
import type { Data, Db, Ingest, Tx } from "./tables.ts";
import { type ingestView, viewIngest } from "./views.ts";

/**
 * How long an ingest waits for its next batch.
 * @limit Knowledge and goals: How long an ingest waits for its next batch before it fails (ms)
 */
export const PATIENCE = 3600 * SECOND;
const KEPT_FOR = 7 * 24 * 3600 * SECOND;
/** Putting text aside is much quicker than indexing it. */
const STAGED_AT_ONCE = { documents: 500, length: 1_000_000 };

interface Batch {
  name: string;
  documents: { path: string; text: string }[];
  ingest_id?: string | undefined;
  more: boolean;
  prune: boolean;
}

export async function findIngest(db: Db, { caller }: Acting, id: string): Promise<{ name: string; ingest: Ingest }> {
  const ingest = await db.selectFrom("knowledge_ingests").selectAll().where("id", "=", id).executeTakeFirst();
  const base =
    ingest && (await db.selectFrom("knowledge_bases").selectAll().where("seq", "=", ingest.base).executeTakeFirst());
  if (ingest && base?.key && mayWrite(caller, base)) return { name: base.key, ingest };
  const message = `You have no ingest with the id ${JSON.stringify(id.slice(0, 80))}, or its base has been deleted.`;
  throw new RouseError("not_found", message, { field: "ingest_id" });
}

function check({ documents }: Batch): void {
  const paths = new Set<string>();
  for (const { path, text } of documents) {
    if (paths.has(path))
      throw invalid("documents", `documents has the path ${JSON.stringify(path)} twice. Send each once.`);
    paths.add(path);
    if (text.length <= MAX_DOCUMENT_LENGTH) continue;
    const message = `${JSON.stringify(path)} has ${text.length} characters, and the limit is ${MAX_DOCUMENT_LENGTH}. Split it.`;
    throw new RouseError("too_large", message, { field: "documents" });
  }
}

async function begin(tx: Tx, acting: Acting, name: string): Promise<Ingest> {
  const { seq: base } = await openBase(tx, acting.caller, name);
  const old = tx.db.deleteFrom("knowledge_ingests").where("base", "=", base).where("status", "=", "finished");
  await old.where("updated_at", "<", tx.now - KEPT_FOR).execute();
  const ingest = await tx.db
    .insertInto("knowledge_ingests")
    .values({ id: newId("ingest"), base, status: "receiving", updated_at: tx.now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await tx.send("watch", ingest.id, tx.now + PATIENCE);
  return ingest;
}

/** A path that comes again replaces its text, so a batch can safely be sent twice. */
async function stage(
  tx: Tx,
  ingest: number,
  documents: { path: string; text: string; size: number }[],
): Promise<number> {
  if (documents.length === 0) return 0;
  const paths = documents.map(({ path }) => path);
  const again = await tx.db
    .deleteFrom("knowledge_staged")
    .where("ingest", "=", ingest)
    .where("path", "in", paths)
    .executeTakeFirst();
  await tx.db
    .insertInto("knowledge_staged")
    .values(documents.map((document) => ({ ingest, ...document })))
    .execute();
  return documents.length - Number(again.numDeletedRows);
}

export async function receive(data: Data, batch: Batch, acting: Acting): Promise<z.infer<typeof ingestView>> {
  check(batch);
  const { name, more } = batch;
  const id = batch.ingest_id ?? (await data.write({ ...acting, prepares: true }, (tx) => begin(tx, acting, name))).id;
  const { name: actual, ingest: first } = await findIngest(data.db, acting, id);
  if (actual !== name) throw invalid("ingest_id", `That ingest is for the base ${actual}, not ${name}.`);
  const rest = batch.documents.map((document) => ({ ...document, size: document.text.length }));
  for (;;) {
    const part = oneBatch(rest.slice(0, STAGED_AT_ONCE.documents), STAGED_AT_ONCE.length);
    rest.splice(0, part.length);
    const view = await data.write({ ...acting, prepares: rest.length > 0 }, async (tx) => {
      await lockBase(tx, first.base);
      const { ingest } = await findIngest(tx.db, acting, id);
      if (ingest.status !== "receiving") {
        if (part.length === 0) return viewIngest(name, ingest);
        const message = `That ingest is ${ingest.status}, and takes no more documents. Leave ingest_id out to begin another.`;
        throw new RouseError("conflict", message, { field: "ingest_id" });
      }
      const total = ingest.total + (await stage(tx, ingest.seq, part));
      const prune = ingest.prune || Number(batch.prune);
      const isLast = !more && rest.length === 0;
      if (isLast && prune && total === 0) {
        throw invalid("prune", "prune with no documents would empty the base. To do that, delete the base.");
      }
      if (isLast) await tx.send("ingest", id);
      const changes = { total, prune, status: isLast ? "running" : "receiving", updated_at: tx.now } as const;
      await tx.db.updateTable("knowledge_ingests").set(changes).where("id", "=", id).execute();
      return viewIngest(name, { ...ingest, ...changes });
    });
    if (rest.length === 0) return view;
  }
}
