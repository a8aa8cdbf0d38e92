/** The two parts of a mail. Styles are inline, since mail programs drop a style sheet. */
import { LONGEST_TEXT, type Outgoing, startOf } from "../notice.ts";
import { type Block, plainTextOf, type Span, type Table } from "./blocks.ts";
import { bodyBlocks, endingBlocks } from "./fit.ts";
import { withoutTables } from "./tables.ts";

const BORDER = "1px solid #8886";
const MONOSPACE = "font-family:ui-monospace,Menlo,Consolas,monospace;background:#8882";

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const tag = (name: string, style: string, inner: string): string =>
  `<${name}${style && ` style="${style}"`}>${inner}</${name}>`;

function spanOf({ text, link, code, bold, italic, strike }: Span): string {
  if (link) return `<a href="${escaped(text)}">${escaped(text)}</a>`;
  if (code) return tag("code", MONOSPACE, escaped(text));
  const names = [bold && "strong", italic && "em", strike && "del"];
  return names.reduce<string>(
    (inner, name) => (name ? tag(name, "", inner) : inner),
    escaped(text).replaceAll("\n", "<br>"),
  );
}

function tableOf({ rows, align }: Table): string {
  const lines = rows.map((row, index) => {
    const cells = row.map((cell, column) => {
      const style = `border:${BORDER};padding:4px 10px;text-align:${align[column] ?? "left"}`;
      return tag(index === 0 ? "th" : "td", style, cell.map(spanOf).join(""));
    });
    return tag("tr", "", cells.join(""));
  });
  return tag("table", "border-collapse:collapse;margin:1em 0", lines.join("\n"));
}

function htmlOf(block: Block): string {
  if (block.type === "table") return tableOf(block);
  if (block.type === "code") {
    return tag("pre", `${MONOSPACE};padding:10px;white-space:pre-wrap`, tag("code", "", escaped(block.text)));
  }
  const { spans, item, isHeading, isQuote } = block;
  const words = (item?.marker ? `${item.marker} ` : "") + spans.map(spanOf).join("");
  const hanging = item?.marker ? ";text-indent:-1em" : "";
  const html = tag(isHeading ? "h3" : "p", item ? `margin:4px 0 4px ${1.5 * (item.depth + 1)}em${hanging}` : "", words);
  return isQuote ? tag("blockquote", `margin:0;padding-left:1em;border-left:${BORDER}`, html) : html;
}

export async function mailMessage(notice: Outgoing): Promise<{ text: string; html: string; isCut: boolean }> {
  const read = startOf(notice.text, LONGEST_TEXT);
  const isCut = read !== notice.text;
  const blocks = [...(await bodyBlocks(notice.type, isCut ? `${read}…` : read)), ...endingBlocks(notice, isCut)];
  const body = tag("body", "font-family:system-ui,sans-serif;line-height:1.5", blocks.map(htmlOf).join("\n"));
  return { text: plainTextOf(withoutTables(blocks)), html: `<!doctype html>\n<html>${body}</html>`, isCut };
}
