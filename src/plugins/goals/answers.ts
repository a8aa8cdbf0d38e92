/** Reads what the planner and the judge wrote, as models really write it. */
import { cut } from "../../plugin.ts";

export const MAX_ITEMS_IN_PLAN = 20;
const LONGEST_ITEM = 2000;
const LIST_ENTRY = /^([ \t]*)(?:[-*+•]|\d{1,3}[.)])[ \t]+(?:\[ \] )?(\S.*)$/;

/** The entries of a list. Lines that are indented under an entry belong to it, and other text is passed over. */
export function readPlan(answer: string): string[] {
  const entries: string[][] = [];
  let margin = Infinity;
  let open: string[] | undefined;
  for (const line of answer.split(/\r\n?|\n/)) {
    const [, indent = "", text] = LIST_ENTRY.exec(line) ?? [];
    if (text && indent.length <= margin) {
      margin = indent.length;
      open = [text.trim()];
      entries.push(open);
    } else if (line.search(/\S/) > margin) open?.push(line.trim());
    else if (line.trim()) open = undefined;
  }
  return entries.slice(0, MAX_ITEMS_IN_PLAN).map((lines) => cut(lines.join("\n"), LONGEST_ITEM));
}

export interface Verdict {
  /** `refused` is no word of the judge's: its provider refused the account. */
  word: "achieved" | "progress" | "stuck" | "refused";
  summary: string;
}

const VERDICT = /^[\s*_#`"]*(?:verdict[\s*_:]*)?(achieved|progress|stuck)[*_`"]*[ \t]*(?:[:.,—–-][*_]*|$|[\r\n])/i;

/** Only the first word counts, and only by itself, so that neither "not achieved" nor a quoted finding ends a goal. */
export function readVerdict(answer: string | undefined): Verdict {
  if (answer === undefined) return { word: "stuck", summary: "The judge's model gave no answer." };
  const [start, word] = VERDICT.exec(answer) ?? [];
  if (!start || !word) return { word: "stuck", summary: "The judge's answer could not be read as a verdict." };
  return { word: word.toLowerCase() as Verdict["word"], summary: answer.slice(start.length).trim() };
}
