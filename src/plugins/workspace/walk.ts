/** Goes through a folder in a steady order, following no symlinks, and gathers results a page at a time. */
import type { Dirent } from "node:fs";
import { opendir } from "node:fs/promises";
import { join } from "node:path";
import { Folder, type Place, z } from "../../plugin.ts";

/** These are entered only when they are asked for by path. */
const PASSED_OVER = new Set([".git", "node_modules"]);
const MAX_DEPTH = 40;
/** A larger folder is sorted in parts, so that it is never in memory whole. */
const SORTED_AT_ONCE = 10_000;
const PAGE_LENGTH = 20_000;

export interface Entry extends Pick<Place, "at" | "path"> {
  readonly kind: Pick<Dirent, "isFile" | "isDirectory" | "isSymbolicLink">;
}

export interface Walk {
  recursive: boolean;
  signal: AbortSignal;
  /** Hears of each folder that is too deep, or cannot be opened. */
  onMissed(path: string): void;
}

export async function* walk(place: Pick<Place, "at" | "path">, options: Walk, depth = 0): AsyncGenerator<Entry> {
  const folder = await Folder.open(place.at).catch((error: unknown) => {
    if (depth === 0) throw error;
  });
  if (!folder) return options.onMissed(place.path);
  try {
    for await (const kind of sorted(folder)) {
      options.signal.throwIfAborted();
      const entry = { kind, at: folder.at(kind.name), path: join(place.path, kind.name) };
      yield entry;
      if (!options.recursive || !kind.isDirectory() || PASSED_OVER.has(kind.name)) continue;
      if (depth < MAX_DEPTH) yield* walk(entry, options, depth + 1);
      else options.onMissed(entry.path);
    }
  } finally {
    await folder.close();
  }
}

async function* sorted(folder: Folder): AsyncGenerator<Dirent> {
  const entries: Dirent[] = [];
  const take = (): Dirent[] => entries.splice(0).sort((a, b) => (a.name < b.name ? -1 : 1));
  for await (const entry of await opendir(folder.at("."))) {
    if (entries.push(entry) === SORTED_AT_ONCE) yield* take();
  }
  yield* take();
}

/** A name with a line break in it must not pass for two results. */
export function shownPath(path: string): string {
  return /\p{Cc}/u.test(path) ? JSON.stringify(path) : path;
}

export const skipField = z.int().min(0).optional();

export class Page {
  private readonly skip: number;
  private readonly missed: string[] = [];
  private missedCount = 0;

  constructor(skip = 0) {
    this.skip = skip;
  }

  /** Notes something that was not looked at in full, so that no result seems complete when it is not. */
  readonly onMissed = (path: string): void => {
    if (this.missedCount++ < 5) this.missed.push(shownPath(path));
  };

  async fill(results: AsyncIterable<string>, ifNone: string): Promise<string> {
    const lines: string[] = [];
    let seen = 0;
    let length = 0;
    for await (const result of results) {
      if (++seen <= this.skip) continue;
      if (length > PAGE_LENGTH) {
        lines.push(`[cut: there are more. Go on with skip: ${seen - 1}]`);
        break;
      }
      lines.push(result);
      length += result.length + 1;
    }
    if (lines.length === 0) lines.push(seen === 0 ? ifNone : `[There are only ${seen} results.]`);
    if (this.missedCount > 0) {
      const more = this.missedCount > this.missed.length ? ` and ${this.missedCount - this.missed.length} more` : "";
      lines.push(
        `[Not read in full, being binary, not UTF-8, too large or unreadable: ${this.missed.join(", ")}${more}]`,
      );
    }
    return lines.join("\n");
  }
}
