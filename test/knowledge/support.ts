import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { scratchFolder } from "../support/engine.ts";

export const documentsOf = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));

export async function ended(rouse, { ingest_id }) {
  const read = () => rouse.call("kb_get_ingest", { ingest_id });
  await expect.poll(async () => (await read()).status, { timeout: 60_000 }).toMatch(/finished|failed/);
  return read();
}

/** `texts` is by path. */
export async function ingest(rouse, name, texts, fields = {}) {
  return ended(rouse, await rouse.call("kb_ingest", { name, documents: documentsOf(texts), ...fields }));
}

export async function found(rouse, kb, query, caller = undefined) {
  return (await rouse.call("kb_search", { kb, query }, caller)).items.map(({ path }) => path);
}

export const eventsOf = async (rouse, type) => (await rouse.call("list_events", { type })).items.reverse();

export function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** What the tools have told the model so far. */
export const resultsIn = ({ messages }) => messages.filter(({ role }) => role === "tool").map(({ text }) => text);
