/** The second half of an ingest: a job. Each batch commits with its counts, so after a crash it goes on from there. */
import { type JobContext, type JobDeclaration, messageOf, RouseError } from "../../plugin.ts";
import { lockBase } from "./bases.ts";
import { ingestFinished } from "./events.ts";
import { BATCH_DOCUMENTS, type Draft, draftOf, hashOf, LONG_JOB_SECONDS, oneBatch, remove, save } from "./storage.ts";
import type { Data, Db, Ingest, Tx } from "./tables.ts";

/** @limit Knowledge and goals: Edited documents that an ingest names as kept (count) */
const KEPT_NAMED = 20;

type Counts = Partial<
  Pick<Ingest, "added" | "updated" | "unchanged" | "removed" | "kept" | "kept_paths" | "status" | "error">
>;

function running(db: Db, id: string): Promise<Ingest | undefined> {
  return db
    .selectFrom("knowledge_ingests")
    .selectAll()
    .where("id", "=", id)
    .where("status", "=", "running")
    .executeTakeFirst();
}

/** Gives false, with no work done, once the ingest has ended or its base is deleted. */
function step(
  data: Data,
  context: JobContext,
  { id, base }: Ingest,
  work: (tx: Tx, ingest: Ingest, name: string) => Promise<Counts>,
): Promise<boolean> {
  return data.write(context, async (tx) => {
    const name = (await lockBase(tx, base))?.key;
    const ingest = await running(tx.db, id);
    if (!name || !ingest) return false;
    const changes = { ...(await work(tx, ingest, name)), updated_at: tx.now };
    await tx.db.updateTable("knowledge_ingests").set(changes).where("id", "=", id).execute();
    return true;
  });
}

async function storedAt(db: Db, base: number, documents: { path: string }[]) {
  const paths = documents.map(({ path }) => path);
  const query = db.selectFrom("knowledge_documents").select(["seq", "path", "hash", "ingest"]).where("base", "=", base);
  return new Map((await query.where("path", "in", paths).execute()).map((row) => [row.path, row]));
}

/** The next batch. Only what differs from the stored text is worth a draft. */
async function nextBatch({ db }: Data, { seq, base }: Ingest) {
  const staged = db.selectFrom("knowledge_staged").where("ingest", "=", seq).orderBy("seq");
  const last = oneBatch(await staged.select(["seq", "size"]).limit(BATCH_DOCUMENTS).execute()).at(-1);
  const rows = last ? await staged.select(["seq", "path", "text"]).where("seq", "<=", last.seq).execute() : [];
  if (rows.length === 0) return [];
  const stored = await storedAt(db, base, rows);
  const batch: { seq: number; path: string; hash: string; draft: Draft | undefined }[] = [];
  for (const { seq, path, text } of rows) {
    const hash = hashOf(text);
    batch.push({
      seq,
      path,
      hash,
      draft: stored.get(path)?.hash === hash ? undefined : await draftOf(base, path, text),
    });
  }
  return batch;
}

async function saveBatch(
  data: Data,
  tx: Tx,
  ingest: Ingest,
  batch: Awaited<ReturnType<typeof nextBatch>>,
): Promise<Counts> {
  const stored = await storedAt(tx.db, ingest.base, batch);
  // A later ingest's text stands. A document that has changed since it was compared stays staged, for the next batch.
  const isOvertaken = (path: string): boolean => (stored.get(path)?.ingest ?? 0) > ingest.seq;
  // What was written by hand exists nowhere else, so it stands too.
  const isKept = ({ path, hash }: (typeof batch)[number]): boolean =>
    stored.get(path)?.ingest === null && stored.get(path)?.hash !== hash;
  const stands = (one: (typeof batch)[number]): boolean =>
    stored.get(one.path)?.hash === one.hash || isOvertaken(one.path) || isKept(one);
  const seqs = batch.filter((one) => one.draft || stands(one)).map(({ seq }) => seq);
  if (seqs.length === 0) return {};
  const taken = await tx.db.deleteFrom("knowledge_staged").where("seq", "in", seqs).returning("seq").execute();
  const own = batch.filter(({ seq }) => taken.some((row) => row.seq === seq));
  const seen = own
    .filter((one) => stands(one) && !isOvertaken(one.path) && !isKept(one))
    .map(({ path }) => stored.get(path)?.seq ?? 0);
  if (seen.length > 0)
    await tx.db.updateTable("knowledge_documents").set({ ingest: ingest.seq }).where("seq", "in", seen).execute();
  const drafts = own.flatMap((one) => (one.draft && !stands(one) ? [one.draft] : []));
  const added = await save(data, tx, ingest.base, drafts, ingest.seq);
  const kept = own.filter(isKept).map(({ path }) => path);
  return {
    added: ingest.added + added,
    updated: ingest.updated + drafts.length - added,
    unchanged: ingest.unchanged + own.length - drafts.length - kept.length,
    kept: ingest.kept + kept.length,
    kept_paths: JSON.stringify([...JSON.parse(ingest.kept_paths), ...kept].slice(0, KEPT_NAMED)),
  };
}

/** Removes a batch of what earlier ingests brought and this one did not, if it prunes. With none left, it ends. */
async function pruneOrFinish(tx: Tx, ingest: Ingest, name: string): Promise<Counts> {
  const { id, seq, base, added, updated, unchanged, removed, total } = ingest;
  // A batch is also empty if a second job took it first.
  if (await tx.db.selectFrom("knowledge_staged").select("seq").where("ingest", "=", seq).limit(1).executeTakeFirst())
    return {};
  const earlier = tx.db
    .selectFrom("knowledge_documents")
    .select(["seq", "size"])
    .where("base", "=", base)
    .where("ingest", "<", seq);
  const gone = ingest.prune ? oneBatch(await earlier.limit(BATCH_DOCUMENTS).execute()) : [];
  await remove(tx, base, gone);
  if (gone.length > 0) return { removed: removed + gone.length };
  const payload = { name, added, updated, removed, changed: added + updated + removed, unchanged, total };
  await tx.emit(ingestFinished.type, { scope: name, key: id, payload });
  return { status: "finished" };
}

async function carryOut(data: Data, context: JobContext, ingest: Ingest): Promise<void> {
  for (let going = true; going; ) {
    context.signal.throwIfAborted();
    const batch = await nextBatch(data, ingest);
    going = await step(data, context, ingest, (tx, current, name) =>
      batch.length > 0 ? saveBatch(data, tx, current, batch) : pruneOrFinish(tx, current, name),
    );
  }
}

export function ingestJob(data: Data, redact: (text: string) => string): JobDeclaration {
  return {
    kind: "ingest",
    timeoutSeconds: LONG_JOB_SECONDS,
    async run(id, context) {
      const ingest = await running(data.db, id);
      if (!ingest) return;
      try {
        await carryOut(data, context, ingest);
      } catch (error) {
        const passing = error instanceof RouseError && error.code === "unavailable" && !context.lastTry;
        if (passing || context.signal.aborted) throw error;
        await step(data, context, ingest, async (tx) => {
          await tx.send("watch", id);
          return { status: "failed", error: redact(messageOf(error)) };
        });
        throw error;
      }
    },
  };
}
