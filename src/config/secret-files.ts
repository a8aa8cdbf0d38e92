/** The files that `${file:PATH}` reads. */

import { readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "../base/paths.ts";

/**
 * Room for any key or certificate.
 * @limit The server: The kilobytes in a file that the configuration reads a value from (count)
 */
const MOST_KILOBYTES = 64;
const NOT_TEXT = "it is not UTF-8 text. Save it as UTF-8";
const REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EACCES: "the user that Rouse runs as may not read it",
  ERR_ENCODING_INVALID_ENCODED_DATA: NOT_TEXT,
};

/** Its text, without what editors add: a byte-order mark, carriage returns, and blank space around it. */
export function readSecretFile(path: string, home: string | undefined): { value: string } | { fault: string } {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return { fault: "it is a folder" };
    // A pipe could hold up the start for ever, and the configuration is read more than once.
    if (!stats.isFile()) return { fault: "it is not an ordinary file" };
    if (stats.size > MOST_KILOBYTES * 1000) return { fault: `it is over ${MOST_KILOBYTES} kB` };
    if (home && isInWorkspaces(path, home)) return { fault: "it lies among the agents' workspaces. Move it" };
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
    if (text.includes("\0")) return { fault: NOT_TEXT };
    const value = text.replace(/\r\n?/g, "\n").trim();
    return value ? { value } : { fault: "it is empty" };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { fault: REASONS[code] ?? message };
  }
}

export function isInWorkspaces(path: string, home: string): boolean {
  const folder = join(home, "workspaces");
  if (!statSync(folder, { throwIfNoEntry: false })) return false;
  return isWithin(folder, path) || isWithin(realpathSync(folder), realpathSync(path));
}
