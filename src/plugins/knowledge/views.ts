/** What the operations give. */
import { iso, z } from "../../plugin.ts";
import { INGEST_STATUSES, type Ingest } from "./tables.ts";

export const documentView = z.object({
  path: z.string(),
  version: z.int(),
  size: z.int().describe("In characters"),
  updated_at: z.string(),
});

export const readView = documentView.extend({
  text: z.string(),
  next_offset: z.int().nullable().describe("Where to read on, if the text is cut"),
  note: z.string().optional(),
});

export const writeView = z.object({ path: z.string(), version: z.int(), changed: z.boolean() });

export const searchView = z.object({
  items: z.array(
    z.object({ path: z.string(), snippet: z.string(), offset: z.int().describe("Where the snippet begins") }),
  ),
  note: z.string().optional().describe("Why there are no results, or what they leave out"),
});

export const ingestView = z.object({
  ingest_id: z.string(),
  name: z.string(),
  status: z.enum(INGEST_STATUSES),
  total: z.int().describe("The documents received"),
  done: z.int().describe("Those of them that are added, updated, unchanged or kept so far"),
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  removed: z.int(),
  kept: z.int().describe("Those left as they were, because kb_write has changed them"),
  kept_paths: z.array(z.string()).describe("The first 20 of them"),
  error: z.string().nullable(),
});

export const baseView = z.object({
  name: z.string().nullable().describe("Null for the caller's private base"),
  documents: z.int(),
  writable: z.boolean(),
  updated_at: z.string(),
  ingest: ingestView.nullable().describe("The newest, shown to those who can write"),
});

export function viewDocument(row: Omit<z.infer<typeof documentView>, "updated_at"> & { updated_at: number }) {
  return { path: row.path, version: row.version, size: row.size, updated_at: iso(row.updated_at) };
}

export function viewIngest(name: string, ingest: Ingest): z.infer<typeof ingestView> {
  const { id, status, total, added, updated, unchanged, removed, kept, error } = ingest;
  const done = added + updated + unchanged + kept;
  const kept_paths = JSON.parse(ingest.kept_paths);
  return { ingest_id: id, name, status, total, done, added, updated, unchanged, removed, kept, kept_paths, error };
}
