/** An answer's Markdown as blocks. What would take too long to read is left as plain text. */
import type { Nodes, Root } from "mdast";
import { type Block, type Paragraph, plain, type Span, spansOf, textOf } from "./blocks.ts";
import { treeOf } from "./tree.ts";

const MOST_PAIRS = 4_000_000;
const DEEPEST = 24;
const MOST_ADDRESS_CHARACTERS = 200_000;

/** Controls, halves of characters, and what turns the direction of writing. */
export const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\u2028-\u202e\u2066-\u2069]/gu;

export const cleaned = (text: string): string => text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(UNSEEN, "");

/** The parser tries each mark of a paragraph against every other, and each level of nesting on every line. */
function isTangled(text: string): boolean {
  const marks = text.split(/\n\n|\n(?=[-*] |\|)/).map((paragraph) => paragraph.replace(/[^*_~[\]]/g, "").length);
  return (
    marks.reduce((sum, count) => sum + count ** 2, 0) > MOST_PAIRS || /^(?:[ \t]*(?:>|[-+*] |\d+[.)] )){25}/m.test(text)
  );
}

export async function parse(markdown: string): Promise<Block[]> {
  const text = cleaned(markdown);
  if (isTangled(text)) return [plain(text)];
  try {
    return blocksOf(await treeOf(text));
  } catch {
    return [plain(text)];
  }
}

/** Without a login, which can pass for the host, and without what any channel reads as markup. */
function addressOf(written: string): string | undefined {
  if (!/^(?:https?|mailto):/i.test(written) || !URL.canParse(written)) return undefined;
  const url = new URL(written);
  url.username = url.password = "";
  return url.href.replace(/[ "'<>\\`|*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
}

function definitionsIn(node: Nodes, depth = 0): [string, string][] {
  if (depth > DEEPEST) throw new RangeError("The Markdown is nested too deeply.");
  if (node.type === "definition") return [[node.identifier, node.url]];
  return "children" in node ? node.children.flatMap((child) => definitionsIn(child, depth + 1)) : [];
}

function blocksOf(root: Root): Block[] {
  const definitions = new Map(definitionsIn(root).reverse());
  let room = MOST_ADDRESS_CHARACTERS;

  function linked(label: Span[], written = ""): Span[] {
    // One long definition can be used any number of times.
    room -= written.length;
    if (room < 0) throw new RangeError("The links are too long.");
    const address = addressOf(written);
    const words = textOf(label);
    if (address && written === `mailto:${words}`) return label;
    const target: Span = address ? { text: address, link: true } : { text: cleaned(written), code: true };
    if (!target.text) return label;
    if (!words || written === words || written === `http://${words}`) return [target];
    return [...label, { text: " (" }, target, { text: ")" }];
  }

  function spans(node: Nodes, style: Omit<Span, "text"> = {}): Span[] {
    const inner = (more = {}): Span[] =>
      "children" in node ? node.children.flatMap((child) => spans(child, { ...style, ...more })) : [];
    switch (node.type) {
      case "strong":
        return inner({ bold: true });
      case "emphasis":
        return inner({ italic: true });
      case "delete":
        return inner({ strike: true });
      case "inlineCode":
        return [{ text: node.value.replaceAll("\n", " "), code: true }];
      case "break":
        return [{ text: "\n" }];
      case "link":
        return linked(inner(), node.url);
      case "linkReference":
        return linked(inner(), definitions.get(node.identifier));
      case "image":
        return linked(spansOf(cleaned(node.alt ?? ""), style), node.url);
      case "imageReference":
        return linked(spansOf(cleaned(node.alt ?? ""), style), definitions.get(node.identifier));
      case "footnoteReference":
        return [{ text: `[${node.identifier}]` }];
      default:
        // A character reference can spell a control.
        return "value" in node ? spansOf(cleaned(node.value), style) : inner();
    }
  }

  function itemOf(children: Nodes[], marker: string, within: Pick<Paragraph, "isQuote" | "item">): Block[] {
    const depth = within.item ? within.item.depth + 1 : 0;
    const inside = children.flatMap((child) => blocks(child, { ...within, item: { depth, marker: "" } }));
    const [first, ...rest] = inside;
    const item = { depth, marker };
    if (first?.type === "paragraph" && first.item?.depth === depth) return [{ ...first, item }, ...rest];
    return [{ ...within, type: "paragraph", spans: [], item }, ...inside];
  }

  function blocks(node: Nodes, within: Pick<Paragraph, "isQuote" | "item">): Block[] {
    switch (node.type) {
      case "blockquote":
        return node.children.flatMap((child) => blocks(child, { ...within, isQuote: true }));
      case "list":
        return node.children.flatMap(({ children, checked }, index) => {
          const box = typeof checked === "boolean" && (checked ? "☑" : "☐");
          const number = node.ordered && `${(node.start ?? 1) + index}.`;
          return itemOf(children, [number, box].filter(Boolean).join(" ") || "•", within);
        });
      case "footnoteDefinition":
        return [plain(`[${node.identifier}]`), ...node.children.flatMap((child) => blocks(child, within))];
      case "code": {
        const language = /^[\w+-]{1,20}$/.exec(node.lang ?? "")?.[0];
        return node.value.trim() ? [{ type: "code", text: node.value, language }] : [];
      }
      case "table": {
        const rows = node.children.map((row) => row.children.map((cell) => spans(cell)));
        return [{ type: "table", rows, align: node.align ?? [] }];
      }
      case "thematicBreak":
        return [plain("———")];
      default: {
        const words = spans(node);
        const isHeading = node.type === "heading";
        return textOf(words).trim() ? [{ ...within, type: "paragraph", spans: words, isHeading }] : [];
      }
    }
  }

  return root.children.flatMap((child) => blocks(child, {}));
}
