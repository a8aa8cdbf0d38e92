/** Block Kit's documented limits, and what a person reads in a message. */
import { z } from "zod";

const words = (most) => z.string().min(1).max(most);
const plain = (most) =>
  z.strictObject({ type: z.literal("plain_text"), text: words(most), emoji: z.boolean().optional() });
const textObject = (most) =>
  z.union([
    plain(most),
    z.strictObject({ type: z.literal("mrkdwn"), text: words(most), verbatim: z.boolean().optional() }),
  ]);
const typed = (type, shape = {}) => z.strictObject({ type: z.literal(type), ...shape });
const block = (type, shape) => typed(type, { block_id: words(255).optional(), ...shape });
const count = z.int().min(0).optional();

const style = z.partialRecord(z.enum(["bold", "italic", "strike", "code"]), z.boolean()).optional();
const inline = z
  .array(
    z.union([
      typed("text", { text: z.string().min(1), style }),
      typed("link", { url: z.url().max(3000), text: z.string().optional(), style }),
    ]),
  )
  .min(1);
const section = typed("rich_text_section", { elements: inline });
const richText = block("rich_text", {
  elements: z
    .array(
      z.union([
        section,
        typed("rich_text_quote", { elements: inline, border: count }),
        typed("rich_text_preformatted", { elements: inline, border: count, language: z.string().optional() }),
        typed("rich_text_list", {
          style: z.enum(["bullet", "ordered"]),
          elements: z.array(section).min(1),
          ...{ indent: z.int().min(0).max(8).optional(), offset: count, border: count },
        }),
      ]),
    )
    .min(1),
});
const button = typed("button", { text: plain(75), action_id: words(255), value: words(2000).optional() });
const cell = z.union([richText, typed("raw_text", { text: z.string().min(1) })]);

const blocks = z
  .array(
    z.union([
      richText,
      block("divider"),
      block("header", { text: plain(150) }),
      block("section", { text: textObject(3000), expand: z.boolean().optional() }),
      block("context", { elements: z.array(textObject(3000)).min(1).max(10) }),
      block("markdown", { text: words(12_000) }),
      block("table", { rows: z.array(z.array(cell).max(20)).max(100), column_settings: z.array(z.any()).optional() }),
      block("actions", {
        elements: z
          .array(button)
          .min(1)
          .max(25)
          .refine((all) => new Set(all.map(({ action_id }) => action_id)).size === all.length),
      }),
    ]),
  )
  .max(50);

/** Slack's error for a message, if it has one. */
export function faultOf(message) {
  const all = message.blocks ?? [];
  if (!message.text && all.length === 0) return "no_text";
  if (!blocks.safeParse(all).success || all.filter(({ type }) => type === "table").length > 1) return "invalid_blocks";
  const markdown = all.filter(({ type }) => type === "markdown").map(({ text }) => text);
  if (markdown.join("").length > 12_000) return "msg_blocks_too_long";
  return message.text?.length > 4000 ? "msg_too_long" : undefined;
}

const unescaped = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

function read(part) {
  if (part.type === "actions") return "";
  if (part.rows) return part.rows.map((row) => row.map(read).join(" ")).join("\n");
  if (part.elements) return part.elements.map(read).join(/^rich_text(_list)?$/.test(part.type) ? "\n" : "");
  if (typeof part.text === "object") return read(part.text);
  return /^(mrkdwn|markdown|plain_text)$/.test(part.type) ? unescaped(part.text) : (part.text ?? part.url ?? "");
}

export function textOf({ text = "", blocks = [] }) {
  return blocks.length > 0 ? blocks.map(read).filter(Boolean).join("\n") : unescaped(text);
}
