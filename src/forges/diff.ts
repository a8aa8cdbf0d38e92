/** A pull request's diff: putting one together, and finding the lines on which a comment can stand. */
import { type Body, firstLines } from "./body.ts";
import type { Place } from "./forge.ts";

/** @limit Repositories: A pull request's diff, as read from a forge (bytes) */
export const MOST_DIFF_BYTES = 2_000_000;

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

/** One file, as GitHub and GitLab list them. */
export interface ChangedFile {
  oldPath: string;
  path: string;
  isNew: boolean;
  isRemoved: boolean;
  /** From its first `@@`. It is empty for a file that is binary, too large or only renamed. */
  hunks: string;
}

export function isLongDiff(files: ChangedFile[]): boolean {
  return files.reduce((size, { hunks }) => size + hunks.length, 0) > MOST_DIFF_BYTES;
}

export function diffOf({ items, isCut }: { items: ChangedFile[]; isCut: boolean }): Body {
  const files = items.map(({ oldPath, path, isNew, isRemoved, hunks }) => {
    const [from, to] = [quote(`a/${oldPath}`), quote(`b/${path}`)];
    const sides = `--- ${isNew ? "/dev/null" : from}\n+++ ${isRemoved ? "/dev/null" : to}`;
    return `diff --git ${from} ${to}\n${sides}\n${hunks.replace(/\n$/, "") || "(The forge shows no lines of this file.)"}\n`;
  });
  const start = firstLines(Buffer.from(files.join("")), MOST_DIFF_BYTES);
  return { text: start.text, isCut: isCut || start.isCut };
}

/** Gives the place of a line, by its number in the new file, if the diff shows that line. */
export function placesIn(diff: string): (path: string, line: number) => Place | undefined {
  const places = new Map<string, Place>();
  let [oldPath, path] = ["", ""];
  // The lines are counted, since one of a file may look like a header.
  let [oldLine, oldLeft, line, left] = [0, 0, 0, 0];
  for (const text of diff.split("\n")) {
    if ((oldLeft > 0 || left > 0) && /^[-+ \\]/.test(text)) {
      const [isOld, isNew] = [/^[- ]/.test(text), /^[+ ]/.test(text)];
      if (isNew) places.set(`${line}:${path}`, { path, line, oldPath: oldPath || path, ...(isOld && { oldLine }) });
      if (isOld) [oldLine, oldLeft] = [oldLine + 1, oldLeft - 1];
      if (isNew) [line, left] = [line + 1, left - 1];
    } else if (text.startsWith("--- ")) oldPath = pathIn(text);
    else if (text.startsWith("+++ ")) path = pathIn(text);
    else {
      const [, from = 0, count = 1, to = 0, size = 1] = HUNK.exec(text) ?? ["", 0, 0, 0, 0];
      [oldLine, oldLeft, line, left] = [Number(from), Number(count), Number(to), Number(size)];
    }
  }
  return (wanted, number) => places.get(`${number}:${wanted}`);
}

/** Git ends a name that has a space with a tab, and quotes an unusual one as C does. /dev/null gives nothing. */
function pathIn(header: string): string {
  const name = header.slice("--- ".length).replace(/\t$/, "");
  return name === "/dev/null" ? "" : (name.startsWith('"') ? unquote(name) : name).slice("a/".length);
}

function quote(name: string): string {
  const octal = (character: string): string =>
    [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = name.replace(/["\\\p{Cc}]/gu, octal);
  return escaped === name ? name : `"${escaped}"`;
}

function unquote(name: string): string {
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}
