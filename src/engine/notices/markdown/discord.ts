/** A Discord message. */
import type { Outgoing } from "../notice.ts";
import { JOINER } from "./blocks.ts";
import { fitted } from "./fit.ts";
import { type Dialect, markdownOf } from "./write.ts";

const LONGEST = 2000;

const DISCORD: Dialect = {
  lineBreak: "\n",
  // Three backticks end a block wherever they are, and there is no longer fence.
  fenced: ({ text, language = "" }) =>
    `\`\`\`${language}\n${text.replace(/`(?=``)|(?<=`)`(?=`)/g, `\`${JOINER}`)}\n\`\`\``,
};

export function discordMessage(notice: Outgoing): Promise<{ content: string; isCut: boolean }> {
  return fitted(notice, {
    render(blocks) {
      const content = markdownOf(blocks, DISCORD);
      return content.length <= LONGEST ? { content } : undefined;
    },
  });
}
