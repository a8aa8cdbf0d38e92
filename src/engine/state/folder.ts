/** Puts a state on the disk, and reads it back after a command, which may have left anything there. */
import { isUtf8 } from "node:buffer";
import * as fs from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { getSystemErrorMap } from "node:util";
import { type Entry, type Files, MAX_BYTES, MAX_ENTRIES } from "./files.ts";

/** @limit Tools: The longest path in a task's state (bytes) */
const MAX_PATH_BYTES = 500;
/** The calls are synchronous, which for small files is many times as fast. Other work gets a turn after so many entries. */
const AT_ONCE = 50;
const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK } = fs.constants;

/** Why a folder cannot be kept, in words that follow its name. */
export class StateFault extends Error {}

/** The folder must not exist yet. */
export async function writeState(folder: string, files: Files): Promise<void> {
  fs.mkdirSync(folder, { mode: 0o700 });
  // A folder sorts before what is in it.
  const sorted = [...files].sort(([one], [other]) => (one < other ? -1 : 1));
  for (const [index, [path, entry]] of sorted.entries()) {
    if (index % AT_ONCE === 0) await setImmediate();
    const at = join(folder, path);
    if (entry === "folder") {
      fs.mkdirSync(at);
      continue;
    }
    fs.writeFileSync(at, entry.base64, { encoding: "base64", flag: "wx", mode: entry.executable ? 0o700 : 0o600 });
    fs.utimesSync(at, new Date(entry.modified), new Date(entry.modified));
  }
}

/** It stops at the first fault, so a huge folder costs no more than one that fits. */
export async function readState(top: string): Promise<Files> {
  const files = new Map<string, Entry>();
  let room = MAX_BYTES;

  async function readFolder(at: string, path: string): Promise<void> {
    const descriptor = fs.openSync(at, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
    let folder: fs.Dir | undefined;
    try {
      // This name stays in the folder, even if a dying process swaps one above it for a symlink.
      const held = process.platform === "linux" ? `/proc/self/fd/${descriptor}` : at;
      folder = fs.opendirSync(held, { encoding: "latin1" });
      for (let kind = folder.readSync(); kind; kind = folder.readSync()) {
        if (files.size % AT_ONCE === 0) await setImmediate();
        const bytes = Buffer.from(kind.name, "latin1");
        const [inner, name] = [`${held}/${bytes}`, join(path, bytes.toString())];
        if (files.size === MAX_ENTRIES) throw new StateFault(`has over ${MAX_ENTRIES} files and folders`);
        if (!isUtf8(bytes)) throw holds(name, "whose name is not UTF-8");
        if (Buffer.byteLength(name) > MAX_PATH_BYTES) throw holds(name, `whose path is over ${MAX_PATH_BYTES} bytes`);
        if (kind.isDirectory()) files.set(name, "folder");
        else if (!kind.isFile()) throw notOrdinary(name);
        await (kind.isDirectory() ? readFolder : readFile)(inner, name).catch(explain(name));
      }
    } finally {
      folder?.closeSync();
      fs.closeSync(descriptor);
    }
  }

  async function readFile(at: string, path: string): Promise<void> {
    const file = fs.openSync(at, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    try {
      const stats = fs.fstatSync(file);
      if (!stats.isFile()) throw notOrdinary(path);
      room -= stats.size;
      if (room < 0) throw new StateFault(`is over ${MAX_BYTES / 1e6} MB`);
      const buffer = Buffer.allocUnsafe(stats.size);
      const base64 = buffer.toString("base64", 0, fs.readSync(file, buffer));
      files.set(path, { base64, modified: keptTime(stats.mtimeMs), executable: (stats.mode & 0o100) !== 0 });
    } finally {
      fs.closeSync(file);
    }
  }

  await readFolder(top, "").catch(explain("."));
  return files;
}

/** One that any machine's disk can hold. */
function keptTime(time: number): number {
  return Math.min(Math.max(Math.round(time), 0), 2 ** 32 * 1000);
}

function holds(path: string, fault: string): StateFault {
  return new StateFault(`holds ${JSON.stringify(path.slice(0, 100))}, ${fault}`);
}

function notOrdinary(path: string): StateFault {
  return holds(path, "which is a link or a special file");
}

function explain(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const [, words] = getSystemErrorMap().get(error.errno ?? 0) ?? [];
    throw words ? holds(path, `which cannot be read: ${words}`) : error;
  };
}
