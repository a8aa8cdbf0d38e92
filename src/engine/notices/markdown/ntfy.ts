/** An ntfy message. Its web app reads CommonMark, which has no tables, and would load an image. */
import type { Outgoing } from "../notice.ts";
import { plainTextOf } from "./blocks.ts";
import { fitted } from "./fit.ts";
import { type Dialect, markdownOf } from "./write.ts";

/** From 4,096 bytes ntfy makes an attachment of a message, or refuses it. */
const MOST_BYTES = 4000;

const COMMONMARK: Dialect = {
  lineBreak: "  \n",
  fenced({ text, language = "" }) {
    const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length + 1), 3));
    return `${fence}${language}\n${text}\n${fence}`;
  },
};

export function ntfyMessage(notice: Outgoing): Promise<{ body: string; isMarkdown: boolean; isCut: boolean }> {
  const isMarkdown = notice.type === "answer" || notice.type === "approval";
  return fitted(notice, {
    hasTitle: true,
    render(blocks) {
      const body = isMarkdown ? markdownOf(blocks, COMMONMARK) : plainTextOf(blocks);
      return Buffer.byteLength(body) <= MOST_BYTES ? { body, isMarkdown } : undefined;
    },
  });
}
