/** Finds the lines of a diff on which a comment can stand. */
import type { Place } from "./forge.ts";

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const ESCAPES: Record<string, string> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };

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

function unquote(name: string): string {
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}
