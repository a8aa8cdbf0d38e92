/** The content of a state folder, and changes to it. Nothing here does any I/O. */
import { createHash } from "node:crypto";

export const MAX_BYTES = 10_000_000;
export const MAX_ENTRIES = 5000;

/** `modified` is kept for the likes of `find -newer` and `curl -z`. */
export type Entry = "folder" | { base64: string; modified: number; executable: boolean };

/** By path from the top of the folder. */
export type Files = ReadonlyMap<string, Entry>;

/** Null is a path that is not there. `from` is the digest of what the run first found at it. */
export type Changes = ReadonlyMap<string, { from: string | null; to: Entry | null }>;

export function toJson(map: Files | Changes): string {
  return JSON.stringify([...map]);
}

export function fromJson<T extends Files | Changes>(text = "[]"): T {
  return new Map(JSON.parse(text)) as unknown as T;
}

export function fits(files: Files): boolean {
  let bytes = 0;
  for (const entry of files.values()) if (entry !== "folder") bytes += Buffer.byteLength(entry.base64, "base64");
  return bytes <= MAX_BYTES && files.size <= MAX_ENTRIES;
}

/** Adds one command's work to a run's changes. Gives the same changes if it did nothing. */
export function withDifference(changes: Changes, before: Files, after: Files): Changes {
  const paths = new Set([...before.keys(), ...after.keys()]);
  const changed = [...paths].filter((path) => !isSame(before.get(path), after.get(path)));
  if (changed.length === 0) return changes;
  const next = new Map(changes);
  for (const path of changed) {
    const { from } = changes.get(path) ?? { from: digestOf(before.get(path)) };
    next.set(path, { from, to: after.get(path) ?? null });
  }
  return next;
}

/** Path by path, so that runs side by side keep each other's files. Where two clash, the changes win. */
export function applied(files: Files, changes: Changes): Files {
  const result = new Map(files);
  for (const [path, { to }] of changes) if (to === null) result.delete(path);
  for (const [path, { to }] of changes) {
    if (to === null) continue;
    result.set(path, to);
    for (const folder of foldersAbove(path)) result.set(folder, "folder");
  }
  for (const path of [...result.keys()]) {
    const above = foldersAbove(path);
    if (above.some((folder) => typeof result.get(folder) === "object")) result.delete(path);
    else for (const folder of above) result.set(folder, "folder");
  }
  return result;
}

/** Those whose path no other run has changed since. A late retry must not put an older file back. */
export function stillCurrent(changes: Changes, files: Files): Changes {
  return new Map([...changes].filter(([path, { from }]) => from === digestOf(files.get(path))));
}

function foldersAbove(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function isSame(one: Entry | undefined, other: Entry | undefined): boolean {
  if (typeof one !== "object" || typeof other !== "object") return one === other;
  return one.modified === other.modified && one.executable === other.executable && one.base64 === other.base64;
}

function digestOf(entry: Entry | undefined): string | null {
  if (typeof entry !== "object") return entry ?? null;
  return createHash("sha256").update(entry.base64).digest("base64");
}
