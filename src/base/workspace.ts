/** Finds what a path means, and reaches it without leaving the workspace. */
import { constants, type Stats } from "node:fs";
import { type FileHandle, lstat, mkdir, open, readlink, realpath } from "node:fs/promises";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import { z } from "zod";
import { invalid, RouseError } from "./errors.ts";
import { isWithin } from "./paths.ts";

const MAX_LINKS = 40;

export const pathField = z
  .string()
  .max(4096)
  .refine((path) => !path.includes("\0"), "must not hold a NUL character");

/**
 * A folder that is held open. Node has no `openat`, but on Linux a name under /proc/self/fd does the same: it stays in
 * this folder even if a command swaps the folder, or one above it, for a symlink.
 */
export class Folder {
  private readonly handle: FileHandle;
  private readonly path: string;

  private constructor(handle: FileHandle, path: string) {
    this.handle = handle;
    this.path = process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : path;
  }

  static async open(path: string): Promise<Folder> {
    return new Folder(await open(path, constants.O_RDONLY | constants.O_DIRECTORY | constants.O_NOFOLLOW), path);
  }

  /** The last part can still be a symlink, so use it only in ways that follow none. */
  at(name: string): string {
    return `${this.path}/${name}`;
  }

  close(): Promise<void> {
    return this.handle.close();
  }
}

export interface Place {
  /** For opening, renaming or `lstat`, while the work lasts. */
  readonly at: string;
  readonly folder: Folder;
  /** From the top of the workspace, which is itself "". */
  readonly path: string;
}

/** A fault of the file or folder that was named. `visit` puts its path in front. */
export class PathFault extends Error {}

export async function visit<T>(
  context: { workspace(): Promise<string> },
  given: string,
  work: (place: Place) => Promise<T>,
  { createFolders = false } = {},
): Promise<T> {
  const workspace = await context.workspace();
  let folder = await Folder.open(workspace);
  try {
    const target = await followLinks(resolve(workspace, given), { links: 0 });
    if (!isWithin(workspace, target)) throw new PathFault("is outside the workspace. Give a path inside it.");
    const path = relative(workspace, target);
    const names = path.split(sep);
    const last = names.pop() || ".";
    for (const name of names) {
      if (createFolders) await mkdir(folder.at(name)).catch(unlessItExists);
      const parent = folder;
      folder = await Folder.open(parent.at(name));
      await parent.close();
    }
    return await work({ at: folder.at(last), folder, path });
  } catch (error) {
    throw explained(error, given);
  } finally {
    await folder.close();
  }
}

/** As `realpath`, but also for what does not exist yet, such as the target of a dangling link. */
async function followLinks(path: string, followed: { links: number }): Promise<string> {
  const real = await realpath(path).catch(() => undefined);
  if (real !== undefined) return real;
  const parent = await followLinks(dirname(path), followed);
  const here = join(parent, basename(path));
  const link = await readlink(here).catch(() => undefined);
  if (link === undefined) return here;
  if (++followed.links > MAX_LINKS) throw new PathFault("leads into a loop of symlinks.");
  return followLinks(resolve(parent, link), followed);
}

function unlessItExists(error: NodeJS.ErrnoException): void {
  if (error.code !== "EEXIST") throw error;
}

/** Node's own message would name /proc/self/fd, which tells the model nothing. */
function explained(error: unknown, path: string): unknown {
  const [code, words] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  const about = (fault: string): string => `${JSON.stringify(path)} ${fault}`;
  if (error instanceof PathFault) return invalid("path", about(error.message));
  if (code === "ENOENT") return new RouseError("not_found", about("does not exist. list_files shows what does."));
  return code ? invalid("path", about(`cannot be used: ${words}.`)) : error;
}

export async function withFile<T>(at: string, work: (file: FileHandle, size: number) => Promise<T>): Promise<T> {
  // Merely opening a device can have effects. The flags and the second look are for a swap in between.
  assertOrdinary(await lstat(at));
  const file = await open(at, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK | constants.O_NOCTTY);
  try {
    const stats = await file.stat();
    assertOrdinary(stats);
    return await work(file, stats.size);
  } finally {
    await file.close();
  }
}

export function assertOrdinary(stats: Stats): void {
  if (stats.isDirectory()) throw new PathFault("is a folder. list_files shows what is in it.");
  if (!stats.isFile()) throw new PathFault("is not an ordinary file.");
}
