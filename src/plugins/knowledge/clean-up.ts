/** Jobs that remove, a batch at a time, what deleted bases and abandoned ingests leave behind. */
import type { JobContext, JobDeclaration } from "../../plugin.ts";
import { lockBase } from "./bases.ts";
import { PATIENCE } from "./receive.ts";
import { BATCH_DOCUMENTS, oneBatch } from "./storage.ts";
import type { Data } from "./tables.ts";

const HOURS = 3600;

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
    timeoutSeconds: 12 * HOURS,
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

export function expireJob(data: Data): JobDeclaration {
  return {
    kind: "expire",
    quiet: true,
    timeoutSeconds: 12 * HOURS,
    async run(id, context) {
      const failed = await data.write(context, async (tx) => {
        const query = tx.db.selectFrom("knowledge_ingests").selectAll().where("id", "=", id);
        await lockBase(tx, (await query.executeTakeFirst())?.base ?? 0);
        const ingest = await query.executeTakeFirst();
        if (ingest?.status !== "receiving") return ingest?.status === "failed" ? ingest : undefined;
        if (tx.now < ingest.updated_at + PATIENCE)
          return void (await tx.send("expire", id, ingest.updated_at + PATIENCE));
        const error = "No batch came for an hour, so the base was left as it was.";
        await tx.db.updateTable("knowledge_ingests").set({ status: "failed", error }).where("id", "=", id).execute();
        return ingest;
      });
      if (failed) await empty(data, context, "knowledge_staged", ["ingest", failed.seq]);
    },
  };
}
