/** The operations on knowledge. Every run pays for the words of the three tools, so they are few. */
import type { Redact } from "../../plugin.ts";
import { defineOperation, pageFields, pageOf, teamField as team, verbatim, z } from "../../plugin.ts";
import { deleteBase } from "./bases.ts";
import { deleteDocument, readDocument, writeDocument } from "./documents.ts";
import { kbField, nameField, pathField, plainText } from "./fields.ts";
import { listBases, listDocuments } from "./lists.ts";
import { findIngest, receive } from "./receive.ts";
import { search } from "./search.ts";
import type { Data } from "./tables.ts";
import { baseView, documentView, ingestView, readView, searchView, viewIngest, writeView } from "./views.ts";

export type KnowledgeOperation = ReturnType<typeof knowledgeOperations>[number];

const kb = kbField.describe("A shared base. Leave it out for your private base");

export function knowledgeOperations(data: Data, redact: Redact) {
  const stored = ({ path, text }: { path: string; text: string }) => ({
    path: redact(path),
    text: redact(plainText(text)),
  });

  return [
    defineOperation({
      name: "kb_search",
      description: "Search your private notes, or the shared knowledge base named by kb.",
      // A query can be longer than a URL.
      route: { method: "POST", path: "/v1/documents/search" },
      audience: "tool",
      effect: "read",
      input: z.strictObject({ query: verbatim, kb: kbField, team, limit: z.int().min(1).max(50).optional() }),
      output: searchView,
      handle: (input, acting) => search(data, input, acting, redact),
    }),
    defineOperation({
      name: "kb_read",
      description: "Read a note, or a document of kb.",
      route: { method: "GET", path: "/v1/documents/read" },
      audience: "tool",
      effect: "read",
      input: z.strictObject({ path: pathField, kb: kbField, team, offset: z.int().min(0).max(1e7).optional() }),
      output: readView,
      handle: (input, acting) => readDocument(data, input, acting, redact),
    }),
    defineOperation({
      name: "kb_write",
      description: "Save a note for later runs, replacing its whole text. Omit kb to keep it private.",
      route: { method: "POST", path: "/v1/documents" },
      audience: "tool",
      effect: "change",
      input: z.strictObject({
        path: pathField,
        text: verbatim,
        kb: kbField,
        team,
        version: z.int().min(0).optional().describe("Only if still this version; 0 if new"),
      }),
      output: writeView,
      handle: (input, acting) => writeDocument(data, { ...input, ...stored(input) }, acting),
    }),
    defineOperation({
      name: "kb_list",
      description: "Lists the documents of a base, newest first.",
      route: { method: "GET", path: "/v1/documents" },
      audience: "people",
      effect: "read",
      input: z.strictObject({
        kb,
        team,
        prefix: z.string().optional().describe("How their paths begin"),
        ...pageFields,
      }),
      output: pageOf(documentView),
      handle: (input, acting) => listDocuments(data, input, acting),
    }),
    defineOperation({
      name: "kb_delete",
      description: "Deletes a document.",
      route: { method: "DELETE", path: "/v1/documents" },
      audience: "people",
      effect: "change",
      input: z.strictObject({ path: pathField, kb, team }),
      output: z.object({ path: z.string() }),
      handle: (input, acting) => deleteDocument(data, input, acting),
    }),
    defineOperation({
      name: "kb_list_bases",
      description: "Lists the shared bases, and the caller's private one once it has been written to.",
      route: { method: "GET", path: "/v1/knowledge" },
      audience: "people",
      effect: "read",
      input: z.strictObject({ team, ...pageFields }),
      output: pageOf(baseView),
      handle: (input, acting) => listBases(data, input, acting),
    }),
    defineOperation({
      name: "kb_ingest",
      description: "Adds and updates documents in the background, and creates the shared base if it is new.",
      route: { method: "POST", path: "/v1/knowledge/{name}/ingest" },
      audience: "people",
      effect: "create",
      maxMegabytes: 25,
      input: z.strictObject({
        name: nameField,
        documents: z.array(z.strictObject({ path: pathField, text: verbatim })).default([]),
        more: z.boolean().default(false).describe("Another batch follows. The work begins after the last"),
        ingest_id: z.string().optional().describe("From the first batch's answer, for each later one"),
        prune: z.boolean().default(false).describe("Delete what earlier ingests brought and this one does not"),
      }),
      output: ingestView,
      handle: (input, acting) => receive(data, { ...input, documents: input.documents.map(stored) }, acting),
    }),
    defineOperation({
      name: "kb_get_ingest",
      description: "Shows how far an ingest has come.",
      route: { method: "GET", path: "/v1/ingests/{ingest_id}" },
      audience: "people",
      effect: "read",
      input: z.strictObject({ ingest_id: z.string() }),
      output: ingestView,
      async handle({ ingest_id }, acting) {
        const { name, ingest } = await findIngest(data.db, acting, ingest_id);
        return viewIngest(name, ingest);
      },
    }),
    defineOperation({
      name: "kb_delete_base",
      description: "Deletes a shared base with all its documents.",
      route: { method: "DELETE", path: "/v1/knowledge/{name}" },
      audience: "people",
      effect: "change",
      input: z.strictObject({ name: nameField }),
      output: z.object({ name: z.string(), documents: z.int() }),
      handle: ({ name }, acting) => data.write(acting, (tx) => deleteBase(tx, acting.caller, name)),
    }),
  ] as const;
}
