/** A table where there are none: columns in monospace if they fit a phone, and otherwise a paragraph for each row. */
import { type Block, type Span, type Table, type TextBlock, textOf } from "./blocks.ts";

/** @limit Notices and chat apps: The widest table in a notice, past which each row becomes a paragraph (characters) */
const WIDEST = 56;
const LONGEST_LABEL = 60;
const WIDE = /[\p{Emoji_Presentation}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

const widthOf = (text: string): number => text.replace(WIDE, "..").replace(/\p{M}/gu, "").length;

function asColumns({ rows, align }: Table): TextBlock[] | undefined {
  // A link in monospace cannot be followed.
  if (align.length > WIDEST / 2 || rows.flat(2).some(({ link }) => link)) return undefined;
  const cells = rows.map((row) => row.map(textOf));
  const widths = align.map((_, column) => cells.reduce((most, row) => Math.max(most, widthOf(row[column] ?? "")), 1));
  if (widths.reduce((sum, width) => sum + width + 2, -2) > WIDEST) return undefined;
  const lines = cells.map((row) => {
    const padded = widths.map((width, column) => {
      const text = row[column] ?? "";
      const space = " ".repeat(width - widthOf(text));
      return align[column] === "right" ? space + text : text + space;
    });
    return padded.join("  ").trimEnd();
  });
  lines.splice(1, 0, widths.map((width) => "-".repeat(width)).join("  "));
  return [{ type: "code", text: lines.join("\n") }];
}

function asRecords({ rows: [header = [], ...rows] }: Table): TextBlock[] {
  const labels = header.map(textOf);
  const isLabelled = rows.length > 0 && labels.every(({ length }) => length <= LONGEST_LABEL);
  return (isLabelled ? rows : [header, ...rows]).flatMap((row): TextBlock[] => {
    const lines = row.flatMap((cell, column): Span[] => {
      const label = isLabelled && labels[column];
      if (cell.length === 0) return [];
      return label ? [{ text: "\n" }, { text: `${label}: `, bold: true }, ...cell] : [{ text: "\n" }, ...cell];
    });
    return lines.length > 0 ? [{ type: "paragraph", spans: lines.slice(1) }] : [];
  });
}

export const withoutTables = (blocks: readonly Block[]): TextBlock[] =>
  blocks.flatMap((block) => (block.type === "table" ? (asColumns(block) ?? asRecords(block)) : block));
