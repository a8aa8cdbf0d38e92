/** Opens, reads and replaces ordinary files, and refuses everything else. */
import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { access, type FileHandle, lstat, open, rename, rm } from "node:fs/promises";
import { assertOrdinary, PathFault, type Place, withFile } from "../../plugin.ts";
import { assertNoOtherMark } from "./encoding.ts";

/** The largest file that is held in memory, for an edit or a search. */
const MAX_WHOLE_MB = 5;

export async function readText(file: FileHandle, buffer: Buffer, position: number): Promise<Buffer> {
  const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
  const bytes = buffer.subarray(0, bytesRead);
  if (position === 0) assertNoOtherMark(bytes);
  if (bytes.includes(0)) throw new PathFault("is binary, or text that is not UTF-8.");
  return bytes;
}

export function readWhole(at: string): Promise<Buffer> {
  return withFile(at, (file, size) => {
    if (size > MAX_WHOLE_MB * 1e6) throw new PathFault(`is over ${MAX_WHOLE_MB} MB, which is too large for this tool.`);
    return readText(file, Buffer.allocUnsafe(size), 0);
  });
}

/** By renaming a draft, so that a crash or a full disk leaves the old text, and no link is written through. */
export async function replaceFile({ at, folder }: Place, text: string): Promise<void> {
  const old = await lstat(at).catch(ignoring("ENOENT"));
  if (old) {
    assertOrdinary(old);
    await access(at, constants.W_OK);
  }
  const draft = folder.at(`.rouse-${randomUUID()}`);
  const file = await open(draft, "wx");
  try {
    if (old) {
      await file.chown(old.uid, old.gid).catch(ignoring("EPERM"));
      await file.chmod(old.mode & 0o777);
    }
    await file.writeFile(text);
    await file.sync();
    await rename(draft, at);
  } finally {
    await file.close();
    await rm(draft, { force: true });
  }
}

export function ignoring(code: string): (error: NodeJS.ErrnoException) => undefined {
  return (error) => {
    if (error.code !== code) throw error;
  };
}
