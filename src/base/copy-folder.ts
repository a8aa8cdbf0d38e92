/** Copies a folder that commands may be writing in. It follows no link, so it never takes anything from outside. */
import { lstat, mkdir, readdir, readlink, symlink, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { unlessGone } from "./gone.ts";
import { Folder, withFile } from "./workspace.ts";

export interface Room {
  bytes: number;
  entries: number;
}

const MOST_DEPTH = 100;

/** `to` must exist. It gives false, and leaves a part of the copy, if there is more than fits in `room`. */
export async function copyFolder(from: string, to: string, room: Room, signal: AbortSignal): Promise<boolean> {
  // Measuring first spares the disk a copy that would be thrown away.
  return (await walk(from, undefined, { ...room }, signal)) && walk(from, to, { ...room }, signal);
}

async function walk(
  from: string,
  to: string | undefined,
  left: Room,
  signal: AbortSignal,
  depth = 0,
): Promise<boolean> {
  if (depth > MOST_DEPTH) return false;
  const folder = await Folder.open(from);
  async function take(name: string): Promise<boolean> {
    const [at, target] = [folder.at(name), to && join(to, name)];
    const stats = await lstat(at);
    if (stats.isFile()) left.bytes -= stats.size;
    if (--left.entries < 0 || left.bytes < 0) return false;
    if (stats.isDirectory()) {
      if (target) await mkdir(target);
      return walk(at, target, left, signal, depth + 1);
    }
    if (target && stats.isSymbolicLink()) await symlink(await readlink(at), target);
    if (target && stats.isFile()) {
      const how = { flag: "wx", mode: stats.mode & 0o777, signal };
      await withFile(at, (file) =>
        writeFile(target, file.createReadStream({ autoClose: false, end: stats.size }), how),
      );
      // Build tools go by these times.
      await utimes(target, stats.atime, stats.mtime);
    }
    return true;
  }
  try {
    for (const name of await readdir(folder.at("."))) {
      signal.throwIfAborted();
      if ((await take(name).catch(unlessGone)) === false) return false;
    }
    return true;
  } finally {
    await folder.close();
  }
}
