/** Blocks as Markdown again, for the channels that take nothing else. Every mark in it is Rouse's own. */
import { type Code, gapAt, JOINER, lineOf, type Paragraph, type Span, type TextBlock } from "./blocks.ts";

export interface Dialect {
  lineBreak: string;
  fenced(code: Code): string;
}

/** No more than is needed, since some apps show the backslashes. */
const MARK = /[\\`*[\]<~|]|&(?=#?\w+;|#?\w*$)|(?<![a-z\d])_|_(?![a-z\d])|(?<=^ {0,8})[-+=#>]/gim;

const escaped = (text: string): string =>
  text.replace(MARK, "\\$&").replace(/(?<![a-z\d])@|@(?=everyone|here)/gi, `@${JOINER}`);

function written({ text, bold, italic, strike, code, link }: Span): string {
  if (link) return `<${text}>`;
  if (code && !/[`\n]/.test(text)) return `\`${text}\``;
  const marks = [strike && "~~", bold && "**", italic && "*"].filter(Boolean);
  // A mark holds only next to a word, and only within a line.
  return escaped(text).replace(/\S(?:.*\S)?/g, (words) => marks.join("") + words + marks.toReversed().join(""));
}

function paragraphOf(block: Paragraph, dialect: Dialect): string {
  const parts = lineOf(block).map(written);
  // Marks that touch would be read as one.
  const touches = (part: string, index: number): boolean => /^[*~`]{2}$/.test(`${parts[index - 1]?.at(-1)}${part[0]}`);
  const text = parts.map((part, index) => (touches(part, index) ? JOINER + part : part)).join("");
  return text
    .split("\n")
    .map((line) => (block.isQuote ? "> " : "") + line.replace(/^[ \t]+/, (indent) => "\u00a0".repeat(indent.length)))
    .join(dialect.lineBreak);
}

export function markdownOf(blocks: readonly TextBlock[], dialect: Dialect): string {
  const parts = blocks.map((block, index) => {
    const gap = gapAt(blocks, index);
    const text = block.type === "code" ? dialect.fenced(block) : paragraphOf(block, dialect);
    return (gap === "\n" ? dialect.lineBreak : gap) + text;
  });
  return parts.join("");
}
