/** What every channel renders from. It is flat, and has no way to say a mention, an image, HTML or a hidden address. */

export interface Span {
  text: string;
  bold?: true;
  italic?: true;
  strike?: true;
  code?: true;
  /** Its text is its address, which is http, https or mailto. */
  link?: true;
}

export interface Paragraph {
  type: "paragraph";
  spans: Span[];
  isHeading?: boolean;
  isQuote?: boolean;
  /** In a list. The marker is empty after an item's first paragraph. */
  item?: { depth: number; marker: string };
}

export interface Code {
  type: "code";
  text: string;
  language?: string;
}

export interface Table {
  type: "table";
  /** The first is the header. */
  rows: Span[][][];
  align: ("left" | "right" | "center" | null)[];
}

export type TextBlock = Paragraph | Code;
export type Block = TextBlock | Table;

/** It cannot be seen, and keeps a service from reading what is on either side as one sign. */
export const JOINER = "\u2060";

export const textOf = (spans: readonly Span[]): string => spans.map(({ text }) => text).join("");

/** Its bounds keep a search through an endless word short. */
const ADDRESS = /(https?:\/\/[\w.:-]{0,99}\w(?![\w.:-]{0,99}@)(?:[/?#](?:[\w.~:/?#@!$&+,;=%-]{0,2000}[\w/=])?)?)/;

/** Words as they are, with their addresses set apart so that no escape lands in one. */
export function spansOf(text: string, style: Omit<Span, "text"> = {}): Span[] {
  return text.split(ADDRESS).flatMap((part, index): Span[] => {
    if (!part) return [];
    return [index % 2 && URL.canParse(part) ? { text: part, link: true } : { ...style, text: part }];
  });
}

export const plain = (text: string): Paragraph => ({ type: "paragraph", spans: spansOf(text) });

/** With its marker and a heading's weight, for a channel that has no lists or headings. */
export function lineOf({ spans, item, isHeading }: Paragraph): Span[] {
  const indent = item && "\u2003".repeat(item.depth) + (item.marker ? `${item.marker} ` : "\u2003");
  const words = isHeading ? spans.map((span): Span => ({ ...span, bold: true })) : spans;
  return indent ? [{ text: indent }, ...words] : words;
}

/** What goes before a block. */
export function gapAt(blocks: readonly Block[], index: number): string {
  if (index === 0) return "";
  return blocks.slice(index - 1, index + 1).every((block) => block.type === "paragraph" && block.item) ? "\n" : "\n\n";
}

export function plainTextOf(blocks: readonly TextBlock[]): string {
  const shown = (block: TextBlock): string => {
    if (block.type === "code") return block.text;
    const text = textOf(lineOf(block));
    return block.isQuote ? text.replace(/^/gm, "> ") : text;
  };
  return blocks.map((block, index) => gapAt(blocks, index) + shown(block)).join("");
}
