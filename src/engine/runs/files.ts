/** The files that a run gave to `finish`. They are saved by that call, and stand only if it ends the run. */
import { z } from "zod";
import { type ById, prepared } from "../../store/prepared.ts";
import type { Db, Tx } from "../../store/store.ts";
import type { Attachment } from "../notices/notice.ts";

export const fileView = z.object({ name: z.string(), size: z.int().describe("In bytes"), type: z.string() });
export type FileView = z.infer<typeof fileView>;

export interface RunFile {
  name: string;
  type: string;
  bytes: Buffer;
}

const deleteFiles = prepared((db, { id }: ById) => db.deleteFrom("run_files").where("run_id", "=", id));

export async function dropFiles(tx: Tx, runId: string): Promise<void> {
  await deleteFiles(tx.db, { id: runId });
}

export async function replaceFiles(tx: Tx, run_id: string, files: readonly RunFile[]): Promise<void> {
  await dropFiles(tx, run_id);
  for (const [position, { name, type, bytes }] of files.entries()) {
    const row = { run_id, name, position, type, size: bytes.length, content: bytes.toString("base64") };
    await tx.db.insertInto("run_files").values(row).execute();
  }
}

/** Give it only runs that have ended. */
export async function filesOfRuns(db: Db, ids: readonly string[]): Promise<Map<string, FileView[]>> {
  const files = new Map<string, FileView[]>();
  if (ids.length === 0) return files;
  const query = db.selectFrom("run_files").select(["run_id", "name", "size", "type"]).where("run_id", "in", ids);
  for (const { run_id, ...file } of await query.orderBy("position").execute()) {
    files.set(run_id, [...(files.get(run_id) ?? []), file]);
  }
  return files;
}

export async function attachmentsOf(db: Db, runId: string): Promise<Attachment[]> {
  const stored = db.selectFrom("run_files").select("content").where("run_id", "=", runId);
  return ((await filesOfRuns(db, [runId])).get(runId) ?? []).map((file) => ({
    ...file,
    read: async () =>
      Buffer.from((await stored.where("name", "=", file.name).executeTakeFirstOrThrow()).content, "base64"),
  }));
}
