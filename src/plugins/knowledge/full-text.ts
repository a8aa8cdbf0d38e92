/**
 * The full-text index: FTS5 on SQLite, and a tsvector under GIN on PostgreSQL. Each token begins with its base's
 * number, so a search never walks through another base. Weights are kept beside the index, a line to a term.
 */
import { sql } from "../../plugin.ts";
import type { Data, Db, Tx } from "./tables.ts";
import type { Occurrence } from "./words.ts";

/**
 * A tsvector holds 1 MB, so a document with more terms than this takes several rows.
 * @limit Knowledge and goals: Different words in a document, past which two distant words may count only as a partial match (count)
 */
const TERMS_PER_ROW = 10_000;
/** A row's id is its document's times this, plus its place. The longest document needs half as many. */
const ROWS_PER_DOCUMENT = 1024;
/** A term has a token for each of these weights that it reaches, so the best of very many matches can be found. */
export const TIERS = [0, 65, 80, 90, 130];
/** GIN finds every match before it gives one. So one document in this many is marked, and those are tried first. */
const SAMPLE_EVERY = 16;

const REBUILT_AT_ONCE = 50;

export interface IndexRow {
  tokens: string;
  terms: string;
}

function token(base: number, tier: number, term: string): string {
  return `${base}t${tier}w${term}`;
}

function sampleMark(base: number): string {
  return `${base}sample`;
}

export function indexRows(base: number, found: Map<string, Occurrence>): IndexRow[] {
  const rows: IndexRow[] = [];
  let count = 0;
  let row = { tokens: "", terms: "" };
  for (const [term, { weight, at }] of found) {
    if (count++ % TERMS_PER_ROW === 0) {
      row = { tokens: "", terms: "" };
      rows.push(row);
    }
    row.terms += `\n${term} ${weight} ${at}`;
    for (const tier of TIERS) if (weight >= tier) row.tokens += ` ${token(base, tier, term)}`;
  }
  return rows;
}

export async function addToIndex(
  { kind }: Pick<Data, "kind">,
  { db }: Pick<Tx, "db">,
  base: number,
  documents: [number, IndexRow[]][],
): Promise<void> {
  const rows = documents.flatMap(([document, own]) =>
    own.map((row, place) => ({ id: document * ROWS_PER_DOCUMENT + place, document, ...row })),
  );
  if (rows.length === 0) return;
  const insert = db.insertInto("knowledge_terms");
  if (kind === "postgres") {
    const vector = ({ document, tokens }: (typeof rows)[number]) => {
      const marked = document % SAMPLE_EVERY === 0 ? sampleMark(base) + tokens : tokens.trim();
      return sql<string>`array_to_tsvector(string_to_array(${marked}, ' '))`;
    };
    await insert.values(rows.map((row) => ({ ...row, tokens: vector(row) }))).execute();
  } else {
    await insert.values(rows.map(({ tokens: _, ...row }) => row)).execute();
    const values = sql.join(rows.map(({ id, tokens }) => sql`(cast(${id} as integer), ${tokens})`));
    await sql`insert into knowledge_fts (rowid, tokens) values ${values}`.execute(db);
  }
}

/** After a move to PostgreSQL. SQLite's index cannot be read back, but the terms beside it say what was in it. */
export async function rebuildIndex(db: Db): Promise<void> {
  for (let after = 0; ; ) {
    const later = db.selectFrom("knowledge_documents").select(["seq", "base"]).where("seq", ">", after);
    const documents = await later.orderBy("seq").limit(REBUILT_AT_ONCE).execute();
    if (documents.length === 0) return;
    const seqs = documents.map(({ seq }) => seq);
    after = Math.max(...seqs);
    const old = await db.deleteFrom("knowledge_terms").where("document", "in", seqs).returningAll().execute();
    old.sort((a, b) => a.id - b.id);
    const termsOf = (seq: number): string => old.flatMap((row) => (row.document === seq ? row.terms : [])).join("");
    for (const base of new Set(documents.map(({ base }) => base))) {
      const own = documents.filter((document) => document.base === base);
      const rows = own.map(({ seq }): [number, IndexRow[]] => [seq, indexRows(base, parseTerms(termsOf(seq)))]);
      await addToIndex({ kind: "postgres" }, { db }, base, rows);
    }
  }
}

function parseTerms(terms: string): Map<string, Occurrence> {
  const lines = terms
    .split("\n")
    .slice(1)
    .map((line) => line.split(" "));
  return new Map(lines.map(([term = "", weight, at]) => [term, { weight: Number(weight), at: Number(at) }]));
}

/** The ids of up to `limit` rows that have every term, at that weight or more. A term holds no ASCII but letters and digits. */
export async function rowsWith(
  data: Data,
  base: number,
  tier: number,
  terms: string[],
  limit: number,
): Promise<number[]> {
  const tokens = terms.map((term) => token(base, tier, term));
  // A planner that saw the limit, or how common the words are, would read the table and not the index.
  const hits = (mark: string) => sql`materialized (select id from knowledge_terms
    where tokens @@ (select ${[...tokens.map((one) => `'${one}'`), mark].join(" & ")}::tsquery))`;
  const query =
    data.kind === "sqlite"
      ? sql<{ id: number }>`select rowid as id from knowledge_fts
          where knowledge_fts match ${tokens.map((one) => `"${one}"`).join(" ")} limit ${limit}`
      : sql<{ id: number }>`with sample as ${hits(sampleMark(base))}, rest as ${hits(`!${sampleMark(base)}`)}
          select id from sample union all select id from rest limit ${limit}`;
  return (await query.execute(data.db)).rows.map(({ id }) => id);
}

/** By document: those of the terms that these rows have. */
export async function occurrencesIn(
  { db }: Data,
  ids: number[],
  wanted: string[],
): Promise<Map<number, Map<string, Occurrence>>> {
  const documents = new Map<number, Map<string, Occurrence>>();
  if (ids.length === 0) return documents;
  const rows = await db.selectFrom("knowledge_terms").select(["document", "terms"]).where("id", "in", ids).execute();
  for (const { document, terms } of rows) {
    const found = documents.get(document) ?? new Map<string, Occurrence>();
    documents.set(document, found);
    for (const term of wanted) {
      const line = terms.indexOf(`\n${term} `);
      if (line < 0) continue;
      const [, weight, at] = terms.slice(line + 1, line + 50).split(/[ \n]/);
      found.set(term, { weight: Number(weight), at: Number(at) });
    }
  }
  return documents;
}
