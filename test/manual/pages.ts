/** Reads the checkout's files, and as much Markdown as the manual uses. Paths are from the top of the checkout. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";

const BLOCK = /^( *)```(\w*)\n(.*?)^\1```$/gms;

export const pathOf = (file) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
export const read = (file) => readFileSync(pathOf(file), "utf8");

export const filesIn = (folder) =>
  readdirSync(pathOf(folder), { recursive: true })
    .map((name) => `${folder}/${name}`)
    .filter((file) => statSync(pathOf(file)).isFile());

export const PAGES = ["README.md", ...filesIn("docs").filter((file) => file.endsWith(".md"))];

export const blocksIn = (text, language) =>
  [...text.matchAll(BLOCK)].filter((block) => block[2] === language).map((block) => block[3]);

export const proseOf = (text) => text.replace(BLOCK, "");

/** What stands between backticks. */
export const spansIn = (text) => [...proseOf(text).matchAll(/(`+)(.+?)\1/gs)].map((span) => span[2].replace("\n", " "));

/** The cells of the rows of every table whose first column has this heading. */
export function rowsIn(text, heading) {
  const tables = text.match(/(^\|.*\n?)+/gm) ?? [];
  const cellsOf = (line) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim());
  return tables
    .map((table) => table.trim().split("\n").map(cellsOf))
    .filter(([head]) => head[0] === heading)
    .flatMap((rows) => rows.slice(2));
}
