/** Reads a patch for showing. The library's own reader drops the lines that it does not know, such as a change of mode. */
import type { ChangeData, HunkData } from "react-diff-view";
import { patchLines } from "../../../src/engine/waits/approvals/text.ts";
import type { Approval } from "../api/client.ts";

export type Diff = NonNullable<Approval["diff"]>;
/** Lines of the file, or one line that git says about them. */
export type Block = HunkData | string;

export interface FilePatch {
  blocks: Block[];
  lines: number;
}

/** The browser lays out only the blocks that are in view. */
const LINES_IN_BLOCK = 100;
/** These only name the file again, or its contents by hash. */
const SAYS_NOTHING = /^(--- |\+\+\+ |index \w+\.\.\w+( 100644)?$)/;

/** One for each of the diff's files, in their order. */
export function readPatch(diff: Diff): FilePatch[] {
  const files: { head: string; lines: string[] }[] = [];
  for (const line of patchLines(diff)) {
    const file = files.at(-1);
    if (file && !line.startsWith("diff --git ")) file.lines.push(line);
    // A file that becomes a link is removed and added, under the same heading.
    else if (file?.head === line) file.lines.push(line);
    else files.push({ head: line, lines: [] });
  }
  return files.map(({ head, lines }) => ({ blocks: blocksOf([head, ...lines]), lines: lines.length }));
}

function blocksOf(lines: string[]): Block[] {
  const blocks: Block[] = [];
  let at: { old: number; new: number } | undefined;
  for (const line of lines) {
    const start = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (start) at = { old: Number(start[1]), new: Number(start[2]) };
    if (line.startsWith("diff --git ")) at = undefined;
    else if (at && /^[ +-]/.test(line)) {
      let hunk = blocks.at(-1);
      if (typeof hunk !== "object" || hunk.changes.length === LINES_IN_BLOCK) {
        hunk = { content: "", oldStart: at.old, newStart: at.new, oldLines: 0, newLines: 0, changes: [] };
        blocks.push(hunk);
      }
      hunk.changes.push(changeOf(line, at));
    } else if (!SAYS_NOTHING.test(line)) blocks.push(line);
  }
  return blocks;
}

/** Moves `at` past the line. */
function changeOf(line: string, at: { old: number; new: number }): ChangeData {
  const content = line.slice(1);
  if (line[0] === "+") return { type: "insert", isInsert: true, content, lineNumber: at.new++ };
  if (line[0] === "-") return { type: "delete", isDelete: true, content, lineNumber: at.old++ };
  return { type: "normal", isNormal: true, content, oldLineNumber: at.old++, newLineNumber: at.new++ };
}
