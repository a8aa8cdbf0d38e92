/** A Slack message, as one block of rich text. There a mention is an element of its own, and text is never parsed. */
import { type Outgoing, startOf } from "../notice.ts";
import { gapAt, JOINER, lineOf, plainTextOf, type Span, type TextBlock } from "./blocks.ts";
import { fitted } from "./fit.ts";

/** Slack states no limit for rich text. This is the one that it states for Markdown blocks. */
const LONGEST_JSON = 12_000;
const LONGEST_FALLBACK = 3000;

/** Every mention and link in Slack's syntax is between angle brackets. */
const escaped = (text: string): string => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

function elementOf({ text, link, ...style }: Span): object {
  if (link) return { type: "link", url: text };
  return { type: "text", text, ...(Object.keys(style).length > 0 && { style }) };
}

function render(blocks: TextBlock[]): { text: string; blocks: object[] } | undefined {
  const parts: { type: string; elements: object[] }[] = [];
  for (const [index, block] of blocks.entries()) {
    if (block.type === "code") {
      parts.push({ type: "rich_text_preformatted", elements: [elementOf({ text: block.text })] });
      continue;
    }
    const type = block.isQuote ? "rich_text_quote" : "rich_text_section";
    const elements = lineOf(block).map(elementOf);
    const last = parts.at(-1);
    if (last?.type === type) last.elements.push(elementOf({ text: gapAt(blocks, index) }), ...elements);
    else parts.push({ type, elements });
  }
  const rich = [{ type: "rich_text", elements: parts }];
  if (JSON.stringify(rich).length > LONGEST_JSON) return undefined;
  const words = plainTextOf(blocks).replace(/(?<![a-z\d])@/gi, `@${JOINER}`);
  return { text: escaped(startOf(words, LONGEST_FALLBACK, (part) => escaped(part).length)), blocks: rich };
}

/** `text` is what a phone's notification shows. */
export function slackMessage(notice: Outgoing): Promise<{ text: string; blocks: object[]; isCut: boolean }> {
  return fitted(notice, { render });
}
