/** A Telegram message. With entities in place of a parse_mode, there is no markup to break. */
import type { Outgoing } from "../notice.ts";
import { gapAt, JOINER, lineOf, type Span, type TextBlock } from "./blocks.ts";
import { fitted } from "./fit.ts";

const LONGEST = 4096;
const MOST_ENTITIES = 100;

type Place = { offset: number; length: number };
type Entity =
  | (Place & { type: "bold" | "italic" | "strikethrough" | "code" | "blockquote" })
  | (Place & { type: "pre"; language?: string });

/** Outside code, Telegram finds @names, /commands and tg:// addresses by itself. */
const LIVE = /(?<![a-z\d])@(?!\s)|(?<![a-z\d/]|https?:)(?!\/\s|\/\w+\/)\/+/gi;

const inert = (text: string): string => text.replace(LIVE, (signs) => signs.replace(/./g, `$&${JOINER}`));

function safe(span: Span): Span {
  if (span.code) return { text: span.text, code: true };
  if (!span.link) return { ...span, text: inert(span.text) };
  const text = span.text.replace(/(?<![a-z\d])@/gi, "%40");
  return inert(text) === text ? { text } : { text: span.text, code: true };
}

function render(blocks: TextBlock[]): { text: string; entities: Entity[] } | undefined {
  let text = "";
  const monospace: Entity[] = [];
  const styles: Entity[] = [];
  const since = (offset: number): Place => ({ offset, length: text.length - offset });
  for (const [index, block] of blocks.entries()) {
    text += gapAt(blocks, index);
    const start = text.length;
    if (block.type === "code") {
      text += block.text;
      monospace.push({ type: "pre", ...since(start), ...(block.language && { language: block.language }) });
      continue;
    }
    for (const span of lineOf(block).map(safe)) {
      const offset = text.length;
      text += span.text;
      if (span.code) monospace.push({ type: "code", ...since(offset) });
      if (span.bold) styles.push({ type: "bold", ...since(offset) });
      if (span.italic) styles.push({ type: "italic", ...since(offset) });
      if (span.strike) styles.push({ type: "strikethrough", ...since(offset) });
    }
    if (block.isQuote) styles.push({ type: "blockquote", ...since(start) });
  }
  // A style can be done without. Monospace cannot, since it keeps its text inert.
  if (text.length > LONGEST || monospace.length > MOST_ENTITIES) return undefined;
  const entities = [...monospace, ...styles].slice(0, MOST_ENTITIES);
  return { text, entities: entities.sort((a, b) => a.offset - b.offset || b.length - a.length) };
}

export function telegramMessage(notice: Outgoing): Promise<{ text: string; entities: Entity[]; isCut: boolean }> {
  return fitted(notice, { render });
}
