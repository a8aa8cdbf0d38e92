/** One NUL byte makes git take a file for binary and leave its lines out of a diff, though a program would still run them. */
import { isUtf8 } from "node:buffer";
import { type GitOptions, gitBytes } from "./git.ts";

/** How far git looks for a NUL. */
const SNIFFED = 8000;

const isBinary = (bytes: Buffer): boolean => bytes.subarray(0, SNIFFED).includes(0);
const isMostlyText = (bytes: Buffer): boolean =>
  isUtf8(bytes) && bytes.reduce((nuls, byte) => nuls + Number(byte === 0), 0) < bytes.length / 10;

/** The first of the binary paths that was text before, or is text but for a few bytes. `raw` is from `diff-tree --raw -z`. */
export async function hiddenText(raw: string, binary: Set<string>, options: GitOptions): Promise<string | undefined> {
  const entries = [...raw.matchAll(/:\d+ \d+ (\w+) (\w+) \w+\0([^\0]+)\0/g)].filter(([, , , path = ""]) =>
    binary.has(path),
  );
  if (entries.length === 0) return undefined;
  const input = entries.map(([, before, after]) => `${before}\n${after}\n`).join("");
  let rest = await gitBytes(["cat-file", "--batch=%(objectsize)"], { ...options, input });
  function nextBlob(): Buffer {
    const start = rest.indexOf("\n") + 1;
    // The absent side of a new or removed file is "ID missing".
    const size = Number(`${rest.subarray(0, start)}`);
    const blob = rest.subarray(start, start + (size || 0));
    rest = rest.subarray(Number.isNaN(size) ? start : start + size + 1);
    return blob;
  }
  return entries.find(() => {
    const [before, after] = [nextBlob(), nextBlob()];
    return isBinary(after) && ((before.length > 0 && !isBinary(before)) || isMostlyText(after));
  })?.[3];
}
