/**
 * Keeps posted text from mentioning anyone or giving a command, with a space of no width.
 * Code is left as it is, so that it can be copied, but only where every forge's Markdown surely takes it for code.
 */

import { headline } from "../base/text.ts";

/** GitLab refuses more than 255, with the mark of a draft. */
const LONGEST_TITLE = 240;
const GAP = "\u200b";
/** An at sign, however it is written. That of a mail address, inside a plain word, mentions nobody. */
const AT =
  /(?:@(?<!(?:^|\s)[A-Za-z\d][A-Za-z\d.+-]{0,63}[A-Za-z\d]@)|&#0*64(?:;|(?![\d;]))|&#x0*40(?:;|(?![\da-f;]))|&commat;)(?!\u200b|\s|$)/gi;
const ADDRESS = /https?:\/\/[\w.:-]+\/[\w./@%+~=?#-]*/g;
/** As in /close. A path or a comment of code is not one. */
const COMMAND = /^([ \t]*)(?=\/\w+(?:\s|$))/;
const FENCE = /^(`{3,}(?=[^`]*$)|~{3,})/;
/** What may open a block that hides a fence, or holds one: HTML, GitLab's long quote, mathematics, a nested fence. */
const UNCLEAR_BLOCK = /^[\s>*+\-\d.):]*(?:<|\$\$|\\\[|```|~~~)|^\s*>>>/;
const FRONT_MATTER = /^\s*(?:---|\+\+\+|;;;)/;
const SPAN = /((?<!`)`[^`|]+`(?!`))/;
/** What may take a backtick for its own, and so turn the spans after it inside out. */
const UNCLEAR_LINE = /[`\\<$[]|:\/\/|www\./i;

export function inert(text: string): string {
  let fence: string | undefined;
  let blocksAreClear = !FRONT_MATTER.test(text);
  let spansAreClear = true;

  function defuse(line: string): string {
    if (fence) {
      const isEnd = line.startsWith(fence) && /^(`+|~+) *$/.test(line);
      // Forges differ on what else may end a block.
      if (!isEnd && /^\s*(?:```|~~~|>>>)/.test(line)) blocksAreClear = false;
      if (isEnd || !blocksAreClear) fence = undefined;
      return blocksAreClear ? line : withoutMentions(line);
    }
    const [opening] = (blocksAreClear && FENCE.exec(line)) || [];
    if (opening) fence = opening;
    else if (UNCLEAR_BLOCK.test(line)) blocksAreClear = false;
    if (opening || /^[ \t]*$/.test(line)) spansAreClear = true;
    if (opening || !blocksAreClear) return withoutMentions(line);
    const parts = line.split(SPAN).map((part, index) => {
      const isSpan = index % 2 === 1;
      if (!isSpan && UNCLEAR_LINE.test(part)) spansAreClear = false;
      return isSpan && spansAreClear ? part : withoutMentions(part);
    });
    return parts.join("");
  }

  const lines = text.split(/\r\n?|\n/).map((line) => defuse(line).replace(COMMAND, `$1${GAP}`));
  // A block that is left open would take in whatever is added after the text.
  return [...lines, ...(fence ? [fence] : [])].join("\n");
}

/** Backticks do not make code of a title everywhere. */
export function inertTitle(title: string): string {
  return headline(withoutMentions(title), LONGEST_TITLE).replace(COMMAND, GAP);
}

function withoutMentions(text: string): string {
  // A gap would break a link.
  return text.replace(ADDRESS, (address) => address.replaceAll("@", "%40")).replace(AT, `$&${GAP}`);
}
