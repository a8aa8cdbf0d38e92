/** Saves, removes and reads documents, keeping their text and their index in step. Writers hold the base's lock. */

import { createHash } from "node:crypto";
import type { Redact } from "../../plugin.ts";
import { noteChange } from "./bases.ts";
import { addToIndex, type IndexRow, indexRows } from "./full-text.ts";
import type { Data, Db, Tx } from "./tables.ts";
import { firstVersions, noteDeleted } from "./versions.ts";
import { documentTerms } from "./words.ts";

const PIECE_LENGTH = 8000;
/** What one transaction of a job takes on, unless one document is longer. */
export const BATCH_DOCUMENTS = 100;
const BATCH_LENGTH = 100_000;
export const LONG_JOB_SECONDS = 12 * 3600;

export interface Draft {
  path: string;
  text: string;
  hash: string;
  rows: IndexRow[];
}

export function hashOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url");
}

/** The slow part of saving, which needs no transaction. */
export async function draftOf(base: number, path: string, text: string): Promise<Draft> {
  return { path, text, hash: hashOf(text), rows: indexRows(base, await documentTerms(path, text)) };
}

/** The first of these that make one batch. */
export function oneBatch<Row extends { size: number }>(rows: Row[], length = BATCH_LENGTH): Row[] {
  let total = 0;
  return rows.filter(({ size }, index) => {
    total += size;
    return index === 0 || total <= length;
  });
}

/** The position, or the one before it where that would split a character. */
function wholeAt(text: string, position: number): number {
  return (text.codePointAt(position - 1) ?? 0) > 0xffff ? position - 1 : position;
}

function piecesOf(document: number, text: string): { document: number; start: number; text: string }[] {
  const pieces = [];
  for (let start = 0, end = 0; start === 0 || start < text.length; start = end) {
    end = wholeAt(text, start + PIECE_LENGTH);
    pieces.push({ document, start, text: text.slice(start, end) });
  }
  return pieces;
}

/** Gives how many of them are new. */
export async function save(data: Data, tx: Tx, base: number, drafts: Draft[], ingest: number | null): Promise<number> {
  if (drafts.length === 0) return 0;
  const { db, now } = tx;
  const firstVersion = await firstVersions(
    tx,
    base,
    drafts.map(({ path }) => path),
  );
  const rows = await db
    .insertInto("knowledge_documents")
    .values(
      drafts.map(({ path, hash, text }) => ({
        base,
        path,
        hash,
        size: text.length,
        version: firstVersion(path),
        ingest,
        updated_at: now,
      })),
    )
    .onConflict((conflict) =>
      conflict.columns(["base", "path"]).doUpdateSet((eb) => ({
        hash: eb.ref("excluded.hash"),
        size: eb.ref("excluded.size"),
        version: eb("knowledge_documents.version", "+", 1),
        ingest,
        updated_at: now,
      })),
    )
    .returning(["seq", "path", "version"])
    .execute();
  const replaced = rows.filter(({ path, version }) => version > firstVersion(path)).map(({ seq }) => seq);
  if (replaced.length > 0) {
    await db.deleteFrom("knowledge_pieces").where("document", "in", replaced).execute();
    await db.deleteFrom("knowledge_terms").where("document", "in", replaced).execute();
  }
  const saved = rows.flatMap(({ seq, path }) =>
    drafts.filter((one) => one.path === path).map((one) => ({ seq, ...one })),
  );
  await db
    .insertInto("knowledge_pieces")
    .values(saved.flatMap(({ seq, text }) => piecesOf(seq, text)))
    .execute();
  await addToIndex(
    data,
    tx,
    base,
    saved.map(({ seq, rows }) => [seq, rows]),
  );
  await noteChange(tx, base, rows.length - replaced.length);
  return rows.length - replaced.length;
}

export async function remove(tx: Tx, base: number, documents: { seq: number }[]): Promise<void> {
  if (documents.length === 0) return;
  const seqs = documents.map(({ seq }) => seq);
  const deleting = tx.db.deleteFrom("knowledge_documents").where("seq", "in", seqs);
  await noteDeleted(tx, base, await deleting.returning(["path", "version"]).execute());
  await noteChange(tx, base, -documents.length);
}

interface Passage {
  path: string;
  version: number;
  size: number;
  updated_at: number;
  start: number;
  text: string;
  /** The text as it may be shown. A document can be older than a secret that it holds. */
  masked(skip?: number): string;
}

/** About `length` characters from `offset`. One query reads it all, so the text is always that version's. */
export async function readPassage(
  db: Db,
  document: number,
  offset: number,
  length: number,
  redact: Redact,
): Promise<Passage | undefined> {
  const pieces = await db
    .selectFrom("knowledge_documents")
    .innerJoin("knowledge_pieces", "document", "seq")
    .select(["path", "version", "size", "updated_at", "start", "text"])
    .where("seq", "=", document)
    .where("start", ">=", offset - PIECE_LENGTH - redact.reach())
    .where("start", "<", offset + length + redact.reach())
    .orderBy("start")
    .execute();
  const [first] = pieces;
  if (!first) return undefined;
  const text = pieces.map((piece) => piece.text).join("");
  const from = wholeAt(text, offset - first.start);
  const to = Math.min(wholeAt(text, from + length), text.length);
  const masked = (skip = 0): string => redact.excerpt(text, from + skip, to);
  return { ...first, start: first.start + from, text: text.slice(from, to), masked };
}
