/** Reads doc comments out of src/. The formatter keeps the files regular enough to do this without a parser. */
import { readdirSync, readFileSync } from "node:fs";

const SRC = new URL("../src/", import.meta.url);

/** In a regular expression: a doc comment, whose inside is captured. */
export const DOC = String.raw`/\*\*((?:(?!\*/)[^])*)\*/`;

/** Paths are from src/. */
export function readSource(file: string): string {
  return readFileSync(new URL(file, SRC), "utf8");
}

export function sourceFiles(): string[] {
  const files = readdirSync(SRC, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  return files.filter((file) => file.endsWith(".ts") && !file.endsWith(".test.ts")).sort();
}

export function linesOf(comment: string): string[] {
  return comment.split("\n").map((line) => line.replace(/^\s*\*?/, "").trim());
}

/** The comment as one line, without its tags. */
export function textOf(comment = ""): string {
  return linesOf(comment)
    .filter((line) => line && !line.startsWith("@"))
    .join(" ");
}

export interface Member {
  name: string;
  /** Its declaration, on one line. */
  code: string;
  doc: string;
}

/** The members of the top-level interface or object that starts with these words, such as `interface Plugin`. */
export function blockOf(file: string, start: string): { doc: string; members: Member[] } {
  const block = new RegExp(String.raw`^(?:${DOC}\n)?(?:export )?${start}\b[^]*? \{\n([^]*?)^\}`, "m");
  const [, doc, body] = block.exec(readSource(file)) ?? [];
  if (body === undefined) throw new Error(`src/${file} has no ${start}.`);
  // A member goes on through the lines that are indented further, and those that close its brackets.
  const member = new RegExp(String.raw`^(?:  ${DOC}\n)?  (?:readonly )?((\w+).*(?:\n  [ )}\]>].*)*)`, "gm");
  const members = [...body.matchAll(member)].map(([, doc, code = "", name = ""]) => ({
    name,
    code: code.replace(new RegExp(DOC, "g"), "").replace(/\s+/g, " "),
    doc: textOf(doc),
  }));
  return { doc: textOf(doc), members };
}
