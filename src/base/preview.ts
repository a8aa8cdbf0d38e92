/** The start of some Markdown, as one line of plain text. It may have been cut anywhere, so no parser would do. */
import { headline } from "./text.ts";

const MARKS: [RegExp, string][] = [
  [/^[ \t]*(?:(?:```|~~~)[\w+-]*|[-=*_|: \t]{3,})[ \t]*$/gm, ""],
  [/^[ \t]*(?:(?:>|#{1,6} |[-*+] |\[[ x]\] )[ \t]*)+/gm, ""],
  [/!?\[([^\]\n]*)\]\((?:[^()\n]|\([^()\n]*\))*(?:\)|$)/g, "$1"],
  [/<(https?:[^>\s]+)>/g, "$1"],
  [/(?<![\w\\])(\*{1,3}|_{1,3}|~~)(?=[^\s*_])(.*?[^\s\\])\1(?!\w)/g, "$2"],
  [/(?<![\w\\])\*\*(?=\p{L})/gu, ""],
  [/\\([!-/:-@[-`{-~])/g, "$1"],
];
const TABLE_ROW = /^[ \t]*\|(.*?)\|?[ \t]*$/gm;
/** Code is set aside under a private character, so that its stars and underscores stay. */
const ASIDE = "\uE000";

export function preview(markdown: string, length = 200): string {
  const code: string[] = [];
  const prose = markdown
    .slice(0, length * 8)
    .replaceAll(ASIDE, "")
    .replace(/(?<!`)(`{1,2})([^`\n]+)\1/g, (_, _ticks, text: string) => `${ASIDE}${code.push(text) - 1}${ASIDE}`);
  const plain = MARKS.reduce((text, [mark, kept]) => text.replace(mark, kept), prose)
    .replace(TABLE_ROW, (_, cells: string) => cells.replaceAll("|", " · "))
    .replace(/\uE000(\d+)\uE000/g, (_, index: string) => code[Number(index)] ?? "");
  return headline(plain, length);
}
