/** Reading, writing and deleting one document. */
import type { Redact } from "../../plugin.ts";
import { type Acting, invalid, RouseError, sql, type z } from "../../plugin.ts";
import { checkWriter, findBase, lockBase, nameOf, openBase } from "./bases.ts";
import { documentChanged } from "./events.ts";
import { draftOf, readPassage, remove, save } from "./storage.ts";
import type { Base, Data, Db, Tx } from "./tables.ts";
import { type readView, viewDocument, type writeView } from "./views.ts";

/** An agent pays for what it reads. */
const PAGE_LENGTH = { agent: 20_000, person: 1_000_000 };

interface Address {
  kb?: string | undefined;
  path: string;
}

function findDocument(db: Db, base: Base, path: string) {
  return db
    .selectFrom("knowledge_documents")
    .selectAll()
    .where("base", "=", base.seq)
    .where("path", "=", path)
    .executeTakeFirst();
}

async function missing(db: Db, base: Base | undefined, { kb, path }: Address, advice = ""): Promise<RouseError> {
  const paths = db
    .selectFrom("knowledge_documents")
    .select("path")
    .where("base", "=", base?.seq ?? 0);
  const near = await paths.where(sql<boolean>`lower(path) = lower(${path})`).executeTakeFirst();
  const hint = near ? ` Did you mean ${JSON.stringify(near.path)}?` : advice;
  const message = `There is no document ${JSON.stringify(path)} in ${kb ? `the base ${kb}` : "your private base"}.${hint}`;
  return new RouseError("not_found", message, { field: "path" });
}

async function announce(tx: Tx, base: Base, path: string, change: "added" | "updated" | "removed"): Promise<void> {
  const name = nameOf(base);
  if (name === null) return;
  await tx.emit(documentChanged.type, {
    scope: name,
    payload: { name, added: 0, updated: 0, removed: 0, [change]: 1, path },
  });
}

export async function readDocument(
  { db }: Data,
  { offset = 0, ...address }: Address & { offset?: number | undefined },
  { caller }: Acting,
  redact: Redact,
): Promise<z.infer<typeof readView>> {
  const base = await findBase(db, caller, address.kb);
  const document = base && (await findDocument(db, base, address.path));
  if (document && offset > document.size) {
    throw invalid("offset", `offset must be at most ${document.size}, the document's size; got ${offset}.`);
  }
  const passage =
    document && (await readPassage(db, document.seq, offset, PAGE_LENGTH[caller.agent ? "agent" : "person"], redact));
  if (!passage) {
    const firstRun = " That is normal on a first run: go on as if it were empty, and create it with kb_write.";
    const advice = address.kb ? " kb_search finds documents by their words." : firstRun;
    throw await missing(db, base, address, caller.agent ? advice : "");
  }
  const end = passage.start + passage.text.length;
  const whole = { ...viewDocument(passage), text: passage.masked(), next_offset: null };
  if (end >= passage.size) return whole;
  const note = `Cut: ${passage.size - end} more characters. Read on with offset ${end}, and write back only the whole text.`;
  return { ...whole, next_offset: end, note };
}

function stale(path: string, given: number, current: number): RouseError {
  const fault =
    current === 0
      ? `does not exist, so it has no version ${given}. Give version 0 to create it.`
      : `${given === 0 ? "exists already, at" : `is not at version ${given} but at`} version ${current}. ` +
        "Read it again, and make your change to that text.";
  return new RouseError("conflict", `${JSON.stringify(path)} ${fault}`, { field: "version" });
}

export async function writeDocument(
  data: Data,
  { kb, path, text, version }: Address & { text: string; version?: number | undefined },
  acting: Acting,
): Promise<z.infer<typeof writeView>> {
  const { seq } = await data.write({ ...acting, prepares: true }, async (tx) => {
    // A change to a document of a deleted base is refused, and must not make the base again.
    if (version) await findBase(tx.db, acting.caller, kb);
    return openBase(tx, acting.caller, kb);
  });
  const draft = await draftOf(seq, path, text);
  return data.write(acting, async (tx) => {
    const base = await lockBase(tx, seq);
    if (!base) throw new RouseError("conflict", `The base ${kb} has just been deleted.`, { field: "kb" });
    const before = await findDocument(tx.db, base, path);
    const current = before?.version ?? 0;
    if (version !== undefined && version !== current) throw stale(path, version, current);
    if (before?.hash === draft.hash) return { path, version: current, changed: false };
    await save(data, tx, seq, [draft], null);
    await announce(tx, base, path, before ? "updated" : "added");
    return { path, version: (await findDocument(tx.db, base, path))?.version ?? 0, changed: true };
  });
}

export function deleteDocument(data: Data, address: Address, acting: Acting): Promise<{ path: string }> {
  return data.write(acting, async (tx) => {
    const found = await findBase(tx.db, acting.caller, address.kb);
    const base = found && (await lockBase(tx, checkWriter(acting.caller, found).seq));
    const document = base && (await findDocument(tx.db, base, address.path));
    if (!base || !document) throw await missing(tx.db, base, address);
    await remove(tx, base.seq, [document]);
    await announce(tx, base, address.path, "removed");
    return { path: address.path };
  });
}
