/** The plugin's tables. Times are epoch milliseconds, and sizes and offsets count UTF-16 units. */
import type { Generated, Kysely, Selectable } from "kysely";
import { type Migration, type PluginData, type PluginTx, sql } from "../../plugin.ts";

export const INGEST_STATUSES = ["receiving", "running", "finished", "failed"] as const;

export interface Tables {
  /** A base's row is the lock for all that is in it. */
  knowledge_bases: {
    seq: Generated<number>;
    /** A shared base's name, or `~` and its owner's id. Null once it is deleted, until a job has emptied it. */
    key: string | null;
    owner_id: string;
    documents: number;
    updated_at: number;
  };
  knowledge_documents: {
    seq: Generated<number>;
    base: number;
    path: string;
    version: number;
    hash: string;
    size: number;
    /** The last ingest that brought it. Null if it has been written since. */
    ingest: number | null;
    updated_at: number;
  };
  /** The last version of what was deleted, by its base's key. An empty path stands for every document of a deleted base. */
  knowledge_deleted: { key: string; path: string; version: number };
  /** The text, in pieces, so that a little of a long document is quick to read. */
  knowledge_pieces: { document: number; start: number; text: string };
  /** See `full-text.ts`. `tokens` exists only on PostgreSQL. */
  knowledge_terms: { id: number; document: number; terms: string; tokens?: string };
  knowledge_ingests: {
    seq: Generated<number>;
    id: string;
    base: number;
    status: (typeof INGEST_STATUSES)[number];
    prune: Generated<number>;
    total: Generated<number>;
    added: Generated<number>;
    updated: Generated<number>;
    unchanged: Generated<number>;
    removed: Generated<number>;
    kept: Generated<number>;
    /** The first few, as JSON. */
    kept_paths: Generated<string>;
    error: string | null;
    updated_at: number;
  };
  /** Documents that an ingest has received and not yet saved. */
  knowledge_staged: { seq: Generated<number>; ingest: number; path: string; size: number; text: string };
}

export type Data = PluginData<Tables>;
export type Db = Kysely<Tables>;
export type Tx = PluginTx<Tables>;
export type Base = Selectable<Tables["knowledge_bases"]>;
export type Ingest = Selectable<Tables["knowledge_ingests"]>;

const initial: Migration = async (db, kind) => {
  const onSqlite = kind === "sqlite";
  const seq = `seq ${onSqlite ? "integer primary key autoincrement" : "bigint generated always as identity primary key"}`;
  const ofDocument = "document bigint not null references knowledge_documents (seq) on delete cascade";
  const counts = ["prune", "total", "added", "updated", "unchanged", "removed"];
  const statements = [
    `create table knowledge_bases (${seq}, key text unique, owner_id text not null, documents integer not null,
      updated_at bigint not null)`,
    `create table knowledge_documents (${seq}, base bigint not null, path text not null, version integer not null,
      hash text not null, size integer not null, ingest bigint, updated_at bigint not null, unique (base, path))`,
    "create index knowledge_documents_by_base on knowledge_documents (base, seq)",
    "create index knowledge_documents_by_ingest on knowledge_documents (base, ingest)",
    `create table knowledge_pieces (${ofDocument}, start integer not null, text text not null,
      primary key (document, start))`,
    `create table knowledge_terms (id ${onSqlite ? "integer" : "bigint"} primary key, ${ofDocument}, terms text not null)`,
    "create index knowledge_terms_by_document on knowledge_terms (document)",
    `create table knowledge_ingests (${seq}, id text not null unique, base bigint not null, status text not null,
      ${counts.map((name) => `${name} integer not null default 0`).join(", ")}, error text, updated_at bigint not null)`,
    "create index knowledge_ingests_by_base on knowledge_ingests (base, seq)",
    `create table knowledge_staged (${seq}, ingest bigint not null, path text not null, size integer not null,
      text text not null, unique (ingest, path))`,
    "create index knowledge_staged_by_ingest on knowledge_staged (ingest, seq)",
    ...(onSqlite
      ? [
          `create virtual table knowledge_fts using fts5 (tokens, content = '', contentless_delete = 1, detail = none,
            tokenize = ascii)`,
          `create trigger knowledge_terms_deleted after delete on knowledge_terms
            begin delete from knowledge_fts where rowid = old.id; end`,
        ]
      : [
          "alter table knowledge_terms add column tokens tsvector not null",
          // Every search reads the whole pending list, which is 4 MB by default.
          "create index knowledge_fts on knowledge_terms using gin (tokens) with (gin_pending_list_limit = 512)",
        ]),
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

const keepingEdits: Migration = async (db) => {
  const statements = [
    "create table knowledge_deleted (key text not null, path text not null, version integer not null, primary key (key, path))",
    "alter table knowledge_ingests add column kept integer not null default 0",
    "alter table knowledge_ingests add column kept_paths text not null default '[]'",
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
};

export const migrations = [initial, keepingEdits];
