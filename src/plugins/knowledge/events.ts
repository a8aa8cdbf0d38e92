/** The events of shared bases. A private base has none. */
import type { EventDeclaration } from "../../plugin.ts";

type Path = EventDeclaration["paths"][string];

const count = (description: string): Path => ({ kind: "number", required: true, untrusted: false, description });
const text = (description: string): Path => ({ ...count(description), kind: "string" });

const paths = {
  name: text("The base"),
  added: count("New documents"),
  updated: count("Documents whose text changed"),
  removed: count("Deleted documents"),
};

export const ingestFinished: EventDeclaration = {
  type: "kb.ingest_finished",
  description: "An ingest into a shared knowledge base finished, and all of it can be searched.",
  scope: "The knowledge base",
  dedupe: "The ingest",
  paths: {
    ...paths,
    changed: count("Added, updated and removed together"),
    unchanged: count("Documents that were skipped, being the same"),
    total: count("Documents that were sent"),
  },
  example: {
    scope: "handbook",
    payload: { name: "handbook", added: 2, updated: 1, removed: 0, changed: 3, unchanged: 40, total: 43 },
  },
};

export const documentChanged: EventDeclaration = {
  type: "kb.document_changed",
  description: "One document of a shared knowledge base was written or deleted. An ingest does not emit it.",
  scope: "The knowledge base",
  dedupe: "The change",
  paths: { ...paths, path: { ...text("The document"), untrusted: true } },
  example: { scope: "handbook", payload: { name: "handbook", added: 0, updated: 1, removed: 0, path: "on-call.md" } },
};
