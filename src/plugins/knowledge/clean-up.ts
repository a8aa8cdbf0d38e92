/** Jobs that remove, a batch at a time, what deleted bases and abandoned ingests leave behind. */
import type { JobContext, JobDeclaration } from "../../plugin.ts";
import { lockBase } from "./bases.ts";
import { PATIENCE } from "./receive.ts";
import { BATCH_DOCUMENTS, LONG_JOB_SECONDS, oneBatch } from "./storage.ts";
import type { Data, Ingest, Tx } from "./tables.ts";

async function empty(
  data: Data,
  context: JobContext,
  table: "knowledge_documents" | "knowledge_staged",
  [column, value]: ["base" | "ingest", number],
): Promise<void> {
  for (;;) {
    context.signal.throwIfAborted();
    const rows = await data.db
      .selectFrom(table)
      .select(["seq", "size"])
      .where(column, "=", value)
      .limit(BATCH_DOCUMENTS)
      .execute();
    const seqs = oneBatch(rows).map(({ seq }) => seq);
    if (seqs.length === 0) return;
    await data.write(context, (tx) => tx.db.deleteFrom(table).where("seq", "in", seqs).execute());
  }
}

export function purgeJob(data: Data): JobDeclaration {
  return {
    kind: "purge",
    quiet: true,
    timeoutSeconds: LONG_JOB_SECONDS,
    async run(subject, context) {
      const base = Number(subject);
      const ingests = await data.db.selectFrom("knowledge_ingests").select("seq").where("base", "=", base).execute();
      for (const { seq } of ingests) await empty(data, context, "knowledge_staged", ["ingest", seq]);
      await empty(data, context, "knowledge_documents", ["base", base]);
      await data.write(context, async ({ db }) => {
        await db.deleteFrom("knowledge_ingests").where("base", "=", base).execute();
        await db.deleteFrom("knowledge_bases").where("seq", "=", base).execute();
      });
    },
  };
}

/** Gives the ingest if it has failed. Until it ends, it is looked at again an hour after its last progress. */
async function watch(tx: Tx, id: string): Promise<Ingest | undefined> {
  const query = tx.db.selectFrom("knowledge_ingests").selectAll().where("id", "=", id);
  await lockBase(tx, (await query.executeTakeFirst())?.base ?? 0);
  const ingest = await query.executeTakeFirst();
  if (!ingest || ingest.status === "finished") return undefined;
  if (ingest.status === "failed") return ingest;
  const due = ingest.updated_at + PATIENCE;
  if (tx.now < due) return void (await tx.send("watch", id, due));
  if (ingest.status === "running") {
    // Its job may have timed out. If not, a second one does no harm.
    await tx.send("ingest", id);
    return void (await tx.send("watch", id, tx.now + PATIENCE));
  }
  const error = "No batch came for an hour, so the base was left as it was.";
  await tx.db.updateTable("knowledge_ingests").set({ status: "failed", error }).where("id", "=", id).execute();
  return ingest;
}

export function watchJob(data: Data): JobDeclaration {
  return {
    kind: "watch",
    quiet: true,
    async run(id, context) {
      const failed = await data.write(context, (tx) => watch(tx, id));
      if (failed) await empty(data, context, "knowledge_staged", ["ingest", failed.seq]);
    },
  };
}
